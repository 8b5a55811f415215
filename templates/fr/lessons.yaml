# Model-written. The English files explain the placeholders.
files:
  plan: "Séance {number} : déroulé"
  sheet: "Séance {number} : fiche"
  slides: "Séance {number} : diapositives"
  support: "Séance {number} : premiers pas"
  stretch: "Séance {number} : pour aller plus loin"
exit: Avant de partir
answer: Réponse
talk: Parlons-en

plan:
  ages: De {from} à {to} ans
  minutes: "{count} min"
  print: Une fiche par élève, recto verso. « Premiers pas » et « Pour aller plus loin » font une page chacune, pour qui en a besoin. Projetez les diapositives, ou dessinez au tableau.
  headings:
    learn: Objectifs
    print: À imprimer
    steps: Déroulé
    questions: Questions et réponses attendues
    mistakes: Erreurs fréquentes
    support: "Aide : « Premiers pas »"
    stretch: « Pour aller plus loin »
    answers: Corrigé de la fiche
    background: Éclairage mathématique
    proof: La preuve
  slide: Diapo {number}

labels:
  x: X
  o: O
  x-has: X a
  o-has: O a
  dots: Points
  lines: Traits
  boxes: Carrés
  tie: Égalité ?
  safe: Sûr ?
  side: Points par côté
  last-chain: Dernière chaîne
  take-all: Tout prendre
  give-two: En offrir deux
  total: En tout
  margin: Écart
  across: Horizontaux
  down: Verticaux
  area: Aire
  turns: Tours
  doubles: Doublés
  long-chains: Longues chaînes
  triangles: Triangles

game:
  moves:
    line: "**{player}** trace un trait."
    third-side: "**{player}** trace un troisième côté."
    gives-two: "**{player}** ferme l’autre bout, et en offre deux."
    one-box: "**{player}** gagne un carré, et rejoue."
    two-boxes: "**{player}** gagne deux carrés d’un seul trait, et rejoue."
  score: X en a {x}. O en a {o}.
  tallies:
    lines: "Traits : {count}"
    turns: "Tours : {count}"
    doubles: "Doublés : {count}"

picture:
  triangles: "Une grille de {dots} points, pour {triangles} triangles. Traits tracés : {lines}. Triangles marqués X : {won}."
  order: "Numérotés dans l’ordre du jeu : {list}."
  mirrors: "Axes de symétrie, en pointillé : {count}."
  tree: "Un arbre des cas, avec une rangée de dessins par coup. Les scores finaux, celui de X en premier : {list}."

box:
  title: Ferme un carré
  puzzle: Relie les points, un trait à la fois. **Qui fermera le plus de carrés ?**
  idea: Un carré a quatre côtés. Les élèves le vérifient à chaque tour, puis comptent et comparent leurs gains.
  learn: Compter les côtés d’un carré, et dire combien il en manque. Comparer deux quantités avec « plus », « moins » et « autant ».
  curriculum: "France, cycle 2 : dénombrer et comparer des collections ; reconnaître un carré"
  steps:
    1: "**Le carré.** Montrez la diapo 1. Chacun trace un carré en l’air, en comptant ses côtés."
    2: "**Une partie.** Donnez les règles (diapos 2 et 3), puis passez les diapos {game}. À chaque trait : « Est-ce un carré ? »"
    3: "**Exercices 1 à 3.** Lisez-les à voix haute. Les élèves touchent ce qu’ils comptent."
    4: "**À deux** (exercice 4). Chacun commence à son tour. Arrêtez-vous sur un carré fermé : qui joue, et pourquoi ?"
    5: "**Bilan.** Faites dire des scores : « 3, c’est plus que 1. » Montrez la diapo {summary}, puis la question de sortie."
  questions:
    1: "**Comment sais-tu que c’est un carré ?** Il a 4 côtés, et pas de trou."
    2: "**Qui gagne le carré ?** Celui qui trace le dernier côté, peu importe qui a tracé les autres."
    3: "**Qui en a le plus, sans compter ?** On associe chaque X à un O, et on regarde ce qui reste."
  mistakes:
    1: "**Des traits en biais ou trop longs.** Posez un doigt sur un point, et cherchez ses voisins."
    2: "**Oublier de rejouer.** Dites ensemble : « Carré ! Je rejoue. »"
  background: Un carré a 4 côtés égaux et des angles droits. La grille le garantit, et les élèves n’ont qu’à voir si la figure est fermée. Ils découvrent aussi un moyen de vérifier leur compte, car les scores doivent faire le total.
  support: Jouez avec des bâtonnets et des jetons. Montrez les traits possibles avant chaque tour.
  slides:
    1:
      title: Comment jouer
      text: "**A.** À ton tour, relie deux points voisins, jamais en diagonale.\n**B.** Le quatrième côté gagne le carré. Marque-le, et rejoue !"
    2:
      title: Qui en a le plus ?
      text: "Quand tout est tracé, on compte les carrés.\nX en a **3**. O en a **1**.\nQui gagne ?"
    3:
      title: Ce qu’on a trouvé
      text: "Un carré a **4 côtés**, et pas de trou.\nLe dernier côté le gagne.\nEnsuite, tu rejoues !"
  game:
    title: Regarde une partie
    start: "X commence. Après chaque trait, dis-le : **est-ce un carré ?**"
    end: Tout est tracé. **X a plus de carrés, et gagne.**
  tasks:
    1:
      title: Quatre côtés
      ask: Ferme chaque carré. Combien de traits as-tu tracés ?
      answer: "Il en faut 1 pour A, 3 pour B, 2 pour C et 4 pour D.\nChaque carré finit avec 4 côtés."
    2:
      title: Gagne un carré
      ask: Trace un trait qui ferme un carré. Marque ce que tu gagnes.
      answer: Cherche trois côtés et un trou. En C, un seul trait gagne 2 carrés !
    3:
      title: Compte et compare
      ask: Compte les carrés de X et de O. Entoure le joueur qui en a le plus.
      answer: "A : O en a plus, 3 contre 1.\nB : ils en ont autant, 3 et 3.\nC : X en a plus, 5 contre 4."
    4:
      title: Jouez à deux
      ask: À ton tour, trace un trait. Un carré ? Marque-le et rejoue.
      answer: Les parties ne finissent pas toutes pareil, mais les deux scores font toujours 4.
    5:
      ask: "Sam dit : « C’est un carré. » A-t-il raison ? Explique."
      answer: Pas encore. Il n’y a que 3 côtés, et il en faut 4.
  support-sheet:
    1:
      title: Repasse le carré
      ask: Repasse sur les pointillés. Combien de traits as-tu tracés ?
      answer: Il en faut 1 pour A, 2 pour B et 3 pour C.
    2:
      title: Deux carrés
      ask: Jouez à deux. Un carré ? Marque-le et rejoue.
      answer: Les deux scores font toujours 2.
  stretch-sheet:
    1:
      title: Un côté commun
      ask: Ferme tous les carrés. Compte les traits. Combien en faut-il de plus pour chaque nouveau carré ?
      answer: 4, 7 et 10 traits. Chaque nouveau carré n’en demande que 3, car il a un côté commun.
    2:
      title: Quatre carrés
      ask: Ferme tous les carrés. Quelle forme demande le moins de traits ? Pourquoi ?
      answer: Il faut 13 traits en A, et 12 en B. B a 4 côtés communs, et A n’en a que 3.

