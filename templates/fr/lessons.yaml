# Model-written. The English files explain the placeholders.
files:
  plan: "Séance {number} : déroulé"
  sheet: "Séance {number} : fiche"
  slides: "Séance {number} : diapositives"
exit: Avant de partir
answer: Réponse

plan:
  ages: De {from} à {to} ans
  minutes: "{count} min"
  common-core: "Common Core (États-Unis) : {codes}"
  england:
    one: "Angleterre : Year {years}"
    other: "Angleterre : Years {years}"
  print: Une fiche par élève, recto verso. Projetez les diapositives, ou refaites leurs dessins au tableau. Chaque exercice a sa diapositive, suivie de sa réponse.
  headings:
    learn: Objectifs
    print: À imprimer
    steps: Déroulé
    questions: Questions et réponses attendues
    mistakes: Erreurs fréquentes
    support: Pour aider
    stretch: Pour aller plus loin
    answers: Corrigé de la fiche
    exit: Question de sortie
    background: Éclairage mathématique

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

box:
  title: Ferme un carré
  puzzle: Relie les points, un trait à la fois. **Qui fermera le plus de carrés ?**
  idea: Un carré a quatre côtés. Les élèves le vérifient à chaque tour, puis comptent et comparent leurs gains.
  learn: Compter les côtés d’un carré, et dire combien il en manque. Comparer deux quantités avec « plus », « moins » et « autant ».
  steps:
    1: "**Le carré.** Montrez la diapo 1. Chacun trace un carré en l’air, en comptant ses côtés."
    2: "**Contre la classe.** Donnez les règles (diapos 2 et 3), puis jouez sur 3 × 3 points. À chaque trait : « Est-ce un carré ? »"
    3: "**Exercices 1 à 3.** Lisez-les à voix haute. Les élèves touchent ce qu’ils comptent."
    4: "**À deux** (exercice 4). Chacun commence à son tour. Arrêtez-vous sur un carré fermé : qui joue, et pourquoi ?"
    5: "**Bilan.** Faites dire des scores : « 3, c’est plus que 1. » Posez la question de sortie."
  questions:
    1: "**Comment sais-tu que c’est un carré ?** Il a 4 côtés, et pas de trou."
    2: "**Qui gagne le carré ?** Celui qui trace le dernier côté, peu importe qui a tracé les autres."
    3: "**Qui en a le plus, sans compter ?** On associe chaque X à un O, et on regarde ce qui reste."
  mistakes:
    1: "**Des traits en biais ou trop longs.** Posez un doigt sur un point, et cherchez ses voisins."
    2: "**Oublier de rejouer.** Dites ensemble : « Carré ! Je rejoue. »"
  background: Un carré a 4 côtés égaux et des angles droits. La grille le garantit, et les élèves n’ont qu’à voir si la figure est fermée. Ils découvrent aussi un moyen de vérifier leur compte, car les scores doivent faire le total.
  support: Jouez avec des bâtonnets et des jetons. Montrez les traits possibles avant chaque tour.
  stretch: Un carré demande 4 traits. Combien au moins pour deux carrés ? (7, avec un côté commun.) Et pour trois en ligne ? (10.)
  slides:
    1:
      title: Comment jouer
      text: "**A.** À ton tour, relie deux points voisins, jamais en diagonale.\n**B.** Le quatrième côté gagne le carré. Marque-le, et rejoue !"
    2:
      title: Qui en a le plus ?
      text: "Quand tout est tracé, on compte les carrés.\nX en a **3**. O en a **1**.\nQui gagne ?"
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

