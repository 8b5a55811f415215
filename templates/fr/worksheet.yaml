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
    example: X en a {x} et O en a {o}.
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
    hint: Deux carrés sont offerts. Qui les prend doit ouvrir la chaîne suivante. Trace seulement ton prochain trait, pour finir avec le plus de carrés.
    example: Le trait épais en laisse deux. L’adversaire les prend et doit ouvrir.
  who-wins:
    topic: Score final
    question: Quel est le score final en jeu parfait ?
    hint: On ouvre d’abord les chaînes courtes. Laisser les deux derniers carrés d’une longue peut payer. Compte aussi les carrés déjà gagnés.
    example: "{mover} offre la chaîne de {first}, puis reçoit celle de {second}. Résultat, {answer}."
  winning-line:
    topic: Le trait gagnant
    question: Trouve le trait gagnant.
    hint: Trace un trait qui gagne la partie, même contre la meilleure réponse. Demande-toi qui devra ouvrir les longues chaînes.
    example: "{mover} trace un trait épais et peut gagner {best} à {theirs}."

key:
  name: Corrigé
  level: Niveau {level}
  entry: "**{number}.** {topic}"
  lines:
    1: Le trait épais
    2: L’un des deux traits épais
    other: L’un des traits épais
  take-all: Prendre (trait épais)
  leave-two: En laisser deux (trait épais)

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
  shortest-chain: Ouvrir la plus courte te donne {best} des {left} carrés restants, une autre {otherwise} au plus.
  shortest-in-middle: Coupe la chaîne de deux, sinon on te la rend. Tu auras {best} des {left} restants.
  leave-two: En laisser deux te donne {leave} des {left} carrés restants, les prendre {take}.
  take-all: Les prendre te donne {take} des {left} carrés restants, les laisser {leave}.
  one-long-chain: Après les chaînes courtes, {opener} doit ouvrir la longue, et {taker} prend les {boxes}.
  long-chains: "{opener} doit ouvrir. {taker} rend deux carrés de chaque chaîne, sauf de la dernière."
  short-then-long: Les courtes d’abord. {taker} prend les longues, en rendant deux carrés pour garder la main.
  wins-quietly: "{mover} n’offre rien et gagne {best} à {theirs}. Tout autre trait donne {otherwise} au plus."
  wins-by-gift:
    one: "{mover} offre un carré et gagne {best} à {theirs}. Tout autre trait donne {otherwise} au plus."
    other: "{mover} offre {count} carrés et gagne {best} à {theirs}. Tout autre trait donne {otherwise} au plus."

picture:
  grid: Une grille de {columns} points sur {rows}, avec a1 en haut à gauche et b1 à sa droite.
  drawn: "Traits : {list}."
  marked: "Carrés marqués {mark}, par leur point en haut à gauche : {list}."
  dashed: "Pointillé : {list}."
  heavy: "Épais : {list}."
