name: Énigmes
title: Énigmes de pipopipette
sheet: Fiche
sheet-number: Fiche {number}
seed: Graine {seed}
example: Exemple
yes: Oui
no: Non
boxes: carrés
chains: "Longueurs :"
score: "X :\u00a0{x}, O :\u00a0{o}"
to-move: "**À {mark} de jouer**"
so-far: X en a {x}, O en a {o}
no-score: Aucun carré gagné
zero: zéro

choices:
  take-all: Les prendre
  leave-two: Laisser deux
  take-four: Les prendre
  leave-four: Laisser quatre
  keep-loop: Chaîne de 3
  open-loop: Boucle

types:
  finishes-box:
    topic: Ferme-t-il un carré ?
    question: Le pointillé ferme-t-il un carré ?
    hint: Un carré a quatre côtés. Coche oui ou non.
    example: Oui ! C’est le quatrième côté.
    look: Le pointillé est un côté de chaque carré « # ».
    count: Compte les côtés de chacun, avec le pointillé. Y en a-t-il quatre ?
  count-score:
    topic: Compter les carrés
    question: Combien de carrés a chaque joueur ?
    hint: Compte pour X, puis pour O. Seuls les carrés fermés comptent.
    example: X en a {x}. O en a {o}.
    look: Ne regarde que les carrés qui ont une lettre.
    count: Touche chaque X en le comptant. Fais pareil pour O.
  two-boxes:
    topic: Gagner deux carrés
    question: Trace le trait qui gagne deux carrés.
    hint: C’est leur dernier côté.
    example: Le trait épais en gagne deux.
    look: Chaque carré « # » a trois côtés. Trouve celui qui manque.
    count: Pour chaque trait qui manque, compte les carrés qu’il fermerait.
  safe-line:
    topic: Ne rien offrir
    question: Trace un trait qui n’offre rien.
    hint: Ne fais aucun troisième côté.
    example: Le trait épais n’offre rien.
    look: Les carrés « # » ont déjà deux côtés.
    count: Essaie un trait. Compte les côtés des carrés voisins. L’un en a-t-il trois ?
  box-run:
    topic: Carrés d’affilée
    question: Combien de carrés peux-tu prendre d’affilée ?
    hint: Après chaque carré, tu rejoues.
    example: Tu peux en prendre {count}.
    look: Commence par le carré « # ». Il a trois côtés.
    count: Ferme-le. Peux-tu fermer le suivant ? Compte tant que tu le peux.
  count-chains:
    topic: Longueurs, dans n’importe quel ordre
    question: Quelle est la longueur de chaque chaîne ?
    hint: Une chaîne est comme un couloir. Suis chacune et compte ses carrés vides.
    example: Une chaîne a {first} carrés, et l’autre {second}.
    look: Une chaîne commence à chaque carré « # ».
    count: Pars de là et suis le couloir jusqu’à l’autre bout. Compte chaque carré.
  open-chain:
    topic: Quelle chaîne ouvrir
    question: Quelle chaîne faut-il ouvrir ?
    hint: L’adversaire la prendra, même un carré seul. Trace un trait. Coupe une chaîne de deux au milieu.
    example: Offre la chaîne de {boxes}, et garde la plus longue.
    look: Une chaîne commence à chaque carré « # ».
    count: Compte les carrés de chaque chaîne. Combien chacune en offrirait-elle ?
  double-cross:
    topic: Tout prendre ou en laisser deux ?
    question: Tout prendre, ou en laisser deux ?
    hint: Qui prend les deux carrés « ? » doit ouvrir la chaîne suivante. Quel choix rapporte le plus à la fin ? Coche-le, et trace ton prochain trait.
    example: "{mover} trace le trait épais et rend deux carrés. {other} les prend, et doit ouvrir la chaîne de 3 à {mover}."
    look: Regarde au-delà des carrés « ? ». Une autre chaîne commence à chaque « # ».
    count: "Compte tes carrés jusqu’à la fin deux fois\u00a0: si tu ouvres la chaîne suivante, et si c’est l’adversaire."
  who-wins:
    topic: Score final
    question: Si chacun joue bien, quel est le score ?
    hint: On offre d’abord les chaînes de 1 ou 2. On rend deux carrés de chaque chaîne plus longue, sauf de la dernière. Compte aussi les carrés déjà gagnés.
    example: "{mover} offre la chaîne de {first}. Puis {other} doit offrir celle de {second}. Résultat, {answer}."
    look: Une chaîne commence à chaque « # ». Écris-y sa longueur.
    count: Joue-les en partant de la plus courte. Ajoute les carrés de chacun à ceux déjà gagnés.
  winning-line:
    topic: Le trait gagnant
    question: Trouve le trait gagnant.
    hint: Trace un trait qui gagne, même contre la meilleure réponse. Qui devra ouvrir les longues chaînes, de 3 carrés ou plus ?
    example: "{mover} forme deux longues chaînes, que {other} doit ouvrir, et gagne {best} à {theirs}."
    look: Les carrés « # » ne sont encore dans aucune chaîne. Ils décident des chaînes à venir.
    count: Essaie un trait, même s’il offre des carrés. Compte les tours avant qu’il faille ouvrir une longue chaîne.
  leave-four:
    topic: Prendre la boucle ou la laisser ?
    question: Prendre la boucle ou la laisser ?
    hint: Une boucle est un anneau de carrés. Qui prend ses quatre derniers, marqués « ? », doit ouvrir ensuite. Coche le meilleur choix et trace ton prochain trait.
    example: "{mover} coupe les quatre en deux paires. En les prenant, {mover} finirait avec {otherwise} seulement."
    look: Regarde au-delà des carrés « ? ». Une autre chaîne commence à chaque « # ».
    count: Compte ce que ces chaînes te rapportent si tu ouvres, puis si c’est l’adversaire. L’écart dépasse-t-il quatre ?
  chain-or-loop:
    topic: Chaîne ou boucle ?
    question: Ouvrir une chaîne ou la boucle ?
    hint: Pour te faire rouvrir, on te rend deux carrés d’une chaîne, mais quatre d’une boucle. Coche, puis ouvre.
    example: "{mover} ouvre la boucle. En ouvrant la chaîne, plus courte, {mover} finirait avec {otherwise} seulement."
    look: Chaque « # » est dans une chaîne ou dans la boucle. Note leurs longueurs.
    count: Joue jusqu’au bout des deux façons. Compte chaque fois aussi les carrés qu’on te rend.
  control:
    topic: X ouvre-t-il la première longue ?
    question: X ouvrira-t-il la première longue ?
    hint: Une longue chaîne a 3 carrés ou plus. Chacun retarde ce moment et prend tout carré offert.
    example: "**{answer}.** Il y a {moves} coups d’attente, et {mover} joue le premier. Puis {opener} doit ouvrir."
    look: Les traits sûrs bordent les carrés « # ». Cherche aussi les chaînes courtes.
    count: À tour de rôle, trace les traits sûrs et offre les chaînes courtes. Compte ces coups. À qui le tour ?
  fork:
    topic: Score final, avec une fourche
    question: Quel score final en jeu parfait ?
    hint: Trois chaînes forment une fourche. Si l’une est prise, les deux autres s’unissent. Compte aussi les carrés déjà gagnés.
    example: Une chaîne est offerte, et les deux autres s’unissent. Résultat, {answer}.
    look: Le carré « # » est la fourche. Suis chacune de ses trois chaînes.
    count: Essaie d’offrir d’abord chaque chaîne courte. Compte les chaînes qui restent, et joue-les.
  losing-line:
    topic: Le trait perdant
    question: Trouve un trait sûr qui perd.
    hint: Un trait sûr ne fait aucun troisième côté. Ici, la plupart gagnent. Traces-en un qui gâche la victoire.
    example: Le trait épais perd. Tout autre trait sûr ferait gagner {mover}.
    look: Les traits sûrs bordent les carrés « # ». Trouve-les tous.
    count: Après chacun, compte les tours avant qu’il faille ouvrir une longue chaîne. Qui devra le faire ?

