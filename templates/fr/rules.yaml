name: Règles et tactiques
turn-over: Tourne la page pour apprendre à gagner.

start:
  heading: Pour débuter
  text: Il faut une grille de points et un crayon. Tirez à pile ou face qui débute. Chacun prend un signe, comme une initiale, une couleur, X ou O.

play:
  heading: Règles et score
  draw:
    caption: "**Relie deux points** voisins, pas en biais. Pas de carré ? Au joueur suivant."
    alt: Une petite grille à trois traits. Le dernier est épais et ne ferme aucun carré.
  claim:
    caption: "**Le quatrième côté** gagne le carré. Marque-le. Tu dois rejouer à chaque fois."
    alt: Le trait épais est le quatrième côté du carré en haut à gauche, qui porte maintenant un X.
  count:
    caption: "**Tous les carrés pris\u00a0?** Chacun vaut un point. Le plus haut score gagne."
    alt: La partie finie. X a trois carrés et O en a un.

sizes:
  heading: Tailles
  text: Les experts jouent sur 25 carrés, donc sans match nul. On peut jouer à trois ou quatre sur une grande grille, avec une couleur chacun.
  learn:
    caption: "**Pour apprendre**\n{dots}, {boxes}"
    alt: Une grille vide de {dots}.
  quick:
    caption: "**Partie rapide**\n{dots}, {boxes}"
    alt: Une grille vide de {dots}.
  expert:
    caption: "**Pour experts**\n{dots}, {boxes}"
    alt: Une grille vide de {dots}.
  long:
    caption: "**Partie longue**\n{dots}, {boxes}"
    alt: Une grille vide de {dots}.

questions:
  heading: Questions
  must: "**Dois-je prendre un carré ?** Non. Le laisser est parfois payant."
  diagonals: "**Et les diagonales ?** Jamais."
  double: "**Deux carrés d’un seul trait ?** Oui. Tu marques les deux, mais tu ne rejoues qu’une fois."
  tie: "**Et en cas d’égalité ?** Rejouez en changeant de premier joueur. À deux, l’égalité exige un nombre pair de carrés."
  strategy: "**Y a-t-il une stratégie gagnante ?** L’ordinateur a résolu de petites grilles, mais aucune règle simple ne gagne toujours."

history:
  heading: Histoire
  text: Le mathématicien français Édouard Lucas a publié ce jeu au 19e siècle, sous le nom de « la pipopipette ».

tactics: Cinq façons de mieux jouer. Sur les images, tu es O.

third-side:
  heading: Évite le troisième côté
  text: Après un troisième côté, l’adversaire peut prendre le carré. Au début, cherche un trait qui n’offre rien.
  given:
    caption: Ton troisième côté
    alt: Un trait épais est le troisième côté du carré en haut à gauche.
  taken:
    caption: X prend le carré
    alt: X trace le quatrième côté et marque le carré.

chain:
  heading: Repère les chaînes
  text: Dans une **chaîne**, chaque carré mène au suivant. Un trait l’**ouvre**, et l’adversaire peut tout prendre. À partir de trois carrés, elle est **longue**.
  chain:
    caption: Chaîne de cinq, ouverte
    alt: Un couloir de cinq carrés numérotés. Un trait épais donne au premier son troisième côté.

shortest:
  heading: Ouvre la plus courte
  text: S’il ne reste que des chaînes séparées, ouvre la plus courte. Une **boucle** de carrés peut changer le calcul.
  short:
    caption: "Courte : gagné, **{you} à {them}**"
    alt: Un carré seul à côté d’une chaîne de cinq. Un trait épais ouvre le carré seul.
  long:
    caption: "Longue : perdu, **{you} à {them}**"
    alt: Les deux mêmes chaînes. Un trait épais ouvre la chaîne de cinq.

double-cross:
  heading: Le double cadeau
  text: Une autre longue chaîne attend ? Prends celle-ci **sauf les deux derniers** carrés, et offre-les. L’adversaire devra ouvrir la suivante.
  greedy:
    caption: "**Ou** tu prends les trois, et tu perds **{you} à {them}**."
    alt: La fin de la partie gourmande. O a la chaîne de trois et X celle de cinq.
  opened:
    caption: "**1.** X ouvre la chaîne de trois."
    alt: Une chaîne de trois carrés et une de cinq. Un trait épais ouvre celle de trois.
  left:
    caption: "**2.** Tu en prends un, puis tu fermes l’autre bout."
    alt: O a un carré. Un trait épais ferme l’autre bout de la chaîne, où restent deux carrés.
  forced:
    caption: "**3.** X prend les deux et doit ouvrir celle de cinq."
    alt: X a les deux carrés. Un trait épais ouvre la chaîne de cinq.
  won:
    caption: "**4.** Tu prends les cinq et gagnes **{you} à {them}**."
    alt: La partie finie. O a six carrés et X en a deux.

long-chains:
  heading: Compte les longues chaînes
  text: Qui doit ouvrir la première longue chaîne perd **en général**, car l’autre enchaîne les doubles cadeaux. Compte à l’avance pour que ce ne soit pas toi.
  three:
    caption: X ouvre, tu gagnes **{you} à {them}**
    alt: Trois chaînes de trois carrés, l’une au-dessus de l’autre.
brief: Règles

form:
  title: Règles et tactiques
  summary: Une fiche illustrée pour les joueurs.
  options:
    brief:
      label: Les règles seules, sur un côté
