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
  times: Tables de multiplication jusqu’à {most}
  rule-numbers: "À tour de rôle, reliez deux points. Un carré fermé\u00a0? Marquez-le, **gagnez son nombre** et rejouez. Le plus grand total l’emporte."
  rule-facts: "À tour de rôle, reliez deux points. Un carré fermé\u00a0? Marquez-le, **dites le résultat, ajoutez-le à votre score** et rejouez. Le plus grand total l’emporte."
  total: "Total des scores\u00a0: **{count}**"
  score: Total
  add-up: Calculs
  grid: "Une grille de {grid}. Ligne par ligne, les carrés contiennent\u00a0: {list}."
  key: Corrigé

problems:
  empty-boxes:
    what: Les carrés sont vides.
    mend: Choisissez d’y mettre des nombres, des additions ou des multiplications.
  no-working: La grille ne laisse pas de place pour les calculs. Pour en avoir, choisissez une grille plus petite ou un papier plus grand.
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
    boxes:
      label: Dans les carrés
      choices:
        empty: Rien
        numbers: Des nombres
        sums: Des additions
        times: Des multiplications
    up-to:
      label: Jusqu’à
      help: Le plus grand nombre, la plus grande somme ou la dernière table.
      empty: 10
    seed:
      action: Nouveaux nombres
      help: La même graine remplit les carrés de la même façon. Elle figure au bas de chaque feuille.
    answers:
      label: Corrigé