scores:
  title: Quels scores sont possibles ?
  puzzle: Cette partie a fini à **4 contre 2**. Aurait-elle pu finir autrement ? Par une égalité ?
  idea: Tous les carrés sont gagnés, donc les scores partagent le total en deux. Une égalité demande deux parts égales, donc un total pair.
  learn: Trouver dans l’ordre toutes les décompositions d’un nombre. Distinguer pair et impair par le partage, et prévoir si l’égalité est possible.
  steps:
    1: "**Observer.** Montrez les diapos 1 et 2, et rappelez les règles. Quels scores avec 4 carrés ? Puis montrez la diapo 3."
    2: "**À deux** (exercice 1). Chaque binôme note ses scores au tableau. Qu’ont-ils en commun ?"
    3: "**Ranger.** Ordonnez les scores de la classe. Lesquels manquent ? L’exercice 2 complète la liste."
    4: "**Chercher l’égalité** (exercices 3 et 4). Triez les grilles : possible ou non. Nommez les totaux pairs et impairs."
    5: "**Bilan.** Complétez : « L’égalité n’est possible que si… » Posez la question de sortie."
  questions:
    1: "**Comment sais-tu que tu as tous les scores ?** X gagne un carré de plus à chaque fois, de zéro à tous."
    2: "**Je connais le score de X. Dois-je compter celui de O ?** Non, je retire celui de X du total."
    3: "**Pourquoi jamais d’égalité avec 9 carrés ?** On partage : 4 chacun, et il en reste 1, que quelqu’un gagne."
  mistakes:
    1: "**Oublier zéro.** Un joueur peut tout gagner. La diapo 3 le montre."
    2: "**Compter les points au lieu des carrés.** Posez un jeton par carré, et comptez les jetons."
  background: Les deux scores sont les parties d’un tout fixé. Les ranger montre qu’il n’en manque aucun, et c’est un premier pas vers la preuve. Un total pair permet l’égalité sans la garantir. Un total impair l’exclut, quelle que soit la partie.
  support: Restez à 4 carrés. Prenez des jetons à deux faces, et retournez-les un par un.
  stretch: Avec 9 carrés, de combien peut-on gagner ? (1, 3, 5, 7 ou 9.) Pourquoi jamais de 2 ? (Un carré qui change de camp fait varier l’écart de 2, donc l’écart reste impair.)
  slides:
    1:
      title: Chaque carré est gagné
      text: "X en a 3. O en a 1.\n**3 + 1 = 4**\nQuels autres scores font 4 ?"
    2:
      title: Toutes les façons de faire 4
      text: "**4 + 0,  3 + 1,  2 + 2,  1 + 3,  0 + 4**\nQu’est-ce qui change ? Où est l’égalité ?"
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
      ask: Compte les carrés. X peut-il en gagner autant que O ? Essaie.
      answer: Seulement en B, car 4 est pair. Il y a 3 carrés en A, et 9 en C. Ces nombres sont impairs, donc il reste un carré.
    4:
      title: Vérifie le score
      ask: "Kim a fini une partie sur cette grille. Elle dit : « J’ai gagné 5 à 3. » Comment sais-tu qu’elle a mal compté ?"
      answer: 5 + 3 = 8, mais la grille a 9 carrés. Les scores doivent faire 9.
    5:
      ask: Il y a 12 carrés. X en gagne 7. Et O ? Une autre partie sur cette grille pourrait-elle finir à égalité ?
      answer: "O en gagne 5, comme en A.\nOui : 12 est pair, et 6 + 6 = 12, comme en B."