scores:
  title: Quels scores sont possibles ?
  puzzle: Cette partie a fini à **4 contre 2**. Aurait-elle pu finir autrement ? Par une égalité ?
  idea: Tous les carrés sont gagnés, donc les scores partagent le total en deux. Une égalité demande deux parts égales, donc un total pair.
  learn: Trouver dans l’ordre toutes les décompositions d’un nombre. Distinguer pair et impair par le partage, et prévoir si l’égalité est possible.
  curriculum: "France, cycle 2 : décompositions additives ; nombres pairs et impairs"
  steps:
    1: "**Observer.** Montrez les diapos 1 et 2. Quels scores avec 4 carrés ? Puis la diapo 3. Les diapos {game} rappellent les règles."
    2: "**À deux** (exercice 1). Chaque binôme note ses scores au tableau. Qu’ont-ils en commun ?"
    3: "**Ranger.** Ordonnez les scores de la classe. Lesquels manquent ? L’exercice 2 complète la liste."
    4: "**Chercher l’égalité** (exercices 3 et 4). Triez les grilles : possible ou non. Nommez les totaux pairs et impairs."
    5: "**Bilan.** Complétez : « L’égalité n’est possible que si… » Montrez la diapo {summary}, puis la question de sortie."
  questions:
    1: "**Comment sais-tu que tu as tous les scores ?** X gagne un carré de plus à chaque fois, de zéro à tous."
    2: "**Je connais le score de X. Dois-je compter celui de O ?** Non, je retire celui de X du total."
    3: "**Pourquoi jamais d’égalité avec 9 carrés ?** On partage : 4 chacun, et il en reste 1, que quelqu’un gagne."
  mistakes:
    1: "**Oublier zéro.** Un joueur peut tout gagner. La diapo 3 le montre."
    2: "**Compter les points au lieu des carrés.** Posez un jeton par carré, et comptez les jetons."
  background: Les deux scores sont les parties d’un tout fixé. Les ranger montre qu’il n’en manque aucun, et c’est un premier pas vers la preuve. Un total pair permet l’égalité sans la garantir. Un total impair l’exclut, quelle que soit la partie.
  support: Restez à 4 carrés. Prenez des jetons à deux faces, et retournez-les un par un.
  slides:
    1:
      title: Chaque carré est gagné
      text: "X en a 3. O en a 1.\n**3 + 1 = 4**\nQuels autres scores font 4 ?"
    2:
      title: Toutes les façons de faire 4
      text: "**4 + 0,  3 + 1,  2 + 2,  1 + 3,  0 + 4**\nQu’est-ce qui change ? Où est l’égalité ?"
    3:
      title: Ce qu’on a trouvé
      text: "**A.** 6 est pair, donc on peut partager : 3 + 3.\n**B.** 9 est impair, donc quelqu’un gagne."
  game:
    title: Regarde une partie
    start: Il y a 4 carrés à gagner. **Devine le score !**
    end: Tout est gagné. **C’est une égalité :** 2 + 2 = 4.
  tasks:
    1:
      title: Joue et note
      ask: Jouez à deux. Additionnez les scores après chaque partie.
      answer: Les scores font toujours 6, car il y a 6 carrés.
    2:
      title: Trouve tous les scores
      ask: Il y a 6 carrés. Complète le tableau. Que remarques-tu ?
      answer: Quand X en a un de plus, O en a un de moins. Il y a 7 scores.
    3:
      title: Une égalité ?
      ask: Compte les carrés. X peut-il en gagner autant que O ? Essaie. Où le nombre de carrés est-il pair ? Où est-il impair ?
      answer: Seulement en B, car 4 est pair. Il y a 3 carrés en A, et 9 en C. Ces nombres sont impairs, donc il reste un carré.
    4:
      title: Vérifie le score
      ask: "Kim a fini une partie sur cette grille. Elle dit : « J’ai gagné 5 à 3. » Comment sais-tu qu’elle a mal compté ?"
      answer: 5 + 3 = 8, mais la grille a 9 carrés. Les scores doivent faire 9.
    5:
      ask: Il y a 12 carrés. X en gagne 7. Et O ? Une autre partie sur cette grille pourrait-elle finir à égalité ?
      answer: "O en gagne 5, comme en A.\nOui : 12 est pair, et 6 + 6 = 12, comme en B."
  support-sheet:
    1:
      title: Compte et ajoute
      ask: Compte les carrés de X et de O. Combien y en a-t-il en tout ?
      answer: "A : 1 + 3. B : 2 + 2. C : 4 + 0. Cela fait toujours 4."
    2:
      title: Faire 4
      ask: Pose un jeton par carré. Donnes-en à X, et le reste à O. Complète le tableau. Où est l’égalité ?
      answer: L’égalité, c’est 2 et 2.
  stretch-sheet:
    1:
      title: Gagner de combien ?
      ask: Il y a 9 carrés, et X gagne. Complète le tableau. Que remarques-tu ?
      answer: L’écart est toujours impair.
    2:
      title: Gagner de 2 ?
      ask: Peut-on gagner d’exactement 2 sur cette grille ? Montre comment, ou dis pourquoi c’est impossible.
      answer: Non. Le score le plus serré est 5 à 4. Un carré qui change de camp fait varier l’écart de 2, donc il reste impair.

