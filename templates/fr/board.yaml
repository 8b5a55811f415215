name: Plateau d’entraînement
needs-script: Cette page a besoin de JavaScript. Activez-le, ou ouvrez le fichier dans un autre navigateur.

views:
  label: Vue
  board: Plateau
  host: Animation
  both: Les deux

player: "{name} ({mark})"
unnamed: Joueur {number}
computer: Ordinateur
name-field: Nom du joueur {number}, qui joue {mark}

grid:
  keys: Les flèches passent d’un trait à l’autre. Entrée le trace.
  part: Ce n’est qu’une partie des {dots}.
  all: "Toute la grille : {dots}"
  zoom-out: Tout voir
  zoom-in: Agrandir
  across:
    open: "{from} à {to}, horizontal"
    drawn: "{from} à {to}, horizontal, tracé"
  down:
    open: "{from} à {to}, vertical"
    drawn: "{from} à {to}, vertical, tracé"

turn:
  starts: "{player} débute."
  next: "{player} joue."
  again: "{player} rejoue."
  thinking: "{player} réfléchit…"

result:
  win: "{player} gagne, {score}."
  draw: Match nul, {score}.
  tie: "{players} sont à égalité, {score}."

last-line: "{player} a tracé **{line}**."
why-again:
  1: Ce trait ferme un carré, donc on rejoue.
  other: Un trait, deux carrés ! Cela fait deux points, et un seul coup de plus.
last-box:
  1: Ce trait ferme le dernier carré.
  other: Un trait, deux carrés ! Cela fait deux points, et tous les carrés sont pris.
after-draw: Changez de premier joueur, et rejouez.
undo-note: « Annuler » ramène la partie précédente.
unsaved: Le stockage du navigateur est plein ou bloqué. La partie sera perdue à la fermeture de cet onglet.

stale:
  text: Bon retour ! Voici où vous en étiez la dernière fois.
  go-on: Continuer
  afresh: Repartir de zéro

actions:
  undo: Annuler
  hint: Conseil
  new-board: Nouvelle grille
  swap: Changer qui débute
  rules: Règles du jeu

hint:
  waiting: Recherche d’un bon trait…
  proven: "**{line}** est l’un des meilleurs traits."
  unproven: Essaie **{line}**. Rien ne prouve que c’est le meilleur.
  reasons:
    takes:
      1: Il ferme un carré.
      other: Il ferme deux carrés à la fois.
    safe: Il ne fait aucun troisième côté.
    declines: Il renonce aux derniers carrés de la série, pour garder la main.
    sacrifices:
      one: Il offre un carré, mais tout trait sûr coûte plus.
      other: Il offre {count} carrés, mais tout trait sûr coûte plus.
    opens:
      one: Aucun trait n’est sûr, et celui-ci n’offre qu’un carré.
      other: Aucun trait n’est sûr, et celui-ci offre {count} carrés.
  outlook:
    win: En jeu parfait, {player} gagne {score}.
    draw: En jeu parfait, c’est un match nul, {score}.

settings:
  size: Grille
  players: Joueurs
  opponent: Adversaire
  person: Une autre personne
  easy: Ordinateur facile
  medium: Ordinateur moyen
  strong: Ordinateur fort
  strong-note: Il joue parfaitement quand il peut calculer la fin de la partie. Sinon, il suit des règles simples.
  choose: Choisir
  initials: Afficher les initiales dans les carrés
  same-initials: Ces noms commencent par les deux mêmes lettres, donc les marques habituelles restent. Modifiez-en un.
  keep-names: Garder les noms sur cet appareil après la fermeture de la page

code:
  current: Le code de cette position est **{code}**
  field: Code d’une fiche d’énigmes
  open: Ouvrir
  mistyped: Ce code est incorrect. Compare-le à la fiche, caractère par caractère. Ta partie n’a pas changé.

host:
  ready: Quand vous voulez
  welcome: Vous n’avez jamais joué ? Cet écran présente le but, la préparation et les règles, puis les étapes ci-dessous.
  lead-in: Avant de jouer, {number} sur {steps}
  aim:
    title: Le but du jeu
    say: "**Dites** «\u00a0Chacun à son tour relie deux points. Qui trace le quatrième côté d’un carré le gagne et rejoue. Il faut en gagner le plus possible.\u00a0»"
    end: La partie s’arrête quand tous les carrés sont pris. À égalité, c’est un match nul.
  plan: Programme
  session-left:
    one: Encore {count} minute en tout
    other: Encore {count} minutes en tout
  parts: Étapes de la séance
  part: Étape {number} sur {parts}
  round: Manche {round}
  skipped: Sautée
  go-to: "Étape {number} : {title}"
  go-to-skipped: "Étape {number} : {title}, sautée"
  start: Commencer
  next: Suivante
  back: Retour
  repeat: Répéter
  skip: Sauter
  unskip: Rétablir
  undo: Annuler « {action} »
  restart: Recommencer
  set-board: Préparer le plateau
  timer:
    label: Temps restant
    start: Lancer le minuteur
    pause: Mettre en pause
    shorten: Une minute de moins
    lengthen: Une minute de plus
    sound: Sonner à la fin du temps
    dismiss: OK
    up: Le temps est écoulé. Continuez quand vous voulez.
  topics: Consulter
  close: Fermer
  download: Télécharger la fiche d’animation (PDF)
  file-name: fiche-animation
  rounds: "{count} manches de {minutes}"

form:
  title: Plateau d’entraînement
  summary: Pour jouer à l’écran, avec un guide pour animer.