counting:
  title: Points, traits et carrés
  puzzle: Combien de traits faut-il pour toute une partie ? Peux-tu le dire **sans les tracer ?**
  idea: Points, carrés et traits sont en rangées. Les voir ainsi mène du comptage à une règle pour toute grille.
  learn: Dénombrer un quadrillage en multipliant, et y voir une aire. Passer d’un tableau à une règle, et l’expliquer sur un dessin.
  steps:
    1: "**Combien ?** Montrez les diapos 1 et 2. Recueillez plusieurs façons de compter les traits avant la diapo 3."
    2: "**Tracer et compter** (exercice 1). En cas de désaccord, les voisins cherchent une méthode plus sûre."
    3: "**Prévoir** (exercice 2). Les élèves complètent le tableau, et vérifient une prévision par un dessin."
    4: "**Une règle** (exercices 3 et 4). Chacun teste la règle de l’autre sur une grille déjà comptée."
    5: "**Bilan.** Un élève montre sa règle sur un dessin. Posez la question de sortie."
  questions:
    1: "**Pourquoi une rangée a-t-elle un carré de moins que de points ?** Les carrés sont dans les intervalles, comme entre les doigts."
    2: "**Pourquoi pas 4 traits par carré ?** Les côtés communs seraient comptés deux fois."
    3: "**Ta règle marche-t-elle toujours ?** Il faut parler de rangées et d’intervalles. « Ça a marché » ne suffit pas."
  mistakes:
    1: "**Confondre points et carrés.** Dites les deux : « 4 points sur 3, 3 carrés sur 2. »"
    2: "**Doubler les traits horizontaux.** Cela ne vaut que pour une grille carrée. Voyez l’exercice 3."
  background: On peut compter les traits autrement. Prenez 4 côtés par carré, ajoutez les traits du bord, puis divisez par deux, car chaque trait a été compté deux fois. Sur 4 × 3 points, 24 + 10 = 34, dont la moitié est 17. Deux règles d’allure différente peuvent s’accorder sur toute grille.
  support: Tracez les traits horizontaux d’une couleur, les verticaux d’une autre. Additionnez rangée par rangée.
  stretch: Quelles grilles ont 12 carrés ? (2 × 13, 3 × 7 et 4 × 5 points.) Laquelle a le moins de traits ? (La plus carrée, car elles en ont 37, 32 et 31.)
  slides:
    1:
      title: Combien ?
      text: Voici **4 × 3 points**. Combien y aura-t-il de carrés ? De traits ? Comment as-tu compté ?
    2:
      title: En lignes, puis en colonnes
      text: "**A.** 3 rangées de 3 traits.  **B.** 4 colonnes de 2 traits.\nDonc 9 + 8 = **17 traits** forment les 6 carrés."
  tasks:
    1:
      title: Trace et compte
      ask: Trace tous les traits. Compte les points, les carrés et les traits.
      answer: "Points : 4, 9 et 16.\nCarrés : 1, 4 et 9.\nTraits : 4, 12 et 24."
    2:
      title: La grille grandit
      ask: Complète le tableau des grilles carrées. Que remarques-tu ?
      answer: Points et carrés donnent des nombres carrés. Les traits augmentent de 8, 12, 16, 20.
    3:
      title: Compte par rangées
      ask: Cette grille a 6 × 4 points. Multiplie pour trouver ses carrés, ses traits horizontaux et ses traits verticaux.
      answer: "Carrés : 5 × 3 = 15.\nTraits horizontaux : 5 × 4 = 20.\nVerticaux : 6 × 3 = 18. En tout, 38 traits."
    4:
      title: Une règle générale
      ask: Combien de carrés et de traits pour 10 × 8 points ? Ne les trace pas ! Écris une règle valable pour toute grille.
      answer: "9 × 7 = 63 carrés, et 72 + 70 = 142 traits.\nPour a × b points :\nCarrés : (a − 1) × (b − 1)\nTraits : (a − 1) × b + a × (b − 1)"
    5:
      ask: "Ali dit : « 7 × 7 points font 49 carrés. » Que lui réponds-tu ?"
      answer: Il compte les points. Une rangée de 7 points a 6 intervalles, donc il y a 6 × 6 = 36 carrés.

chains:
  title: Traits sûrs et chaînes
  puzzle: Un seul trait a offert **5 carrés !** Pouvais-tu le prévoir ?
  idea: Bien jouer, c’est prévoir la suite. Les élèves anticipent un coup, puis plusieurs, et justifient leurs choix.
  learn: Tester un coup avant de le jouer. Suivre une chaîne jusqu’au bout. Expliquer un choix par « Si je…, alors tu… ».
  steps:
    1: "**Anticiper.** Montrez les diapos 1 à 3. Un élève prend la chaîne, et la classe annonce chaque trait."
    2: "**Exercices 1 et 2.** On prévoit d’abord, on trace ensuite. Les voisins se mettent d’accord."
    3: "**Choisir son cadeau** (exercice 3). Votez pour la chaîne à ouvrir. Jouez les deux choix au tableau."
    4: "**À deux** (exercice 4). Quand il n’y a plus de trait sûr, on pose les crayons et on prédit qui gagnera."
    5: "**Bilan.** Qui a renoncé à un coup, et pourquoi ? Posez la question de sortie."
  questions:
    1: "**Comment vérifier un trait ?** On compte les côtés de chaque carré qu’il touche. Aucun ne doit en avoir 3."
    2: "**Pourquoi une chaîne tombe-t-elle en un tour ?** Fermer un carré donne son troisième côté au suivant, et on rejoue."
    3: "**Un trait sûr est-il toujours le meilleur ?** Non. Il n’offre rien, mais peut obliger à ouvrir une longue chaîne plus tard."
  mistakes:
    1: "**Ne vérifier qu’un carré.** Un trait intérieur en touche deux (exercice 1 C)."
    2: "**S’arrêter au virage.** Les chaînes tournent. Suivez le couloir du doigt."
  background: Les traits sûrs finissent toujours par manquer, et quelqu’un doit alors offrir des carrés. Ici, les élèves prennent tout ce qui est offert. Avec des chaînes séparées, le mieux est donc d’ouvrir la plus courte. La séance 5 présente un joueur qui rend des carrés. Contre lui, seul le trait du milieu convient dans l’exercice 3 B.
  support: Jouez sur 3 × 3 points. Posez un jeton « attention ! » dans chaque carré qui a deux côtés.
  stretch: Combien de traits sûrs peut-on tracer à la suite sur 3 × 3 points ? (8, tout autour. Les 4 carrés ne peuvent avoir que 2 côtés chacun.)
  slides:
    1:
      title: Le troisième côté
      text: "Après un troisième côté (A), l’autre peut gagner le carré (B).\nUn **trait sûr** ne fait aucun troisième côté."
    2:
      title: Une chaîne
      text: Dans une **chaîne**, chaque carré mène au suivant, comme un couloir. Le trait épais **ouvre** celle-ci. L’autre peut prendre les 5.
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