counting:
  title: Points, traits et carrés
  puzzle: Combien de traits faut-il pour toute une partie ? Peux-tu le dire **sans les tracer ?**
  idea: Points, carrés et traits sont en rangées. Les voir ainsi mène du comptage à une règle pour toute grille.
  learn: Dénombrer un quadrillage en multipliant, et y voir une aire. Passer d’un tableau à une règle, et l’expliquer sur un dessin.
  curriculum: "France, cycle 3 : aires ; repérer une régularité et la généraliser"
  steps:
    1: "**Combien ?** Montrez les diapos 1 et 2. Recueillez des façons de compter, puis la diapo 3. Comptez sur les diapos {game}."
    2: "**Tracer et compter** (exercice 1). En cas de désaccord, les voisins cherchent une méthode plus sûre."
    3: "**Prévoir** (exercice 2). Les élèves complètent le tableau, et vérifient une colonne sur la grille."
    4: "**Une règle** (exercices 3 et 4). Chacun teste la règle de l’autre sur une grille déjà comptée."
    5: "**Bilan.** Un élève montre sa règle sur la diapo {summary}. Posez la question de sortie."
  questions:
    1: "**Pourquoi une rangée a-t-elle un carré de moins que de points ?** Les carrés sont dans les intervalles, comme entre les doigts."
    2: "**Pourquoi pas 4 traits par carré ?** Les côtés communs seraient comptés deux fois."
    3: "**Ta règle marche-t-elle toujours ?** Il faut parler de rangées et d’intervalles. « Ça a marché » ne suffit pas."
  mistakes:
    1: "**Confondre points et carrés.** Dites les deux : « 4 points sur 3, 3 carrés sur 2. »"
    2: "**Doubler les traits horizontaux.** Cela ne vaut que pour une grille carrée. Voyez l’exercice 3."
  background: On peut compter les traits autrement. Prenez 4 côtés par carré, ajoutez les traits du bord, puis divisez par deux, car chaque trait a été compté deux fois. Sur 4 × 3 points, 24 + 10 = 34, dont la moitié est 17. Deux règles d’allure différente peuvent s’accorder sur toute grille.
  support: Tracez les traits horizontaux d’une couleur, les verticaux d’une autre. Additionnez rangée par rangée.
  slides:
    1:
      title: Combien ?
      text: Voici **4 × 3 points**. Combien y aura-t-il de carrés ? De traits ? Comment as-tu compté ?
    2:
      title: En lignes, puis en colonnes
      text: "**A.** 3 rangées de 3 traits.  **B.** 4 colonnes de 2 traits.\nDonc 9 + 8 = **17 traits** forment les 6 carrés."
    3:
      title: Ce qu’on a trouvé
      text: "Une rangée a un carré de moins que de points.\nDonc 5 × 4 points ont une **aire** de 4 × 3 = 12 carrés."
  game:
    title: Compte les traits
    start: Combien de traits pour cette partie ? **Cela dépend-il du gagnant ?**
    end: Il a fallu 4 traits horizontaux et 3 verticaux. **Ici, il en faut toujours 7.**
  tasks:
    1:
      title: Trace et compte
      ask: Trace tous les traits. Compte les points, les carrés et les traits.
      answer: "Points : 4, 9 et 16.\nCarrés : 1, 4 et 9.\nTraits : 4, 12 et 24."
    2:
      title: La grille grandit
      ask: Complète le tableau des grilles carrées. Vérifie une colonne par un dessin. Que remarques-tu ?
      answer: Points et carrés donnent des nombres carrés. Les traits augmentent de 8, 12, 16, 20.
    3:
      title: Compte par rangées
      ask: Cette grille a 6 × 4 points. Multiplie pour trouver son aire en carrés, ses traits horizontaux et ses traits verticaux.
      answer: "Aire : 5 × 3 = 15 carrés.\nTraits horizontaux : 5 × 4 = 20.\nVerticaux : 6 × 3 = 18. En tout, 38 traits."
    4:
      title: Une règle générale
      ask: Une grille a 10 × 8 points. Ne la trace pas ! Trouve son aire en carrés, et son nombre de traits. Écris des règles pour toute grille.
      answer: "9 × 7 = 63 carrés, et 72 + 70 = 142 traits.\nPour a × b points :\nAire : (a − 1) × (b − 1)\nTraits : (a − 1) × b + a × (b − 1)"
    5:
      ask: "Ali dit : « 7 × 7 points font 49 carrés. » Que lui réponds-tu ?"
      answer: Il compte les points. Une rangée de 7 points a 6 intervalles, donc il y a 6 × 6 = 36 carrés.
  support-sheet:
    1:
      title: En lignes, puis en colonnes
      ask: Trace tous les traits horizontaux, et compte-les. Change de couleur pour les verticaux.
      answer: A a 6 horizontaux et 6 verticaux. B a 6 horizontaux et 4 verticaux.
    2:
      title: Trouve l’aire
      ask: Partage chaque figure en carrés. Son aire, c’est le nombre de carrés. Écris un calcul pour chacune.
      answer: "A : 2 rangées de 3 font 6. B : 2 rangées de 4 font 8."
  stretch-sheet:
    1:
      title: La même aire
      ask: Quels rectangles ont une aire de 12 carrés ? L’un est trop long pour tenir ici. Lequel demande le moins de traits ?
      answer: 12 × 1, 6 × 2 (A) et 4 × 3 (B) carrés. Il leur faut 37, 32 et 31 traits. Le plus proche du carré en demande le moins.
    2:
      title: Une autre méthode
      ask: Compte 4 côtés par carré. Ajoute les traits du bord. Prends la moitié. Qu’obtiens-tu, et pourquoi ?
      answer: "32 + 12 = 44, dont la moitié est 22 : le nombre de traits. Chacun a été compté deux fois."

chains:
  title: Traits sûrs et chaînes
  puzzle: Un seul trait a offert **5 carrés !** Pouvais-tu le prévoir ?
  idea: Bien jouer, c’est prévoir la suite. Les élèves anticipent un coup, puis plusieurs, et justifient leurs choix.
  learn: Tester un coup avant de le jouer. Suivre une chaîne jusqu’au bout. Expliquer un choix par « Si je…, alors tu… ».
  curriculum: "France, cycles 2 et 3 : chercher, raisonner, communiquer"
  steps:
    1: "**Anticiper.** Montrez les diapos 1 à 3. Prenez la chaîne sur les diapos {game}, et la classe annonce chaque trait."
    2: "**Exercices 1 et 2.** On prévoit d’abord, on trace ensuite. Les voisins se mettent d’accord."
    3: "**Choisir son cadeau** (exercice 3). Votez pour la chaîne à ouvrir. Jouez les deux choix au tableau."
    4: "**À deux** (exercice 4). Quand il n’y a plus de trait sûr, on pose les crayons et on prédit qui gagnera."
    5: "**Bilan.** Qui a renoncé à un coup, et pourquoi ? Montrez la diapo {summary}, puis la question de sortie."
  questions:
    1: "**Comment vérifier un trait ?** On compte les côtés de chaque carré qu’il touche. Aucun ne doit en avoir 3."
    2: "**Pourquoi une chaîne tombe-t-elle en un tour ?** Fermer un carré donne son troisième côté au suivant, et on rejoue."
    3: "**Un trait sûr est-il toujours le meilleur ?** Non. Il n’offre rien, mais peut obliger à ouvrir une longue chaîne plus tard."
  mistakes:
    1: "**Ne vérifier qu’un carré.** Un trait intérieur en touche deux (exercice 1 C)."
    2: "**S’arrêter au virage.** Les chaînes tournent. Suivez le couloir du doigt."
  background: Les traits sûrs finissent toujours par manquer, et quelqu’un doit alors offrir des carrés. Ici, les élèves prennent tout ce qui est offert. Avec des chaînes séparées, le mieux est donc d’ouvrir la plus courte. La séance 5 présente un joueur qui rend des carrés. Contre lui, seul le trait du milieu convient dans l’exercice 3 B.
  support: Jouez sur 3 × 3 points. Posez un jeton « attention ! » dans chaque carré qui a deux côtés.
  slides:
    1:
      title: Le troisième côté
      text: "Après un troisième côté (A), l’autre peut gagner le carré (B).\nUn **trait sûr** ne fait aucun troisième côté."
    2:
      title: Une chaîne
      text: Dans une **chaîne**, chaque carré mène au suivant, comme un couloir. Le trait épais **ouvre** celle-ci. L’autre peut prendre les 5.
    3:
      title: Ce qu’on a trouvé
      text: "Cherche un **trait sûr**.\nS’il n’y en a plus, compte chaque chaîne, et ouvre **la plus courte**."
  game:
    title: Prends la chaîne
    start: X a ouvert une chaîne. **Quel trait O doit-il tracer d’abord ?**
    end: O a pris les 5 carrés **en un seul tour**, et doit encore tracer un trait.
  tasks:
    1:
      title: Est-il sûr ?
      ask: Un trait sûr ne fait aucun troisième côté. Le trait en pointillé est-il sûr ?
      answer: A est sûr. B et C ne le sont pas, car chacun laisse un carré à 3 côtés.
    2:
      title: Suis la chaîne
      ask: C’est ton tour. Numérote les carrés que tu peux prendre.
      answer: Tu peux en prendre 2 en A, 4 en B et 3 en C.
    3:
      title: Choisis ton cadeau
      ask: Il n’y a plus de trait sûr. Trace le trait que tu jouerais. Pourquoi celui-là ?
      answer: "Ouvre la chaîne courte, avec l’un des traits en pointillé.\nA : offre 1, gagne 5. B : offre 2, gagne 7."
    4:
      title: Joue et prédis
      ask: Jouez à deux. Arrêtez quand il n’y a plus de trait sûr. Qui va gagner ?
      answer: Chacun offre à son tour la chaîne la plus courte. Qui prend la dernière gagne presque toujours. Et dans ta partie ?
    5:
      ask: Trouve le seul trait sûr. Comment sais-tu qu’il est sûr ?
      answer: Il ne touche qu’un carré, qui n’a alors que 2 côtés. Tout autre trait fait un troisième côté.
  support-sheet:
    1:
      title: Compte les côtés
      ask: "Dans chaque carré, écris son nombre de côtés. Entoure les 3 : on peut gagner ces carrés !"
      answer: Rien à gagner en A. Un carré en B, et un en C.
    2:
      title: Suis le couloir
      ask: Pars du carré qui a 3 côtés. Ferme-le, et rejoue. Numérote les carrés que tu gagnes.
      answer: Tu en gagnes 3 en A, et 4 en B.
  stretch-sheet:
    1:
      title: Sans risque
      ask: Ne trace que des traits sûrs, tant qu’il en reste. Combien peux-tu en tracer au plus ? Pourquoi pas davantage ?
      answer: 8, tout autour. Les 4 carrés ne peuvent avoir que 2 côtés chacun, et chaque trait en prend au moins un.
    2:
      title: Qui va gagner ?
      ask: X doit ouvrir une chaîne. Chacun prend tout ce qui est offert, puis ouvre la plus courte. Prédis le score, puis joue.
      answer: O en prend 2, X en prend 3, et O en prend 4. O gagne donc 6 à 3.

