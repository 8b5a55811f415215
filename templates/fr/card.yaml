name: Fiche d’animation
turn-over: Ce côté suffit. Le verso offre de l’aide en plus.

bring:
  heading: Matériel
  text: Papier et crayons, ou le plateau à l’écran. Un adulte peut aider.

set-up:
  heading: Préparation
  draw: "Tracez **{dots}** bien espacés : **{boxes}**."
  printed: "Prenez la **{sheet}**\u00a0: {dots}, {boxes}."
  marks: À chacun son initiale ou un signe distinct. Décidez qui débute.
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
    caption: "**Chacun à son tour trace un nouveau trait** entre deux points voisins, jamais en biais. Aucun carré fermé\u00a0? Au suivant. Nul n’est obligé d’en prendre un."
    alt: Une petite grille à trois traits. Le dernier est épais et ne ferme aucun carré.
  claim:
    caption: "**Qui trace le quatrième côté gagne le carré**, le marque et **doit rejouer**, tant qu’il en ferme. Un trait peut en gagner deux\u00a0: cela donne un trait de plus, pas deux."
    alt: Le trait épais est le quatrième côté du carré en haut à gauche, qui porte maintenant un signe.
  count:
    caption: "**Quand tous les carrés sont pris,** on s’arrête et on compte. Qui en a le plus gagne. À égalité, c’est match nul."
    alt: La partie finie. Tous les traits sont tracés, et chaque carré porte un signe.

session:
  heading: La séance
  pace: À votre rythme. Répétez, sautez ou abrégez toute étape.
  grids: de {columns} × {rows} à {dots}
  back-to: Jouez maintenant sur {dots}.
  each: "{minutes} chaque"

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
    do: Après chaque trait, le joueur dit s’il ferme un carré. On continue ensuite.
    say: "**Dites** «\u00a0Ton trait ferme-t-il un carré\u00a0?\u00a0»"
    watch: "**Guettez** le tour qui passe trop tôt."
  swap:
    title: On alterne
    do: Prenez une nouvelle grille. {starter}
    say: "**Dites** «\u00a0Et après ce trait, que peut-on faire\u00a0?\u00a0»"
    watch: "**Guettez** le troisième côté : il offre un carré."
  extra-turn:
    title: Expliquer qui rejoue
    do: Nouvelle grille. Arrêtez au premier carré pour demander. Finissez, puis comparez.
    say: "**Dites** « Pourquoi ce joueur rejoue-t-il ? »"
    listen: "**Réponse** «\u00a0Son trait a fermé un carré.\u00a0»"
    watch: "**Guettez** le joueur qui oublie de rejouer."
  challenge:
    title: Défi
    do: "Sur {dots}, {boxes}. Cherchez une **chaîne**\u00a0: des carrés à gagner d’affilée."
    say: "**Dites** «\u00a0Combien peux-tu en prendre\u00a0?\u00a0»"
    watch: "**Guettez** le trait qui offre une chaîne."
  full-game:
    title: Grande partie
    do: Jouez sur {dots}, pour {boxes}. Proposez une tactique.
    printed: "Prenez la **{score}**\u00a0: {dots}, {boxes}. Proposez une tactique."
    say: "**Dites** «\u00a0Au début, évite le troisième côté.\u00a0»"
    watch: "**Guettez** les carrés que nul n’a marqués."
  partners:
    title: On change de table
    do: Les gagnants passent à la table suivante. On rejoue sur {dots}.
    say: "**Dites** «\u00a0Échangez un conseil.\u00a0»"
    watch: "**Guettez** la dernière table\u00a0: on va à la table 1."

two-boxes:
  heading: Un trait, deux carrés
  text: Il ne manque aux deux carrés que le trait du milieu. Qui le trace marque deux points, et ne rejoue qu’une fois.
  before:
    caption: Avant
    alt: Deux carrés côte à côte. Il ne leur manque que le trait pointillé qui les sépare.
  after:
    caption: Après
    alt: Le trait du milieu est tracé, et les deux carrés portent un X.

