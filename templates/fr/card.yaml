name: Fiche d’animation
turn-over: Ce côté suffit. Le verso offre de l’aide en plus.

bring:
  heading: Matériel
  text: Papier et crayons, ou le plateau à l’écran. Un adulte peut aider.

set-up:
  heading: Préparation
  draw: "Tracez **{dots}** bien espacés : **{boxes}**."
  printed: "Prenez les grilles imprimées : **{dots}**, **{boxes}**."
  marks: Chacun choisit son initiale ou un signe. Décidez qui débute.
  grid:
    caption: La grille
    alt: Une grille vide de {dots}.
  allowed:
    caption: Horizontal ou vertical
    alt: Deux traits permis. L’un est horizontal et l’autre vertical, chacun jusqu’au point voisin.
  diagonal:
    caption: Jamais en biais
    alt: Un trait en diagonale, à côté d’un signe d’interdiction.

play:
  heading: Le jeu
  draw:
    caption: "**Reliez deux points** voisins, chacun son tour. Pas de carré ? Au suivant."
    alt: Une petite grille à trois traits. Le dernier est épais et ne ferme aucun carré.
  claim:
    caption: "**Quatrième côté ?** Marquez le carré, ou les deux d’un coup. Vous devez rejouer."
    alt: Le trait épais est le quatrième côté du carré en haut à gauche, qui porte maintenant un signe.
  count:
    caption: "**Grille pleine ?** Qui a le plus de carrés gagne. À égalité, c’est match nul."
    alt: La partie finie. Tous les traits sont tracés, et chaque carré porte un signe.

session:
  heading: La séance
  pace: À votre rythme. Répétez, sautez ou abrégez toute étape.
  repeated: "{times} × {minutes}"

next-starter:
  2: L’autre joueur débute.
  other: Le joueur suivant débute.

parts:
  first-game:
    title:
      1: Un carré
      4: Quatre carrés
      9: Neuf carrés
      other: "{count} carrés"
    do: Jouez une partie entière. Après chaque trait, le joueur dit s’il ferme un carré. On ne continue qu’après la réponse.
    say: "**Dites** « Ton trait a-t-il fermé un carré ? »"
    watch: "**Guettez** le tour qui passe avant la réponse."
  swap:
    title: On alterne
    do: Prenez une nouvelle grille. {starter}
    say: "**Dites** « Si tu traces ce trait, que peut-il arriver ? »"
    watch: "**Guettez** le troisième côté : il offre un carré."
  extra-turn:
    title: Expliquer qui rejoue
    do: Nouvelle grille. Arrêtez au premier carré, demandez, puis finissez.
    say: "**Dites** « Pourquoi ce joueur rejoue-t-il ? »"
    listen: "**Réponse** « Parce que son trait a fermé un carré. »"
    watch: "**Guettez** le joueur qui oublie de rejouer."
  challenge:
    title: Défi
    do: "Jouez sur {dots}, pour {boxes}. Cherchez une **chaîne** : chaque carré y mène au suivant, et un seul joueur prend tout."
    say: "**Dites** « Combien de carrés peux-tu prendre d’affilée ? »"
    watch: "**Guettez** le trait qui ouvre une longue chaîne."

ending:
  heading: Fin de séance
  check: "Comptez la dernière partie à voix haute : le total doit faire **{count}**."
  talk: "**Demandez** « Quel trait a offert un carré ? »"

two-boxes:
  heading: Un trait, deux carrés
  text: Un trait peut fermer deux carrés à la fois. Chacun vaut un point, et le joueur ne rejoue qu’une fois.
  before:
    caption: Avant
    alt: Deux carrés côte à côte. Il ne leur manque que le trait pointillé qui les sépare.
  after:
    caption: Après
    alt: Le trait du milieu est tracé, et les deux carrés portent un X.

support:
  heading: Plus d’aide
  text: Jouez sur 3 × 3 points, pour quatre carrés. Un adulte marque aussitôt chaque carré gagné. Avant chaque coup, montrez les traits encore possibles.
  possible:
    caption: Traits possibles
    alt: Une partie sur une petite grille. Les traits encore possibles sont en pointillé.

challenge:
  heading: Un défi
  text: Jouez sur **{dots}**, pour **{boxes}**. Qui repère une **chaîne**, où chaque carré mène au suivant ? Un seul joueur peut tout y prendre d’affilée.
  chain:
    caption: Une chaîne de cinq
    alt: Un couloir de cinq carrés numérotés. Un trait épais donne au premier son troisième côté.

wrong:
  heading: En cas d’erreur
  three-sides: "**Trois côtés seulement ?** Ce n’est pas un carré. Gommez le signe."
  double: "**Deux carrés d’un trait ?** Comptez les deux tout de suite."
  full: "**Plus aucun trait ?** La partie est finie, même après un carré."
  untaken: "**Un carré laissé là ?** Personne n’est obligé de le prendre."

finish:
  heading: Pour finir
  check: Comptez la dernière partie. Le total des scores doit faire **{count}**.
  draw: Après un match nul, rejouez en changeant de premier joueur.
  no-draw: Ce nombre est impair, donc il y a toujours un gagnant.
  tie: Après une égalité, rejouez avec un autre premier joueur.
  chain: Dans une **chaîne**, chaque carré mène au suivant. Le trait qui offre le premier carré l’**ouvre**.
  talk: "**Demandez** « Quel trait a ouvert une longue chaîne ? »"
  talk-small: "**Demandez** « Quel trait a offert un carré ? »"

best-play:
  heading: Jeu parfait
  outer-line: En jeu parfait, le premier joueur gagne {more} à {fewer} s’il débute sur le bord. Un trait intérieur ne donne que le nul.
  starter: En jeu parfait, le premier joueur gagne {more} à {fewer} sur cette grille. Débutez donc à tour de rôle.
  second: En jeu parfait, le premier joueur perd {fewer} à {more} sur cette grille, quel que soit son trait. Débutez donc à tour de rôle.
  draw: En jeu parfait, cette grille donne un match nul, {more} à {fewer}.

problems:
  parts:
    what: Une séance ne peut pas avoir {count} étapes.
    mend: Indiquez-en de 1 à {most}, par exemple 1,2,3.
  part-minutes:
    what: Une étape dure de 1 à {most} minutes entières.
    mend: Écrivez 1:5 pour donner cinq minutes à l’étape 1.
  minutes-differ:
    what: Les étapes font {minutes} min en tout, ce qui n’est pas la durée de la séance.
    mend: Laissez {--minutes} vide.
  too-short:
    what: Ces étapes demandent au moins {minutes} minutes.
    mend: Prévoyez plus de temps, ou moins d’étapes.
  one-box:
    what: L’étape 3 explique qui rejoue, mais avec un seul carré personne ne rejoue.
    mend: Retirez-la, ou choisissez plus de points.
  no-part:
    what: Il n’y a pas d’étape {part}.
    mend: Les étapes sont numérotées de 1 à 4.

form:
  title: Fiche d’animation
  summary: Toute la séance sur une feuille.