gift:
  title: Offrir pour gagner
  puzzle: Peut-on gagner plus de carrés **si on en offre ?**
  idea: Gagner le plus tout de suite n’est pas toujours gagner le plus à la fin. Les élèves comparent deux plans.
  learn: Suivre deux plans jusqu’au bout, et comparer leurs totaux. Lire dans un tableau où le meilleur plan change. Il faut connaître les chaînes (séance 4).
  curriculum: "France, cycle 3 : chercher, calculer, raisonner"
  steps:
    1: "**Voter.** Montrez les diapos 1 et 2 : qui prendrait les trois ? Puis l’autre plan, diapo 3, sans dire les scores."
    2: "**Essayer** (exercice 1). Les binômes jouent chaque plan. Revotez, puis rejouez le cadeau sur les diapos {game}."
    3: "**Quand est-ce payant ?** (exercices 2 et 3). Chaque plan s’écrit comme une somme, puis on compare."
    4: "**À deux** (exercice 4). Avant les deux derniers carrés d’une chaîne, on annonce les deux totaux."
    5: "**Bilan.** Complétez : « Offres-en deux quand… » Montrez la diapo {summary}, puis la question de sortie."
  questions:
    1: "**Que se passe-t-il si tu prends tout ?** Je dois rejouer, donc j’ouvre la chaîne suivante."
    2: "**Que rapportent les deux carrés offerts ?** C’est l’autre qui doit m’ouvrir la chaîne suivante."
    3: "**Et s’il refuse le cadeau ?** Il ouvre quand même la chaîne, et je peux prendre aussi les deux carrés."
  mistakes:
    1: "**Tracer le trait du milieu.** Ce trait ferme un carré. Pour en offrir deux, on ferme l’autre bout."
    2: "**Toujours en offrir deux.** Cela coûte 2 carrés, donc on compte ce qui reste à gagner."
  background: C’est le double cadeau. Dans l’exercice 2, tout prendre rapporte 3 carrés quelle que soit la dernière chaîne, tandis que le cadeau rapporte 1 de plus que sa longueur. Une quantité qui grandit dépasse une quantité fixe. La ruse demande de la place, et ne rapporte jamais sur 3 × 3 points.
  support: Faites chaque chaîne avec des cubes. Déplacez-les vers le tas de X ou de O au fil du plan.
  slides:
    1:
      title: Que ferais-tu ?
      text: Tu es O. X a ouvert une chaîne de **3**. Une chaîne de **5** attend. Si tu prends les 3, que dois-tu faire ensuite ?
    2:
      title: Un autre plan
      text: "Prends un carré. Ferme l’autre bout, pour **en offrir deux**.\nX les prend, et doit rejouer."
    3:
      title: Ce qu’on a trouvé
      text: Le cadeau coûte 2 carrés. Il oblige l’autre à ouvrir la chaîne suivante. **Calcule les deux plans** avant de choisir.
  game:
    title: Le cadeau, trait par trait
    start: X a ouvert la chaîne courte. **Regarde qui devra ouvrir la longue.**
    end: O a offert 2 carrés, et **gagne 6 à 2**.
  tasks:
    1:
      title: Essaie les deux plans
      ask: Tu es O. En A, prends les 3 carrés. En B, prends-en 1 et offres-en deux. Puis finis chaque partie.
      answer: "A : O en prend 3, et perd 3 à 5.\nB : O en prend 1 + 5, et gagne 6 à 2."
    2:
      title: Quand est-ce payant ?
      ask: X ouvre une chaîne de 3. Une dernière chaîne attend. Combien de carrés gagnes-tu avec chaque plan ? Quand vaut-il mieux en offrir deux ?
      answer: Le cadeau vaut mieux si la dernière chaîne a 3 carrés ou plus. Avec 2, les plans se valent.
    3:
      title: Trois chaînes
      ask: Tu es O. X a ouvert l’une des trois chaînes de 4. Combien de carrés peux-tu gagner ? Écris ton calcul.
      answer: "Fais deux fois le cadeau, puis prends toute la dernière chaîne : 2 + 2 + 4 = 8. X en a 4."
    4:
      title: Dans une vraie partie
      ask: Jouez à deux. Guettez le moment où le cadeau est payant.
      answer: Qui en a offert deux ? Ce n’est pas payant à chaque partie. Cherche deux longues chaînes, de 3 carrés ou plus.
    5:
      ask: Tu es O. X a ouvert la dernière chaîne. Faut-il en offrir deux ? Pourquoi ?
      answer: Non, prends tout. Il ne reste aucune chaîne à gagner, donc le cadeau ne rapporte rien.
  support-sheet:
    1:
      title: Laisses-en deux
      ask: Tu es O. Prends des carrés jusqu’à ce qu’il en reste deux. Puis trace le trait qui les offre.
      answer: Prends-en 1 en A, et 2 en B. Puis ferme l’autre bout.
    2:
      title: Fais les comptes
      ask: Tu es O. En A, prends toute la chaîne ouverte. En B, offres-en deux. Finis chaque partie. Quel plan vaut mieux ?
      answer: En A, égalité, 4 à 4. En B, O en prend 2 + 4, et gagne 6 à 2.
  stretch-sheet:
    1:
      title: Cinq longues chaînes
      ask: Il y a 5 chaînes de 6 carrés, et X en ouvre une. O en offre deux à chacune, sauf à la dernière. Quel est le score ?
      answer: X a 4 × 2 = 8, et O a 22.
    2:
      title: Une boucle
      ask: Tu es O. X a ouvert une boucle de 4 carrés. Une chaîne de 6 attend. Peux-tu obliger X à l’ouvrir ? À quel prix ?
      answer: Trace le trait épais, et offre les 4. X les prend, et doit ouvrir la chaîne. O gagne 6 à 4.

