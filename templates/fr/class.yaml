week: Semaine {week}
weeks:
  1: Semaine 1
  other: Semaines 1 à {count}
pupil-number: Élève {number}
percent: "{number}\u00a0%"

markbook:
  name: Carnet de notes
  week: S{week}
  before: Avant
  absent: abs.
  right: Justes
  left: départ
  next-level: Niveau suivant
  legend: "Cercle\u00a0: le niveau dès cette semaine. Tiret\u00a0: pas de fiche."
  hard: Ce que la classe trouve difficile
  by-kind:
    one: D’après une fiche dont chaque réponse est connue.
    other: D’après {count} fiches dont chaque réponse est connue.
  by-level: Une note seule ne dit pas quelles énigmes étaient fausses. Saisissez-les, et ce graphique montrera chaque type.
  wrong: "Erreurs\u00a0: {wrong} sur {tried}"

workbook:
  scores: Notes
  levels: Niveaux
  kinds: Types d’énigmes
  absent: absent
  right: Justes
  wrong: Erreurs
  tried: Essayées

report:
  name: Bilan
  names: Bilans
  intro: Notre classe résout des énigmes sur un jeu de papier et crayon, la pipopipette. Elles entraînent à compter, à anticiper et à justifier.
  headings:
    so-far: Jusqu’ici
    secure: Sait faire
    shaky: À travailler encore
    next: La suite
    home: Pour jouer à la maison
  sheets:
    0: Aucune fiche n’a encore été corrigée.
    one: Une fiche a été corrigée.
    other: "{count} fiches ont été corrigées."
  right: "Justes\u00a0: {score} sur {outOf}"
  week: "Semaine\u00a0{week}\u00a0:\u00a0{score}/{outOf}"
  next:
    first: Des énigmes pour apprendre à {stage}.
    same: D’autres énigmes pour apprendre à {stage}.
    up: Une étape de plus, avec des énigmes pour apprendre à {stage}.
    down: D’abord un peu d’entraînement, avec des énigmes pour apprendre à {stage}.
    more: D’autres énigmes des mêmes types.
  rules: Chacun à son tour relie deux points voisins, à l’horizontale ou à la verticale. Qui ferme un carré y écrit son initiale et rejoue. Qui a le plus de carrés gagne.

stages:
  1:
    name: Fermer et compter des carrés
    about: fermer et compter des carrés
  2:
    name: Prévoir le coup suivant
    about: prévoir le coup suivant
  3:
    name: Voir les chaînes de carrés
    about: voir les chaînes de carrés, et à choisir laquelle offrir
  4:
    name: Préparer la fin d’une partie
    about: préparer la fin d’une partie
  5:
    name: Trouver le coup gagnant
    about: trouver le coup gagnant
  6:
    name: Garder le contrôle d’une partie
    about: garder le contrôle d’une partie

kinds:
  finishes-box: Dire si un trait ferme un carré
  count-score: Compter les carrés de chaque joueur
  two-boxes: Trouver le trait qui gagne deux carrés d’un coup
  safe-line: Trouver un trait qui n’offre rien
  box-run: Compter les carrés à prendre d’affilée
  count-chains: Suivre chaque chaîne de carrés, et la compter
  open-chain: Choisir quelle chaîne offrir
  double-cross: Juger quand laisser deux carrés pour en gagner plus
  who-wins: Calculer le score final avant la fin de la partie
  winning-line: Trouver le trait qui gagne contre toute réponse
  leave-four: Juger quand laisser quatre carrés d’une boucle
  chain-or-loop: Choisir entre offrir une chaîne et offrir une boucle
  control: Prévoir qui devra ouvrir la première longue chaîne
  fork: Calculer le score final quand trois chaînes se rejoignent
  losing-line: Repérer un trait qui semble sûr, mais qui perd

form:
  title: Créer une classe
  summary: De nouvelles énigmes chaque semaine, au niveau de chaque élève, avec notes, corrigés et bilans au même endroit.
  options:
    title:
      label: Nom de la classe
      empty: Par exemple CM1
    max-level:
      label: Niveau maximal
      help: Personne ne monte plus haut.
    move-after:
      label: Bonnes semaines de suite pour monter

problems:
  needs-roster:
    what: Une classe a besoin de ses élèves.
    mend: Ajoutez une liste de noms.
  too-many:
    what: Une classe a {most} élèves au plus, départs compris.
    mend: Créez plusieurs classes.
  full:
    what: "La classe est pleine\u00a0: elle contient au plus {weeks} semaines ou {puzzles} énigmes."
    mend: Créez une nouvelle classe. Celle-ci peut encore être notée et imprimée.
  nobody:
    what: Tous les élèves ont quitté la classe.
    mend: Ajoutez d’abord un élève.
  no-week:
    what: Il n’y a pas de semaine {week}.
    mend: La dernière est la semaine {count}.
  no-pupil:
    what: Personne dans la classe ne s’appelle {name}.
    mend: Choisissez parmi {names}.
  unclear-pupil:
    what: "{name} peut désigner plusieurs élèves."
    mend: "Précisez\u00a0: {names}."
  no-name:
    what: Le nom est vide.
    mend: Saisissez le nom de l’élève.
  name-taken:
    what: La classe compte déjà {name}.
    mend: Pour un autre élève de ce nom, saisissez {other}.
  has-left:
    what: "{name} a quitté la classe."
    mend: Ajoutez ce nom de nouveau pour son retour.
  above-top:
    what: Le niveau {level} dépasse le niveau maximal de la classe, qui est {top}.
    mend: Choisissez un niveau plus bas, ou relevez le niveau maximal.
  held-at-top:
    what: "{name} commence au niveau maximal, {top}, bien que la liste en indique un plus élevé."
  no-sheet:
    what: "{name} n’a pas de fiche en semaine {week}."
    mend: Choisissez une autre semaine.
  no-sheet-number:
    what: Il n’y a pas de fiche {number}.
    mend: Les fiches vont de 1 à {last}.
  odd-sheet:
    what: La fiche {number} de la semaine {week} est la deuxième d’un élève, ou n’a pas autant d’énigmes que les autres.
  impossible:
    what: Cette note est impossible pour {name}, dont la fiche a {count} énigmes.
    mend: "Donnez une note de 0 à {count}, «\u00a0absent\u00a0», ou les numéros des énigmes fausses, de 1 à {count}."
  twice:
    what: "{name} figure deux fois."
    mend: Donnez une seule note à chaque élève.
  disagree:
    what: La note de {name} ne correspond pas aux énigmes de la colonne Wrong.
    mend: Corrigez l’une des deux cases, ou videz-la.
  lone-dash:
    what: "{name} n’a qu’un tiret dans la colonne Wrong, ce qui peut signifier un sans-faute ou aucune note."
    mend: Tapez 0 si tout est juste, ou videz la case.
  other-week:
    what: Ces notes sont celles de la semaine {written}, et non de la semaine {week}.
    mend: Choisissez cette semaine-là, ou un autre fichier.
  no-score-column:
    what: Aucune colonne n’a pour titre Score ou Wrong.
    mend: Remplissez le classeur de notes de la semaine, ou ajoutez ce titre.
  no-scores:
    what: Le fichier ne contient aucune note.
    mend: Remplissez sa colonne Score, puis enregistrez-le.
