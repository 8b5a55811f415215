name: Fiche d’animation
turn-over: Ce côté suffit. Le verso offre de l’aide en plus.

bring:
  heading: Matériel
  text: Du papier et des crayons, ou le plateau à l’écran. Un adulte peut marquer les carrés pour les plus jeunes.

set-up:
  heading: Préparation
  draw: "Tracez **{dots}** réguliers : **{boxes}**."
  marks: Chacun choisit son initiale ou un signe. Décidez qui débute.
  grid:
    caption: La grille
    alt: Une grille vide de {dots}.
  allowed:
    caption: Horizontal ou vertical
    alt: Deux traits permis. L’un est horizontal et l’autre vertical, chacun jusqu’au point voisin.
  diagonal:
    caption: Jamais en biais
    alt: Un trait en diagonale, barré car il est interdit.

play:
  heading: Le jeu
  draw:
    caption: "**Reliez deux points** voisins. Pas de carré ? Au suivant."
    alt: Une petite grille à trois traits. Le dernier est épais et ne ferme aucun carré.
  claim:
    caption: "**Quatrième côté ?** Marquez le carré. Vous devez rejouer."
    alt: Le trait épais est le quatrième côté du carré en haut à gauche, qui porte maintenant un signe.
  count:
    caption: "**Grille pleine ?** Comptez. Qui a le plus de carrés gagne."
    alt: La partie finie. Tous les traits sont tracés, et chaque carré porte un signe.

session:
  heading: La séance
  pace: À votre rythme. Répétez, sautez ou abrégez toute étape.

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
    do: Après chaque trait, on dit s’il ferme un carré. Puis on continue.
    say: "**Dites** « Ton trait a-t-il fermé un carré ? »"
    watch: "**Guettez** le tour qui passe avant la réponse."
  swap:
    title: On échange
    do: Prenez une nouvelle grille. {starter}
    say: "**Dites** « Si tu traces ce trait, que peut-il arriver ? »"
    watch: "**Guettez** le troisième côté : il offre un carré."
  extra-turn:
    title: Expliquer qui rejoue
    do: Arrêtez au premier carré. Puis finissez et comparez les carrés.
    say: "**Dites** « Pourquoi ce joueur rejoue-t-il ? »"
    watch: "**Guettez** le joueur qui oublie de rejouer."
  challenge:
    title: Défi
    do: Jouez sur {dots}, pour {boxes}. Cherchez les chaînes.
    say: "**Dites** « Combien de carrés peux-tu prendre d’affilée ? »"
    watch: "**Guettez** le trait qui ouvre une longue chaîne."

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
  check: Comptez ensemble. Le total des scores doit faire **{count}**.
  draw: Après un match nul, rejouez en changeant de premier joueur.
  no-draw: Ce nombre est impair, donc il y a toujours un gagnant.
  tie: Après une égalité, rejouez avec un autre premier joueur.
  talk: "**Demandez** « Quel trait a ouvert une longue chaîne ? »"
  talk-small: "**Demandez** « Quel trait a offert un carré ? »"

best-play:
  heading: Jeu parfait
  outer-line: En jeu parfait, le premier joueur gagne {more} à {fewer} s’il débute sur le bord. Un trait intérieur ne donne que le nul.
  starter: En jeu parfait, le premier joueur gagne {more} à {fewer} sur cette grille. Débutez donc à tour de rôle.
  second: En jeu parfait, le premier joueur perd {fewer} à {more} sur cette grille, quel que soit son trait. Débutez donc à tour de rôle.
  draw: En jeu parfait, cette grille donne un match nul, {more} à {fewer}.