proof:
  title: Résous un petit jeu
  puzzle: Deux carrés, sept traits. X commence. Si personne ne se trompe, **qui gagne ?** Comment en être sûr ?
  idea: Jouer suggère une réponse, et une preuve tranche. La symétrie laisse si peu de cas qu’on peut tous les voir.
  learn: Classer des coups en familles par symétrie. Examiner tous les cas un à un. Distinguer une conjecture d’une preuve.
  curriculum: "France, cycles 3 et 4 : symétrie axiale ; raisonner par disjonction de cas"
  steps:
    1: "**Conjecturer.** Montrez la diapo 1, et résolvez le jeu à un carré (diapo 2). Après l’exercice 1, notez les avis."
    2: "**Réduire le travail.** Montrez la diapo 3. Les élèves tracent les axes, et classent les premiers traits (exercice 2)."
    3: "**Un trait du bord** (exercice 3). L’un tente de sauver X, l’autre répond pour O. Manque-t-il un cas ?"
    4: "**Le trait du milieu** (exercice 4). Chaque binôme rédige sa preuve, et un autre la vérifie. Puis les diapos {game}."
    5: "**Bilan.** Retrouvez chaque cas sur l’arbre (diapo {summary}), et revenez aux avis. Posez la question de sortie."
  questions:
    1: "**Pourquoi l’exercice 3 couvre-t-il les deux familles du bord ?** X joue en haut et O sur le côté, ou l’inverse. Le dessin est le même."
    2: "**Trois cas y suffisent-ils ?** Il reste 5 traits à X. Les 3 bords du carré vide se valent, car ils ne touchent que lui."
    3: "**Faut-il essayer tous les coups de O ?** Pour prouver que O gagne, une bonne réponse à chaque coup de X suffit."
  mistakes:
    1: "**Prendre des exemples pour une preuve.** « Et si X avait joué ailleurs ? »"
    2: "**Se tromper de tour.** Qui gagne un carré doit rejouer."
  background: La preuve a deux moitiés. Commencer au bord perd, d’après l’exercice 3. Commencer au milieu donne l’égalité, d’après l’exercice 4, où les 6 réponses de O se valent. Personne ne peut donc forcer la victoire. Les ordinateurs résolvent ainsi de plus grandes grilles, en remontant depuis la fin de chaque cas.
  support: Comparez les premiers traits avec un calque ou un miroir. Jouez avec des bâtonnets, pour pouvoir revenir en arrière.
  slides:
    1:
      title: Le plus petit jeu
      text: X, O, X, O. Un carré demande 4 traits, donc O trace le dernier. **O gagne, quoi que fasse X.** C’est une preuve !
    2:
      title: Pareil, dans un miroir
      text: Retourne A autour de son **axe de symétrie**, et tu obtiens B. Les deux se jouent pareil, donc **il suffit d’en vérifier un**.
    3:
      title: L’arbre des cas
      text: Le score de X est en premier. Un seul chemin sauve X.
  game:
    title: La meilleure partie
    start: Personne ne va se tromper. **Où X doit-il commencer ?**
    end: "**Égalité.** Personne ne pouvait faire mieux."
  tasks:
    1:
      title: Joue et devine
      ask: X commence. Jouez quatre parties. Qui devrait gagner, selon toi ?
      answer: Toute hypothèse est un bon début. Nous allons la tester sur tous les cas.
    2:
      title: Classe les premiers traits
      ask: Trace les axes de symétrie de la grille H. De A à G, quels dessins sont pareils si on les retourne ou les fait pivoter ?
      answer: "H a 2 axes de symétrie. Il y a 3 familles : A, C, E et G ; puis B et F ; et D seul."
    3:
      title: X commence au bord
      ask: X a tracé le trait 1, et O le trait 2, sur le même carré. X essaie le trait 3. Finis chaque cas. Comment O gagne-t-il ?
      answer: O gagne toujours 2 à 0. En A et B, O prend un carré, puis trace un trait sûr. En C, O trace un trait sûr, et X doit ouvrir les deux carrés.
    4:
      title: X commence au milieu
      ask: X a tracé le trait 1, et O le trait 2. X essaie le trait 3. Finis chaque cas. Lequel X doit-il choisir, et pourquoi ?
      answer: En A, O gagne 2 à 0. En B, O doit offrir un carré, et X en rend un. X choisit donc B, et fait égalité, 1 à 1.
    5:
      ask: "Jo a gagné cinq parties en jouant O, et dit : « O peut toujours gagner. » A-t-elle raison ?"
      answer: Non. Cinq parties ne couvrent pas tous les cas. Si X commence au milieu et que personne ne se trompe, il y a égalité.
  support-sheet:
    1:
      title: Dans le miroir
      ask: Pose un miroir sur les pointillés. Trace le reflet du trait épais.
      answer: Chaque reflet est aussi loin du miroir que son trait, de l’autre côté.
    2:
      title: Presque fini
      ask: C’est à X. Finis chaque partie, en jouant bien pour les deux. X pouvait-il faire mieux ?
      answer: "En A, tout trait offre les deux carrés à O. En B, X en prend un et doit offrir l’autre : égalité."
  stretch-sheet:
    1:
      title: Quatre carrés
      ask: "Trace les axes de symétrie de cette grille. Classe ses 12 premiers traits en familles. Joue : laquelle vaut mieux pour X ?"
      answer: Il y a 4 axes. Les familles sont les 8 traits du bord et les 4 du dedans. Une recherche complète montre qu’on gagne 3 à 1 au bord, et qu’on fait égalité dedans.
    2:
      title: Trois en ligne
      ask: Cette grille a 10 premiers traits. Combien suffit-il d’en vérifier dans une preuve ?
      answer: 4, un par famille. A et B valent chacun pour 2 traits, C pour 4, et D pour 2.

