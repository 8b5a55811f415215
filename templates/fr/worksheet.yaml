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
so-far: X en a {x}, O en a {o}
no-score: Aucun carré gagné
zero: zéro

choices:
  take-all: Les prendre
  leave-two: En laisser deux
  take-four: Les prendre
  leave-four: En laisser quatre
  keep-loop: Chaîne de 3
  open-loop: Boucle

types:
  finishes-box:
    topic: Ferme-t-il un carré ?
    question: Le pointillé ferme-t-il un carré ?
    hint: Un carré a quatre côtés. Coche oui ou non.
    example: Oui ! C’est le quatrième côté.
  count-score:
    topic: Compter les carrés
    question: Combien de carrés a chaque joueur ?
    hint: Compte pour X, puis pour O. Seuls les carrés fermés comptent.
    example: X en a {x}. O en a {o}.
  two-boxes:
    topic: Gagner deux carrés
    question: Trace le trait qui gagne deux carrés.
    hint: C’est leur dernier côté.
    example: Le trait épais en gagne deux.
  safe-line:
    topic: Ne rien offrir
    question: Trace un trait qui n’offre rien.
    hint: Ne fais aucun troisième côté.
    example: Le trait épais n’offre rien.
  box-run:
    topic: Carrés d’affilée
    question: Combien de carrés peux-tu prendre d’affilée ?
    hint: Après chaque carré, tu rejoues.
    example: Tu peux en prendre {count}.
  count-chains:
    topic: Longueurs, dans n’importe quel ordre
    question: Quelle est la longueur de chaque chaîne ?
    hint: Une chaîne est comme un couloir. Suis chacune et compte ses carrés vides.
    example: Une chaîne a {first} carrés, et l’autre {second}.
  open-chain:
    topic: Quelle chaîne ouvrir
    question: Quelle chaîne faut-il ouvrir ?
    hint: L’adversaire la prendra, même un carré seul. Trace un trait. Coupe une chaîne de deux au milieu.
    example: Offre la chaîne de {boxes}, et garde la plus longue.
  double-cross:
    topic: Tout prendre ou en laisser deux ?
    question: Tout prendre, ou en laisser deux ?
    hint: Qui prend les deux carrés « ? » doit ouvrir la chaîne suivante. Quel choix rapporte le plus à la fin ? Coche-le, et trace ton prochain trait.
    example: "{mover} trace le trait épais et rend deux carrés. {other} les prend, et doit ouvrir la chaîne de 3 à {mover}."
  who-wins:
    topic: Score final
    question: Si chacun joue bien, quel est le score ?
    hint: On offre d’abord les chaînes de 1 ou 2. On rend deux carrés de chaque chaîne plus longue, sauf de la dernière. Compte aussi les carrés déjà gagnés.
    example: "{mover} offre la chaîne de {first}. Puis {other} doit offrir celle de {second}. Résultat, {answer}."
  winning-line:
    topic: Le trait gagnant
    question: Trouve le trait gagnant.
    hint: Trace un trait qui gagne, même contre la meilleure réponse. Qui devra ouvrir les longues chaînes, de 3 carrés ou plus ?
    example: "{mover} trace un trait épais et peut gagner {best} à {theirs}."
  leave-four:
    topic: Prendre la boucle ou la laisser ?
    question: Prendre la boucle ou la laisser ?
    hint: Une boucle est un anneau de carrés. Qui prend ses quatre derniers, marqués « ? », doit ouvrir ensuite. Coche le meilleur choix et trace ton prochain trait.
    example: "{mover} coupe les quatre en deux paires. {other} les prend et doit ouvrir la chaîne."
  chain-or-loop:
    topic: Chaîne ou boucle ?
    question: Ouvrir une chaîne ou la boucle ?
    hint: Pour te faire rouvrir, on te rend deux carrés d’une chaîne, mais quatre d’une boucle. Coche, puis ouvre.
    example: "{mover} ouvre la boucle, pourtant plus longue, et finit avec {best} carrés."
  control:
    topic: X ouvre-t-il la première longue ?
    question: X ouvrira-t-il la première longue ?
    hint: Une longue chaîne a 3 carrés ou plus. Chacun retarde ce moment et prend tout carré offert.
    example: "{mover} joue le premier des {moves} coups d’attente (en pointillé). Puis {opener} doit ouvrir."
  fork:
    topic: Score final, avec une fourche
    question: Quel score final en jeu parfait ?
    hint: Trois chaînes forment une fourche. Si l’une est prise, les deux autres s’unissent. Compte aussi les carrés déjà gagnés.
    example: Une chaîne est offerte, et les deux autres s’unissent. Résultat, {answer}.
  losing-line:
    topic: Le trait perdant
    question: Trouve un trait sûr qui perd.
    hint: Un trait sûr ne fait aucun troisième côté. Ici, la plupart gagnent. Traces-en un qui gâche la victoire.
    example: Après un trait épais, {other} peut gagner. Tout autre trait sûr fait gagner {mover}.

key:
  name: Corrigé
  level: Niveau {level}
  entry: "**{number}.** {topic}"
  lines:
    1: Le trait épais
    2: L’un des deux traits épais
    other: L’un des traits épais
  take-all: Les prendre
  leave-two: En laisser deux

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
  shared-side: C’est le quatrième côté des deux carrés voisins.
  no-third-side: Tout autre trait fait un troisième côté.
  run-of-boxes: Chaque carré donne au suivant son troisième côté, jusqu’à {count}.
  follow-chains: Il y a {chains} couloirs, soit {boxes} carrés en tout.
  shortest-chain: Offre la chaîne de {boxes}, et tu gagnes {best} des {left} carrés restants. Si tu en ouvres une autre, tu en gagnes {otherwise} au plus.
  shortest-in-middle: Coupe la chaîne de 2 au milieu, pour qu’on ne te la rende pas. Tu gagnes {best} des {left} carrés restants. Si tu en ouvres une autre, {otherwise} au plus.
  leave-two: "{other} prend les deux et doit ouvrir la chaîne suivante. {mover} gagne {leave} des {left} carrés restants, contre {take} en les prenant."
  take-all: "{mover} prend les deux, ouvre la chaîne la plus courte et gagne {take} des {left} carrés restants, contre {leave} en les laissant."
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
  fork-joins: Les chaînes sont numérotées dans l’ordre du jeu parfait.
  throws-win: "Il est sûr, mais {other} gagne ensuite. Des {safe} traits sûrs, seul un trait épais perd."

sequel:
  top: Commence par le trait épais du haut.
  bottom: Commence par le trait épais du bas.
  left: Commence par le trait épais de gauche.
  dashed:
    one: Le jeu parfait ajoute le pointillé.
    other: Le jeu parfait ajoute les pointillés.
  thick:
    one: Un autre trait épais est tracé plus tard.
    other: Les autres traits épais sont tracés plus tard.
  takes:
    1: "{mark} prend la chaîne {last} ({boxes})."
    other: "{mark} prend les chaînes {list} et {last} ({boxes})."
  hands-back: "{mark} rend {back} carrés de la chaîne {number}."

picture:
  grid: Une grille de {columns} points sur {rows}, avec a1 en haut à gauche et b1 à sa droite.
  drawn: "Traits : {list}."
  marked: "Carrés marqués {mark}, par leur point en haut à gauche : {list}."
  dashed: "Pointillé : {list}."
  heavy: "Épais : {list}."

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