support:
  heading: Plus d’aide
  text: "{small-grid} Un adulte marque aussitôt chaque carré et dit «\u00a0Encore à toi\u00a0». Avant chaque coup, montrez les traits possibles et laissez choisir."
  possible:
    caption: Traits possibles
    alt: Une partie sur une petite grille. Les traits encore possibles sont en pointillé.
  stay: "Restez sur 3\u00a0×\u00a03 points aussi longtemps qu’il le faut."
  move: "Passez à 3\u00a0×\u00a03 points, pour quatre carrés."

challenge:
  heading: Un défi
  text: "Jouez sur **{dots}**, pour **{boxes}**. Qui repère une **chaîne**, des carrés qu’un seul joueur peut prendre d’affilée\u00a0? Le trait qui offre le premier l’**ouvre**."
  chain:
    caption: Une chaîne de cinq
    alt: Un couloir de cinq carrés numérotés. Un trait épais donne au premier son troisième côté.
  in-part: "À l’étape {number}, arrêtez quand un trait offre le premier carré d’une chaîne\u00a0: il l’**ouvre**. Qui sait compter ses carrés avant qu’ils soient pris\u00a0?"

wrong:
  heading: En cas d’erreur
  three-sides: "**Trois côtés seulement ?** Ce n’est pas un carré. Gommez le signe."
  double: "**Un doublé, et un seul carré marqué\u00a0?** Les deux comptent."
  full: "**À toi de rejouer, mais tout est pris\u00a0?** La partie est finie."
  untaken: "**Un carré laissé là ?** Personne n’est obligé de le prendre."

finish:
  heading: Pour finir
  check: Comptez la dernière partie. Le total des scores doit faire **{count}**.
  draw: Après un match nul, rejouez en changeant de premier joueur.
  no-draw: Ce nombre est impair, donc il y a toujours un gagnant.
  tie: Après une égalité, rejouez avec un autre premier joueur.
  talk: "**Demandez** « Quel trait a ouvert une longue chaîne ? »"
  talk-small: "**Demandez** « Quel trait a offert un carré ? »"

best-play:
  heading: Jeu parfait
  outer-line: Sur {dots}, le premier joueur peut gagner {more} à {fewer} s’il débute sur le bord. Un trait intérieur ne donne que le nul.
  starter: En jeu parfait sur {dots}, le premier joueur gagne {more} à {fewer}. Débutez donc à tour de rôle.
  second: En jeu parfait sur {dots}, le premier joueur perd {fewer} à {more}, quel que soit son trait. Débutez donc à tour de rôle.
  draw: En jeu parfait sur {dots}, c’est un match nul, {more} à {fewer}.

kit:
  heading: Dans le kit
  session: "**{session}\u00a0:** {grids}."
  score: "**{score}\u00a0:** grandes parties sur {dots}, {boxes}."
  rules: "**{rules}\u00a0:** à emporter chez soi."
  run: "**{run}\u00a0:** pour qui dirige la salle."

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
    mend: Les étapes sont numérotées de 1 à 6.
  plan-and-parts:
    what: "{--plan} et {--parts} choisissent tous deux les étapes de la séance."
    mend: N’en gardez qu’un. Pour changer la durée d’un programme, utilisez {--minutes}.
  drawn-out:
    what: L’étape {number} accorde {minutes} min à une partie de {lines} traits seulement.
    mend: "{advice}"
  rushed:
    what: L’étape {number} n’accorde que {minutes} min à une partie de {lines} traits.
    mend: "{advice}"
  try-plan: "Essayez le programme de {length} minutes, qui débute sur 3\u00a0×\u00a03 points, ou donnez à ces étapes environ {needed} minutes."
  allow-minutes: Ces étapes conviennent à environ {needed} minutes en tout.
  only-plan: "Essayez le programme de {length} minutes, qui débute sur 3\u00a0×\u00a03 points."
  crowded:
    what: "{players} joueurs se partagent une grille trop petite (carrés\u00a0: {count})."
    mend: Essayez le programme de 45 minutes sur 4 × 4 points, ou deux joueurs par grille.
  crowded-start:
    what: "{players} joueurs débutent sur une grille trop petite (carrés\u00a0: {count})."
    mend: Commencez ce programme sur 4 × 4 points.

form:
  title: Fiche d’animation
  summary: Toute la séance sur une feuille.