key:
  name: Corrigé
  level: Niveau {level}
  entry: "**{number}.** {topic}"
  lines:
    1: Le trait épais
    2: L’un des deux traits épais
    other: L’un des traits épais
  take-all: Les prendre
  leave-two: Laisser deux
  legend: Un nombre est la longueur d’une chaîne, et les pointillés viennent après. Une somme commence par les carrés déjà gagnés.
  continued: suite

reasons:
  fourth-side:
    1: C’est le quatrième côté d’un carré.
    other: C’est le quatrième côté de deux carrés à la fois.
  third-side: Ce n’est que le troisième côté sur quatre.
  too-few-sides:
    1: Ce n’est que le premier côté sur quatre.
    other: Ce n’est que le deuxième côté sur quatre.
  count-marks: Compte les carrés marqués X, puis ceux marqués O.
  three-sides-trap:
    1: Le carré à trois côtés n’est encore à personne.
    other: Les {count} carrés à trois côtés ne sont encore à personne.
  shared-side: C’est le quatrième côté des deux carrés voisins. Aucun autre trait n’en gagne plus d’un.
  no-third-side: Tout autre trait fait un troisième côté, et l’adversaire prend ce carré.
  run-of-boxes: Chaque carré donne au suivant son troisième côté, jusqu’à {count}.
  follow-chains: Il y a {chains} couloirs, soit {sum} = {boxes} carrés en tout.
  shortest-chain: L’adversaire prend ce que tu ouvres. Cette chaîne n’offre que {boxes}. Toute autre offre au moins {next}.
  shortest-in-middle: "Offre 2 plutôt que {next} ou plus. Coupe au milieu\u00a0: par un bout, l’adversaire pourrait te laisser les deux carrés, et tu devrais rouvrir."
  leave-two: "{other} prend les deux et doit ouvrir la chaîne suivante. Pour {mover}, cela vaut plus que deux carrés."
  take-all: "{mover} prend les deux et ouvre la chaîne la plus courte. Ici, la faire ouvrir par {other} ne paie pas."
  one-long-chain: Après les chaînes courtes, {opener} doit ouvrir la longue, et {taker} prend les {boxes}.
  long-chains: "{opener} doit ouvrir. {taker} rend deux carrés de chaque chaîne, sauf de la dernière."
  short-then-long: Les courtes d’abord. {taker} prend les longues, en rendant deux carrés pour garder la main.
  wins-quietly: "{mover} n’offre encore rien, et gagne {best} à {theirs}."
  wins-by-gift:
    one: "{mover} sacrifie un carré, et gagne {best} à {theirs}."
    other: "{mover} sacrifie {count} carrés, et gagne {best} à {theirs}."
  leave-four: "En laisser quatre oblige {other} à ouvrir. {mover} finit avec {best}, contre {otherwise} en les prenant."
  take-four: "Quatre carrés, c’est trop cher. {mover} finit avec {best}, contre {otherwise} en les laissant."
  open-loop: "{mover} ouvre la boucle et finit avec {best}, contre {otherwise} au plus en ouvrant une chaîne."
  keep-loop: "{mover} ouvre la chaîne de {boxes} carrés et finit avec {best}, contre {otherwise} au plus autrement."
  waiting-moves: "Quoi qu’on joue, il reste {moves} coups d’attente, comme ceux en pointillé : traits sûrs ou chaînes courtes offertes. {mover} joue le premier, donc {opener} doit ouvrir une longue chaîne."
  throws-win: "Il est sûr, mais {other} gagne ensuite. Des {safe} traits sûrs, seul un trait épais perd."
  chains-join: Dès qu’une chaîne de la fourche est prise, les deux autres s’unissent. Le score compte les carrés déjà gagnés.

