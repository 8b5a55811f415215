name: Feuille de jeu
session: Feuille de séance
game: Partie {game}
part: "Étape {number} : {title}"
extra: Partie en plus
total: "Total des scores : **{count}**"
mark: Signe
score: Score
starts: débute
grid: "Une grille vide pour jouer : {grid}."
rules: Reliez deux points. Un carré ? Rejouez. Qui en a le plus gagne.

arithmetic:
  numbers: Nombres jusqu’à {most}
  sums: Additions jusqu’à {most}
  differences: Soustractions jusqu’à {most}
  times: Tables de multiplication jusqu’à {most} × {most}
  divisions: Divisions jusqu’à {product} ÷ {most}
  missing: Nombres manquants
  fractions: Fractions d’une quantité
  mixed: Calculs mélangés
  own: Questions
  chosen:
    times:
      one: Table de {tables}
      other: Tables de {tables}
    divisions: Diviser par {tables}
    with-tables:
      one: "{name}\u00a0: table de {tables}"
      other: "{name}\u00a0: tables de {tables}"
  facts:
    sum: "{a} + {b}"
    difference: "{a} − {b}"
    product: "{a} × {b}"
    quotient: "{a} ÷ {b}"
    missing-term: "{a} + {b} = {c}"
    missing-factor: "{a} × {b} = {c}"
    fraction: "{a}/{b} de {c}"
  rule-numbers: "À tour de rôle, reliez deux points. Un carré fermé\u00a0? Marquez-le, **gagnez son nombre** et rejouez. Le plus grand total l’emporte."
  rule-facts: "À tour de rôle, reliez deux points. Un carré fermé\u00a0? Marquez-le, **dites le résultat, ajoutez-le à votre score** et rejouez. Le plus grand total l’emporte."
  point-numbers: "À tour de rôle, reliez deux points. Un carré fermé\u00a0? **Dites son nombre**, marquez-le et rejouez. Qui a le plus de carrés gagne."
  point-facts: "À tour de rôle, reliez deux points. Un carré fermé\u00a0? **Dites la réponse**, marquez-le et rejouez. Qui a le plus de carrés gagne."
  total: "Total des scores\u00a0: **{count}**"
  score: Total
  add-up: Calculs
  grid: "Une grille de {grid}. Ligne par ligne, les carrés contiennent\u00a0: {list}."
  key: Corrigé

boards:
  grid: "Une grille pour jouer\u00a0: {grid}."
  swedish:
    name: Départ suédois
    rule: Le bord est déjà tracé.
  icelandic:
    name: Départ islandais
    rule: Les côtés gauche et bas sont déjà tracés.
  triangles:
    name: Triangles
    size:
      one: "{dots}\u00a0points, {count}\u00a0triangle"
      other: "{dots}\u00a0points, {count}\u00a0triangles"
    total: "Total des scores\u00a0: **{count}**"
    rule: "Reliez deux points voisins, à l’horizontale ou en biais. Un petit triangle fermé\u00a0? Marquez-le et rejouez. Qui en a le plus gagne."