gift:
  title: Offrir pour gagner
  puzzle: Peut-on gagner plus de carrés **si on en offre ?**
  idea: Gagner le plus tout de suite n’est pas toujours gagner le plus à la fin. Les élèves comparent deux plans.
  learn: Suivre deux plans jusqu’au bout, et comparer leurs totaux. Lire dans un tableau où le meilleur plan change. Il faut connaître les chaînes (séance 4).
  steps:
    1: "**Voter.** Montrez les diapos 1 et 2 : qui prendrait les trois ? Puis l’autre plan, diapo 3, sans dire les scores."
    2: "**Essayer** (exercice 1). Les binômes jouent chaque plan. Revotez : qui a changé d’avis ?"
    3: "**Quand est-ce payant ?** (exercices 2 et 3). Chaque plan s’écrit comme une somme, puis on compare."
    4: "**À deux** (exercice 4). Avant les deux derniers carrés d’une chaîne, on annonce les deux totaux."
    5: "**Bilan.** Complétez : « Offres-en deux quand… » Posez la question de sortie."
  questions:
    1: "**Que se passe-t-il si tu prends tout ?** Je dois rejouer, donc j’ouvre la chaîne suivante."
    2: "**Que rapportent les deux carrés offerts ?** C’est l’autre qui doit m’ouvrir la chaîne suivante."
    3: "**Et s’il refuse le cadeau ?** Il ouvre quand même la chaîne, et je peux prendre aussi les deux carrés."
  mistakes:
    1: "**Tracer le trait du milieu.** Ce trait ferme un carré. Pour en offrir deux, on ferme l’autre bout."
    2: "**Toujours en offrir deux.** Cela coûte 2 carrés, donc on compte ce qui reste à gagner."
  background: C’est le double cadeau. Dans l’exercice 2, tout prendre rapporte 3 carrés quelle que soit la dernière chaîne, tandis que le cadeau rapporte 1 de plus que sa longueur. Une quantité qui grandit dépasse une quantité fixe. La ruse demande de la place, et ne rapporte jamais sur 3 × 3 points.
  support: Faites chaque chaîne avec des cubes. Déplacez-les vers le tas de X ou de O au fil du plan.
  stretch: Il y a 5 chaînes de 6 carrés, et X en ouvre une. Quel score si O en offre deux à chacune, sauf la dernière ? (X a 4 × 2 = 8, et O a 22.)
  slides:
    1:
      title: Que ferais-tu ?
      text: Tu es O. X a ouvert une chaîne de **3**. Une chaîne de **5** attend. Si tu prends les 3, que dois-tu faire ensuite ?
    2:
      title: Un autre plan
      text: "**A.** Prends un carré. Ferme l’autre bout, pour **en offrir deux**.\n**B.** X les prend, et doit rejouer."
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
      answer: Cela n’arrive pas à chaque partie. Cherche deux longues chaînes, de 3 carrés ou plus.
    5:
      ask: Tu es O. X a ouvert la dernière chaîne. Faut-il en offrir deux ? Pourquoi ?
      answer: Non, prends tout. Il ne reste aucune chaîne à gagner, donc le cadeau ne rapporte rien.