picture:
  grid: Une grille de {columns} points sur {rows}, avec a1 en haut à gauche et b1 à sa droite.
  drawn: "Traits : {list}."
  marked: "Carrés marqués {mark}, par leur point en haut à gauche : {list}."
  dashed: "Pointillé : {list}."
  heavy: "Épais : {list}."
  again: La même position.

codes: Les codes ouvrent les énigmes sur le plateau.

story:
  headings:
    answer: Le déroulement
    taking: Pourquoi ne pas les prendre ?
    leaving: Pourquoi ne pas les laisser ?
    taking-all: Pourquoi ne pas tout prendre ?
    a-safe-line: Pourquoi pas un trait sûr ?
    another-safe-line: Pourquoi pas un autre trait sûr ?
    the-loop: Pourquoi pas la boucle ?
    the-chain: Pourquoi pas la chaîne de 3 ?
    another-start: Pourquoi ne pas commencer ici ?
    winning-instead: Et après un autre trait sûr ?
  thick: "{giver} trace le trait épais."
  safe: "{giver} trace un trait sûr (pointillé)."
  takes: "{taker} prend les {count} carrés «\u00a0?\u00a0»."
  leaves: "{taker} laisse à {giver} les {count} carrés «\u00a0?\u00a0»."
  chain-taken:
    1: "{giver} offre un carré à {taker}."
    other: "{giver} offre la chaîne de {count} à {taker}."
  chain-shared: "{giver} ouvre la chaîne de {count}. {taker}\u00a0en\u00a0prend\u00a0{take} et en rend {back}."
  chain-returned: "{giver} ouvre la chaîne de {count} par un bout. {taker}\u00a0rend les deux carrés."
  loop-taken: "{giver} offre la boucle de {count} à {taker}."
  loop-shared: "{giver} ouvre la boucle de {count}. {taker}\u00a0en\u00a0prend\u00a0{take} et en rend {back}."
  loop-returned: "{giver} ouvre la boucle de {count}. {taker}\u00a0rend les {back}."
  sum: "{mark} finit avec {sum}."
  wins: Donc {mark} gagne.
  draw: Ce n’est donc qu’un match nul.
  fewer: C’est {count} de moins pour {mark}.