strips:
  title: Des bandes
  puzzle: Une rangée de carrés, et X commence. **Peux-tu dire qui gagnera** d’après sa seule longueur ?
  idea: Les petits cas suggèrent une règle, et le suivant la contredit. De cette surprise naît un énoncé que l’on peut prouver.
  learn: Étudier de petits cas, et faire une conjecture. La tester, et utiliser un contre-exemple. Prouver un énoncé par une stratégie.
  curriculum: "France, cycle 4 : chercher (conjecturer, trouver un contre-exemple), raisonner"
  steps:
    1: "**Le problème.** Montrez les diapos 1 à 3. Par où commencer ? Attendez : « par une bande courte »."
    2: "**Petits cas** (exercices 1 et 2). Chaque binôme cherche le meilleur jeu des deux camps. Affichez les conjectures, signées."
    3: "**Tester** (exercice 3). Aucun indice. Le binôme qui sauve X défie la classe. Quelles conjectures résistent ?"
    4: "**Prouver** (exercice 4). Un binôme écrit un plan pour X, un autre tente de le battre. Ensuite seulement, les diapos {game}."
    5: "**Bilan.** Prédisez les scores de 5 à 8 carrés, puis montrez la diapo {summary}. Posez la question de sortie."
  questions:
    1: "**O a-t-il gagné, ou X s’est-il trompé ?** On échange les rôles. Un résultat ne compte que si le perdant a tout essayé."
    2: "**Combien de cas pour réfuter une règle ?** Un seul. Aucun nombre de cas ne la prouve pour toute longueur."
    3: "**Qu’a de spécial le trait du milieu ?** Il laisse deux moitiés pareilles, et aucune chaîne ne le traverse."
  mistakes:
    1: "**Copier trop tôt.** X prend d’abord tout ce qui est offert, et copie ensuite."
    2: "**Cacher une conjecture fausse.** Félicitez son auteur : elle a montré quoi tester."
  background: Le bac laisse si peu de traits que les élèves résolvent les premiers cas à la main. Les régularités y sont trompeuses. X gagne les premiers bacs impairs de 1, 3, 1 et 3 carrés, puis celui de 9 encore de 3. Sur une bande nue, jusqu’à 6 carrés, une recherche complète montre que O gagne d’un carré les longueurs impaires, et que les paires donnent l’égalité.
  proof:
    1: "**Énoncé.** Dans un bac pair de 4 carrés ou plus, X peut toujours éviter de perdre. X trace le trait du milieu, qui n’offre rien et laisse deux moitiés pareilles."
    2: "**Le plan.** Quand O finit son tour par un trait, X prend ce qui est offert, puis trace le symétrique de ce trait. Il est toujours libre, car les moitiés étaient pareilles avant le coup de O."
    3: "**Pourquoi l’égalité.** Si le trait de O a offert des carrés à X, son symétrique en offre autant à O, qui doit les prendre. Les moitiés sont de nouveau pareilles, les scores égaux, et c’est à O. Et ainsi jusqu’à la fin."
  support: Construisez le bac avec des bâtonnets, pour pouvoir revenir en arrière. Posez un miroir sur le trait du milieu.
  slides:
    1:
      title: Un bac
      text: Le fond et les bouts sont déjà tracés. X commence, par un trait en pointillé. Aujourd’hui, **si tu peux prendre un carré, tu dois le faire**.
    2:
      title: Commence petit
      text: "Résous d’abord les bacs courts. Puis fais une **conjecture** : une règle que tu crois vraie, sans l’avoir prouvée."
    3:
      title: Une recherche complète
      text: Voici les scores si personne ne se trompe. Quelles régularités durent ? Lesquelles a-t-on **prouvées** ?
  game:
    title: Le copieur
    start: X commence au milieu. Après chaque trait de O, **dis ce que X va faire**.
    end: "**Égalité.** Tout ce que O a offert, X l’a rendu en miroir."
  tasks:
    1:
      title: Des bacs courts
      ask: X commence. Si tu peux prendre un carré, tu dois le faire. Change de premier trait à chaque fois. Que peut espérer X ?
      answer: "A : X gagne 1 à 0. B et C : O prend tout. D et E : X gagne 2 à 1. Le mieux est F : X gagne 3 à 0."
    2:
      title: Fais une conjecture
      ask: Écris les scores quand chacun joue au mieux. Que se passe-t-il, selon toi, dans les bacs plus longs ?
      answer: "Par exemple : « X gagne les bacs impairs, et O les pairs », ou « Le gagnant prend tout ». Comment le tester ?"
    3:
      title: Teste-la
      ask: Que dit ta conjecture pour 4 carrés ? Essaie de la mettre en défaut.
      answer: Le trait du milieu donne 2 à 2. Tout autre trait perd tout. C’est un **contre-exemple** à « O gagne les bacs pairs ».
    4:
      title: Ne jamais perdre
      ask: Trouve un plan pour que X ne perde jamais avec 6 carrés. Explique pourquoi il marche avec 8, ou même 100.
      answer: "Trace le trait du milieu. Prends ce que O offre, puis **copie son trait** dans l’autre moitié. O reçoit autant que X : égalité."
    5:
      ask: "Ravi dit : « X peut toujours éviter de perdre un bac pair. » Trouve un contre-exemple, puis corrige sa phrase."
      answer: Avec 2 carrés, même le trait du milieu offre tout à O. C’est vrai pour tout bac pair de 4 carrés ou plus.
  support-sheet:
    1:
      title: Tous les débuts
      ask: X a tracé le trait épais. Finis chaque partie. X peut-il commencer autrement ?
      answer: O gagne toujours 2 à 0. X n’a que ces 3 traits, donc c’est une preuve.
    2:
      title: Fais le copieur
      ask: "X a tracé le trait du milieu, et O le trait épais. Trace son reflet pour X. Continue : X prend ce qu’il peut, puis copie."
      answer: Quoi que fasse O, cela finit 3 à 3.
  stretch-sheet:
    1:
      title: Sans bac
      ask: Cette fois, rien n’est tracé au départ. Le plan de X marche-t-il encore ? Et pour une bande de 2 carrés ?
      answer: Oui, il donne l’égalité sur toute bande paire. Ici, le trait du milieu n’offre rien, même avec 2 carrés.
    2:
      title: Les bacs impairs
      ask: X peut-il gagner avec 5 carrés ? Trouve un bon premier trait. Crois-tu que X gagne tous les bacs impairs ?
      answer: "Chaque trait en pointillé gagne 3 à 2. Une recherche complète montre que X gagne les bacs impairs jusqu’à 9. Nous n’avons pas de preuve générale : le club en trouvera-t-il une ?"