problems:
  empty-boxes:
    what: Les carrés sont vides.
    mend: Choisissez quoi y mettre.
  no-working:
    what: La grille ne laisse pas de place pour les calculs.
    mend: Pour en avoir, choisissez une grille plus petite ou un papier plus grand.
  too-tight:
    what:
      one: "Une grille de {columns} × {rows} points ne tient pas en {paper}\u00a0: {why}."
      other: "{count} grilles de {columns} × {rows} points ne tiennent pas en {paper}\u00a0: {why}."
    mend: Choisissez un {--paper} plus grand.
  too-many-names:
    what: Il y a {names} noms pour {players} joueurs.
    mend: Donnez un nom par joueur.
  dots-too-close: les points seraient à {apart} mm l’un de l’autre ({least} mm au moins)
  scores-fill-it: les noms et les scores prennent toute la place
  no-kind:
    what: Il n’y a pas de type de calcul {name}.
    mend: "{suggestion}"
  no-table:
    what: "{name} n’est pas une table de 1 à {max}."
    mend: Indiquez des tables comme 6,7,9 ou 2-5.
  tables-unused:
    what: Les tables ne servent qu’aux multiplications, aux divisions et aux nombres manquants.
    mend: Choisissez l’un de ces types, ou n’indiquez pas de tables.
  facts-alone:
    what: "Vos propres questions remplissent tous les carrés\u00a0: ce réglage ne va pas avec elles."
    mend: Retirez l’un ou l’autre.
  facts-in-triangles:
    what: Un triangle ne peut pas contenir un calcul et une initiale.
    mend: Choisissez des carrés, ou n’y mettez rien.
  icelandic-triangles:
    what: Une grille de triangles n’a pas de côté gauche pour un départ islandais.
    mend: Choisissez le départ suédois, ou des carrés.
  tall-triangles:
    what: Avec {columns} points en largeur, une grille de triangles a {most} rangées au plus.
    mend: Choisissez plus de points en largeur, ou moins en hauteur.
  nothing-to-draw:
    what: Sur une si petite grille, le bord ne laisse aucun trait à tracer.
    mend: Choisissez plus de points.
  large-total:
    what: Les scores de la première partie totalisent {total}.
    mend: Pour moins d’additions, comptez un point par carré ou choisissez une grille plus petite.
  facts-taken:
    what:
      one: "{count} question a été lue\u00a0: {first}."
      other: "{count} questions ont été lues, de {first} à {last}."
  no-facts:
    what: Le fichier ne contient aucune question.
    mend: Mettez une question et sa réponse par ligne.
  no-question:
    what: La ligne {row} n’a pas de question.
    mend: Ajoutez-en une avant la réponse, ou supprimez la ligne.
  no-answer:
    what: La question {question}, à la ligne {row}, n’a pas de réponse.
    mend: Mettez sa réponse dans la colonne suivante, ou supprimez la ligne.
  extra-cells:
    what: La ligne {row} a plus de cellules qu’une question et une réponse.
    mend: "Intitulez ces deux colonnes «\u00a0Question\u00a0» et «\u00a0Réponse\u00a0», et mettez entre guillemets toute cellule qui contient une virgule."
  changed-cell:
    what: Un tableur a changé en {cell} ce qui était saisi à la ligne {row}.
    mend: Ressaisissez-le précédé d’une apostrophe, comme '3/4.
  long-question:
    what: "{question} ne tient pas dans son carré."
    mend: Raccourcissez ce texte, ou choisissez moins de points ou un papier plus grand.
  wrong-answer:
    what: La ligne {row} donne {answer} pour {question}, qui fait {worked}.
    mend: "Corrigez la réponse. Si elle est voulue, précisez la question, comme dans «\u00a09 + 5 sur une horloge\u00a0»."
  two-answers:
    what: Les lignes {first} et {second} donnent des réponses différentes à {question}.
    mend: Gardez-en une.
  not-a-number:
    what: La réponse {answer}, à la ligne {row}, n’est pas un simple nombre, et ne peut pas s’additionner.
    mend: Corrigez-la, ou comptez un point par carré.
  left-out:
    what: "La ligne {row} est écartée\u00a0: {reason}."

form:
  title: Feuilles de jeu
  summary: Des grilles de jeu de toutes tailles.
  options:
    per-page:
      label: Grilles par page
      empty: Au mieux
    pages:
      label: Pages
    players:
      empty: 2
    shape:
      label: Forme
      choices:
        squares: Carrés
        triangles: Triangles
    start:
      label: Déjà tracé
      choices:
        empty: Rien
        swedish: Le bord (suédois)
        icelandic: Gauche et bas (islandais)
    boxes:
      label: Dans les carrés
      choices:
        numbers: Des nombres
        sums: Des additions
        differences: Des soustractions
        times: Des multiplications
        divisions: Des divisions
        missing: Des nombres manquants
        fractions: Des fractions d’une quantité
    times-tables:
      label: Quelles tables
      help: Par exemple 6, 7, 9 ou 2-5.
      empty: Toutes
    up-to:
      label: Jusqu’à
      help: Le plus grand nombre, la plus grande somme ou le plus grand facteur.
      empty: 10
    facts:
      label: Ou vos propres questions
      help: Un tableur ou un fichier texte, avec une question et sa réponse par ligne.
    score:
      label: Un carré rapporte
      choices:
        values: Son résultat
        boxes: Un point
    seed:
      action: Nouveaux nombres
      help: La même graine remplit les carrés de la même façon. Elle figure au bas de chaque feuille.
    answers:
      label: Corrigé