hints:
  name: Indices
  advice: Tu bloques ? Essaie l’étape 1. Cache l’étape 2 pour l’instant.
  look: "Étape 1\u00a0: regarde"
  count: "Étape 2\u00a0: compte"

problems:
  grid-too-large:
    what: Une grille de {columns} × {rows} points est trop grande pour ces énigmes.
    mend: Prenez {boxes} carrés au plus, comme avec {dots} points, ou laissez {--dots} vide.
  grid-too-small:
    what: Une grille de {columns} × {rows} points est trop petite ou trop étroite pour ces énigmes.
    mend: Prenez au moins {dots} points, ou laissez {--dots} vide.
  too-few:
    what: Il faut {wanted} énigmes différentes par fiche, et la grille n’en donne que {found}.
    mend: Demandez-en {found} au plus, ou agrandissez la grille.
  none-left:
    what: Cette grille n’a plus d’énigme nouvelle à donner.
    mend: Choisissez une grille plus grande dans {--dots}.
  not-a-puzzle:
    what: La position {code} n’est pas une énigme du type {type}.
    mend: Le fichier a été modifié. Reprenez une copie antérieure.

form:
  title: Des fiches pour la classe
  summary: Des énigmes différentes pour chaque élève, à son niveau, et un corrigé toujours juste.
  options:
    roster:
      label: Liste de classe
    list-level:
      label: Niveau
    list-score:
      label: Note
    list-out-of:
      label: Sur
    list-lang:
      label: Langue
    list-large-print:
      label: Gros caractères
    host:
      label: Enseignant
    count:
      label: Ou fiches sans nom
      empty: 1
    level:
      label: Niveau
      help: Pour qui n’a pas de niveau dans la liste.
      choices:
        1: "1 · Dès 5 ans\u00a0: fermer une case"
        2: "2 · Dès 6 ans\u00a0: traits sûrs"
        3: "3 · Dès 8 ans\u00a0: chaînes"
        4: "4 · Dès 10 ans\u00a0: fins de partie"
        5: "5 · Ados et adultes\u00a0: coups gagnants"
        6: "6 · Passionnés\u00a0: le contrôle"
    types:
      label: Types d’énigmes, à la place de ceux du niveau
    puzzles:
      label: Énigmes par fiche
    dots:
      empty: Celle qui convient à chaque énigme
    spares:
      label: Fiches de réserve
    seed:
      help: La même graine donne les mêmes énigmes. Elle figure au pied de chaque fiche.
    only:
      label: Réimprimer une fiche
      empty: Le nom d’un élève ou un numéro de fiche
    split:
      label: Un fichier par élève
    duplex:
      label: Impression recto verso
    mix:
      label: "Révision\u00a0: mêler tous les niveaux jusqu’à celui-ci"
    same:
      label: Les mêmes énigmes pour tout un niveau
    key:
      label: Corrigé
      choices:
        full: Chaque réponse, avec sa raison
        table: Un tableau pour corriger vite
    slides:
      label: Des diapositives, pour en parler ensemble
    adapt:
      label: Les niveaux suivent les notes de la liste
    marks:
      label: Un tableur pour les notes
    levels:
      label: Le sens des niveaux nommés de la liste
      empty: Soutien=1,Base=2
    hints:
      label: Des indices, en deux étapes
    bilingual:
      label: Ajouter la langue de la classe à celle de l’élève
      help: Pour qu’un adulte puisse aider sur une fiche dans une autre langue.