parity:
  title: La règle des longues chaînes
  puzzle: Qui joue le dernier tour prend la dernière chaîne. **Peux-tu t’arranger pour que ce soit toi ?**
  idea: Des parties très différentes obéissent à une même somme. Les élèves la trouvent, et en tirent la règle des experts.
  learn: Trouver une formule dans des données, et la tester. Raisonner sur la parité. Il faut connaître le cadeau (séance 5).
  curriculum: "France, cycle 4 : chercher, raisonner ; produire une formule"
  steps:
    1: "**Que compter ?** Montrez les diapos 1 à 3. Comptez ensemble tours et doublés sur les diapos {game}."
    2: "**Récolter** (exercice 1). Les binômes jouent, et notent chaque partie au tableau : points, doublés, tours."
    3: "**Conjecturer** (exercice 2). Laissez chercher. Rejouez toute partie qui contredit leur règle."
    4: "**S’en servir** (exercices 3 et 4). Pour en offrir quatre, on coupe en deux paires la fin d’une boucle. Chacun écrit un conseil pour X, et l’essaie."
    5: "**Bilan.** Montrez la diapo {summary}. Bâtissez la preuve ensemble, s’il reste du temps. Posez la question de sortie."
  questions:
    1: "**Même grille, pas autant de tours : pourquoi ?** À cause des doublés. Chacun ajoute un tour."
    2: "**Qui joue le dernier tour ?** X a les tours impairs, donc c’est X si leur nombre est impair."
    3: "**Pourquoi ignorer les boucles ?** Chacune ajoute 2 doublés, ce qui ne change pas la parité."
  mistakes:
    1: "**Compter les traits au lieu des tours.** Un bâton au départ, puis un à chaque fois que le crayon change de main."
    2: "**Voir un doublé dans deux carrés quelconques.** Un seul trait doit fermer les deux."
  background: "La somme vaut pour toute partie, même mal jouée. La règle des longues chaînes demande plus : des chaînes séparées, dont au moins une longue, et un joueur qui garde la main jusqu’au bout. Elle dit qui joue le dernier tour, et non qui gagne. Avec beaucoup de chaînes courtes, ou de 3 carrés seulement, les cadeaux peuvent coûter trop cher."
  proof:
    1: "**Compter les traits.** Sur a × b points, il y a (a − 1) × b + a × (b − 1) traits. En développant, cela fait points + carrés − 1."
    2: "**Les recompter.** Chaque tour, sauf le dernier, finit par un trait qui ne gagne rien. Tout autre trait gagne un carré, ou deux si c’est un doublé. Il y a donc (tours − 1) + (carrés − doublés) traits. Les deux comptes sont égaux, donc tours = points + doublés."
    3: "**Compter les doublés.** Chaque longue chaîne, sauf la dernière, en donne un, et chaque boucle en ajoute 2. Les chaînes courtes n’en donnent pas, si l’on ouvre une paire au milieu. X joue donc le dernier tour exactement quand points + longues chaînes est pair."
  support: Un seul crayon pour deux, et un troisième élève qui compte. Gardez la même grille, pour que seuls les doublés changent.
  slides:
    1:
      title: Tours et doublés
      text: "Un **tour** dure jusqu’à ce que l’autre joue.\nUn **doublé** est un trait qui ferme deux carrés, comme en B."
    2:
      title: Longues chaînes et boucles
      text: Une **longue chaîne** (A) a 3 carrés ou plus. Une **boucle** (B) est un anneau. Pour **garder la main**, offres-en deux d’une chaîne, ou quatre d’une boucle.
    3:
      title: La règle des longues chaînes
      text: "Pour jouer le dernier tour, X veut que **points + longues chaînes** soit pair. O le veut impair.\nIci, 12 + 2 est pair."
  game:
    title: Compte les tours
    start: Fais un bâton par tour. **Quand un nouveau tour commence-t-il ?**
    end: Le dernier trait était un **doublé**. Il n’a pas ouvert de nouveau tour.
  tasks:
    1:
      title: Récolte des résultats
      ask: Jouez à deux, et comptez les tours. Un tour dure jusqu’à ce que l’autre joue. Un doublé est un trait qui ferme deux carrés.
      answer: Notons tous les résultats au tableau. Sur une même grille, y a-t-il toujours autant de tours ?
    2:
      title: Fais une conjecture
      ask: Regarde tous les résultats. Écris une règle pour le nombre de tours. Sers-t’en pour finir ce tableau.
      answer: "**Tours = points + doublés.** Une partie de la classe la contredit-elle ?"
    3:
      title: D’où viennent les doublés ?
      ask: L’un ouvre. L’autre offre deux carrés de chaque chaîne, ou quatre d’une boucle, mais prend toute la dernière. Compte les doublés.
      answer: "A : 2 longues chaînes, 1 doublé. B : 3 longues chaînes, 2 doublés. C : 1 longue chaîne et une boucle, 2 doublés."
    4:
      title: Trouve la règle
      ask: X commence ici, et veut le dernier tour. Doit-il viser un nombre pair ou impair de longues chaînes ? Et sur 5 × 5 points ?
      answer: Il faut à X un nombre impair de tours. Sans boucle, tours = points + longues chaînes − 1. X en veut donc un nombre **pair** sur 16 points, et **impair** sur 25.
    5:
      ask: "Il y a juste 5 chaînes de 3 carrés. Mia en offre deux à chacune, sauf à la dernière. Elle dit : « Le dernier tour gagne toujours. » Gagne-t-elle ?"
      answer: Non. Elle offre 4 × 2 = 8 carrés, et en garde 7. Garder la main a un prix, donc il faut toujours compter.
  support-sheet:
    1:
      title: Lis une partie
      ask: Les nombres donnent l’ordre des traits. X a commencé. Dis qui a tracé chacun. Compte les doublés et les tours.
      answer: A a 1 doublé et 7 tours. B n’a pas de doublé, et 6 tours, car O a tracé les deux derniers traits en un tour.
    2:
      title: Six points
      ask: Jouez trois parties. Essayez de faire un doublé dans l’une. Que change un doublé au nombre de tours ?
      answer: Sans doublé, il y a toujours 6 tours. Avec un doublé, il y en a 7.
  stretch-sheet:
    1:
      title: Pourquoi ça marche ?
      ask: Complète les traits de ces grilles, et trouve une règle. Combien de traits d’une partie ne gagnent rien ? Déduis-en la règle des tours.
      answer: Traits = points + carrés − 1. Dans chaque tour, sauf le dernier, un trait ne gagne rien. La suite est dans la preuve.
    2:
      title: Un seul trait gagne
      ask: Tu es X, et c’est ton tour. Il y a 3 traits sûrs. Choisis-en un grâce à la règle des longues chaînes. Quel sera le score ?
      answer: Le trait épais fait 2 longues chaînes, et 16 + 2 est pair. O ouvre celle de 4. X en offre deux, et gagne 7 à 2.