proof:
  title: Résous un petit jeu
  puzzle: Deux carrés, sept traits. X commence. Si personne ne se trompe, **qui gagne ?** Comment en être sûr ?
  idea: Jouer suggère une réponse, et une preuve tranche. La symétrie laisse si peu de cas qu’on peut tous les voir.
  learn: Classer des coups en familles par symétrie. Examiner tous les cas un à un. Distinguer une conjecture d’une preuve.
  steps:
    1: "**Conjecturer.** Montrez la diapo 1, et résolvez le jeu à un carré (diapo 2). Après l’exercice 1, notez les avis."
    2: "**Réduire le travail.** Montrez la diapo 3. Les élèves classent les premiers traits (exercice 2), et justifient."
    3: "**Un trait du bord** (exercice 3). L’un tente de sauver X, l’autre répond pour O. Manque-t-il un cas ?"
    4: "**Le trait du milieu** (exercice 4). Chaque binôme rédige sa preuve, et un autre y cherche une faille."
    5: "**Bilan.** Dessinez l’arbre des cas, et revenez aux avis. Posez la question de sortie."
  questions:
    1: "**Pourquoi l’exercice 3 couvre-t-il les deux familles du bord ?** X joue en haut et O sur le côté, ou l’inverse. Le dessin est le même."
    2: "**Trois cas y suffisent-ils ?** Il reste 5 traits à X. Les 3 bords du carré vide se valent, car ils ne touchent que lui."
    3: "**Faut-il essayer tous les coups de O ?** Pour prouver que O gagne, une bonne réponse à chaque coup de X suffit."
  mistakes:
    1: "**Prendre des exemples pour une preuve.** « Et si X avait joué ailleurs ? »"
    2: "**Se tromper de tour.** Qui gagne un carré doit rejouer."
  background: La preuve a deux moitiés. Commencer au bord perd, d’après l’exercice 3. Commencer au milieu donne l’égalité, d’après l’exercice 4, où les 6 réponses de O se valent. Personne ne peut donc forcer la victoire. Les ordinateurs résolvent ainsi de plus grandes grilles, en remontant depuis la fin de chaque cas.
  support: Comparez les premiers traits avec un calque ou un miroir. Jouez avec des bâtonnets, pour pouvoir revenir en arrière.
  stretch: Classez les 12 premiers traits sur 3 × 3 points. (8 au bord, 4 dedans.) Lesquels choisir ? (Une recherche complète montre qu’on gagne 3 à 1 au bord, et qu’on fait égalité dedans.)
  slides:
    1:
      title: Le plus petit jeu
      text: X, O, X, O. Un carré demande 4 traits, donc O trace le dernier. **O gagne, quoi que fasse X.** C’est une preuve !
    2:
      title: Pareil, dans un miroir
      text: Retourne A, et tu obtiens B. Ce qui marche pour l’un marche pour l’autre, donc **il suffit d’en vérifier un**.
  tasks:
    1:
      title: Joue et devine
      ask: X commence. Jouez quatre parties. Qui devrait gagner, selon toi ?
      answer: Toute hypothèse est un bon début. Nous allons la tester sur tous les cas.
    2:
      title: Classe les premiers traits
      ask: Quels dessins sont pareils si on les retourne ou les fait pivoter ?
      answer: "Il y a 3 familles : A, C, E et G ; puis B et F ; et D seul."
    3:
      title: X commence au bord
      ask: O répond au bord du même carré. Puis X trace le trait épais. Finis chaque cas. Comment O gagne-t-il ?
      answer: O gagne toujours 2 à 0. En A et B, O prend un carré, puis trace un trait sûr. En C, O trace un trait sûr, et X doit ouvrir les deux carrés.
    4:
      title: X commence au milieu
      ask: O doit jouer au bord. Puis X trace le trait épais. Finis chaque cas. Lequel X doit-il choisir, et pourquoi ?
      answer: En A, O gagne 2 à 0. En B, O doit offrir un carré, et X en rend un. X choisit donc B, et fait égalité, 1 à 1.
    5:
      ask: "Jo a gagné cinq parties en jouant O, et dit : « O peut toujours gagner. » A-t-elle raison ?"
      answer: Non. Cinq parties ne couvrent pas tous les cas. Si X commence au milieu et que personne ne se trompe, il y a égalité.

problems:
  no-lesson:
    what: Il n’y a pas de séance {lesson}.
    mend: Choisissez de 1 à {most}, par exemple 1,3.
  none-chosen:
    what: Aucune séance n’est choisie.
    mend: Choisissez-en au moins une, de 1 à {most}.

form:
  title: Des séances de classe
  summary: Six séances, chacune avec son déroulé, sa fiche pour les élèves et ses diapositives.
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