variants:
  title: Change les règles
  puzzle: Change une règle du jeu. Qu’est-ce qui devient faux, et **qu’est-ce qui reste vrai ?**
  idea: « Et si… ? » révèle ce qui compte. Les élèves testent leurs acquis sur trois nouveaux jeux, puis inventent un défi.
  learn: Tester un résultat dans un autre cadre, et le corriger. Poser un problème, et vérifier sa réponse. Il faut connaître la règle des tours (séance 8).
  curriculum: "France, cycle 4 : chercher (conjecturer, tester), raisonner, communiquer"
  steps:
    1: "**Et si… ?** Montrez les diapos 1 à 3. Pour chaque changement, votez : quels faits vont résister ?"
    2: "**D’autres grilles** (exercices 1 et 2). On réunit les résultats, et on corrige la règle. Vérifiez sur les diapos {game}."
    3: "**Un autre but** (exercice 3). Demandez : « Le gagnant change-t-il simplement de camp ? » Les binômes essaient."
    4: "**Un défi** (exercice 4). Chacun résout le sien en secret, puis l’échange. Montrez les meilleurs."
    5: "**Bilan.** Revenez aux votes, et montrez la diapo {summary}. Posez la question de sortie."
  questions:
    1: "**Sur quoi reposait la règle ?** Sur un compte de points, de traits et de cases. Leur forme n’a jamais servi."
    2: "**De combien se trompe-t-elle avec un bord ?** Toujours du nombre de points du bord."
    3: "**Le gagnant change-t-il simplement de camp ?** Non. Deux carrés donnaient l’égalité, et maintenant X gagne."
  mistakes:
    1: "**Prendre un grand triangle.** Seuls les plus petits comptent, et un trait relie deux voisins."
    2: "**Un défi sans réponse sûre.** Tracez plus de traits. Moins il en reste, moins il y a de cas."
  background: Les joueurs appellent suédois le jeu dont le bord est tracé, et islandais celui où seuls la gauche et le bas le sont. Les faits qui viennent d’un comptage résistent à un changement de forme ou de but. Les conseils pour gagner, eux, sont à retrouver.
  proof:
    1: "**Toute forme.** Partez d’un point, et tracez toute une grille en la gardant d’un seul tenant. Chaque trait atteint un nouveau point ou ferme une nouvelle case. Donc traits = (points − 1) + cases. C’est la formule d’Euler."
    2: "**Tout but.** Chaque tour, sauf le dernier, finit par un trait qui ne gagne rien. Donc traits = (tours − 1) + (cases − doublés), que l’on veuille les cases ou non. Il en résulte que tours = points + doublés."
    3: "**Tout départ.** Chaque trait tracé d’avance, s’il ne ferme aucune case, retire un tour. Un bord a autant de traits que de points. Ces points s’annulent, et seuls restent ceux de l’intérieur."
  support: Posez d’abord les triangles avec des bâtonnets. Changez une règle à la fois, et dites-la avant chaque partie.
  slides:
    1:
      title: Ce qu’on sait
      text: "Les scores font le nombre de carrés.\nUne égalité demande un total pair.\n**Tours = points + doublés.**"
    2:
      title: Et si… ?
      text: "**A.** Le troisième côté gagne un triangle.\n**B.** Le bord est déjà tracé.\n**C.** Qui a le moins de carrés gagne."
    3:
      title: Ce qui reste vrai
      text: La règle des tours vaut pour **toute forme**, et **tout but**. Chaque trait tracé d’avance retire un tour.
  game:
    title: Une partie avec un bord
    start: Il y a 12 points, dont 2 seulement à l’intérieur. **Combien y aura-t-il de tours ?**
    end: 2 points intérieurs + 1 doublé = **3 tours**.
  tasks:
    1:
      title: Des triangles
      ask: Le troisième côté gagne un petit triangle. Jouez, et comptez. L’égalité est-elle possible ? A-t-on encore tours = points + doublés ?
      answer: "Il y a 9 triangles. C’est impair, donc pas d’égalité. La règle des tours tient aussi : tours = 10 + doublés."
    2:
      title: Un bord déjà tracé
      ask: Jouez, et comptez. La règle des tours tient-elle ? Sinon, corrigez-la.
      answer: "Ne compte que les points intérieurs : 1 en A, 2 en B et 4 en C. Alors **tours = points intérieurs + doublés**."
    3:
      title: Qui perd gagne
      ask: Il faut le moins de carrés. X commence. Rien n’oblige à en prendre s’il reste un autre trait. Qui est sûr de gagner avec un carré ? Avec deux ?
      answer: X, les deux fois. En A, O doit tracer le quatrième côté. En B et C, X commence au milieu et ne ferme rien, donc O prend tout.
    4:
      title: Invente un défi
      ask: Choisis tes règles. Dessine une partie où il reste 5 ou 6 traits, et pose une question. Résous-la, puis échangez.
      answer: Un bon défi a une réponse sûre, et une fausse piste. As-tu essayé tous les traits ? L’autre a-t-il trouvé une réponse de plus ?
    5:
      ask: X commence ici une partie de triangles. Elle a un doublé. Qui joue le dernier tour ? Pourquoi ?
      answer: 7 points + 1 doublé font 8 tours. X a les tours impairs, donc O joue le dernier.
  support-sheet:
    1:
      title: Quatre triangles
      ask: Le troisième côté gagne un petit triangle. Jouez à deux. Additionnez les scores. Que remarquez-vous ?
      answer: Ils font toujours 4, le nombre de triangles.
    2:
      title: Dans un cadre
      ask: Le bord est tracé, et X commence. Qui a le plus de carrés gagne. Qui va gagner ? Essaie chaque premier trait.
      answer: O gagne 4 à 0. Tout trait ouvre la boucle.
  stretch-sheet:
    1:
      title: Le triangle grandit
      ask: Complète le tableau. Comment les points et les triangles donnent-ils le nombre de traits ? Pourquoi ?
      answer: Traits = points + triangles − 1, comme avec les carrés. La preuve en donne la raison.
    2:
      title: Un demi-bord
      ask: Prédis les tours, puis joue. Trouve une règle pour des traits tracés d’avance.
      answer: A demande 5 + doublés, et B 7 + doublés. Chaque trait tracé d’avance retire un tour.

problems:
  no-lesson:
    what: Il n’y a pas de séance {lesson}.
    mend: Choisissez de 1 à {most}, par exemple 1,3.
  none-chosen:
    what: Aucune séance n’est choisie.
    mend: Choisissez-en au moins une, de 1 à {most}.

form:
  title: Des séances de classe
  summary: Six séances et trois recherches, chacune avec son déroulé, ses fiches pour les élèves et ses diapositives.
  options:
    host:
      label: Enseignant(e)
    lessons:
      label: Séances
      choices:
        1: "1 · Ferme un carré (de 5 à 7 ans)"
        2: "2 · Quels scores sont possibles ? (6 à 8)"
        3: "3 · Points, traits et carrés (8 à 11)"
        4: "4 · Traits sûrs et chaînes (7 à 10)"
        5: "5 · Offrir pour gagner (9 à 12)"
        6: "6 · Résous un petit jeu (10 à 14)"
        7: 7 · Des bandes (10 à 14)
        8: 8 · La règle des longues chaînes (11 à 14)
        9: 9 · Change les règles (11 à 14)
    roster:
      label: Liste de la classe, pour des fiches nominatives
    list-lang:
      label: Langue
    list-large-print:
      label: Gros caractères
