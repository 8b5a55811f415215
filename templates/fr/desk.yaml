start: Lancer le tournoi
round: Ronde {round} sur {rounds}
absent: Absent
awaited:
  0: Tous les résultats sont là.
  one: Encore {count} résultat
  other: Encore {count} résultats
next: Former la ronde {round}
finish: Terminer le tournoi
winner: "Première place\u00a0: {name}"
undo:
  check-in: Annuler le pointage
  final: Annuler le début de la finale
  play-off: Annuler le barrage
  clear: Annuler l’effacement de la table {table}
  present: "Annuler la présence : {name}"
  swap: "Annuler l’échange : {name}"
  seat: Annuler la nouvelle table
  rename: "Annuler la correction : {name}"
  rounds: Annuler le nombre de rondes
  round: Annuler la ronde {round}
  result: Annuler le résultat de la table {table}
  absent: "Annuler l’absence\u00a0: {name}"
  join: "Annuler l’ajout\u00a0: {name}"
  leave: "Annuler le retrait\u00a0: {name}"
  finish: Annuler la fin du tournoi

newcomer: Nom d’un nouveau joueur
add: Ajouter
drop: Retirer
back: Réintégrer

wall: Affichage mural
find-table: Trouvez votre nom et votre table.
points: Rang, nom et points
no-event: Lancez un tournoi, et il s’affichera ici.
untitled: Un tournoi à {count}

how: Saisissez les carrés de chaque joueur, sur {boxes}, avec Entrée après chaque nombre. Le second est déjà rempli. Choisissez un nom pour le corriger, le déplacer ou le retirer.
go-to: Aller à la table
boxes-of: Carrés de {name}
enter: Valider
enter-unfinished: Arrêté par le temps
is-unfinished: Arrêté par le temps
won-decider: "{name} gagne le départage"
discard: Abandonner
drop-no-show: Ne viendra pas ? Retirer {name}
no-table: Sans table
waits: Attend
no-game: "Ces joueurs n’ont pas de match : {names}."
seat: Les faire jouer ensemble
seat-pair: Faire jouer {first} contre {second}
correcting: Vous corrigez la ronde {round}.
back-to: Revenir à la ronde {round}
print-round: Imprimer la ronde {round}
print-certificates: Imprimer les diplômes
ending: Rondes et finale
rounds:
  one: "{count} ronde en tout"
  other: "{count} rondes en tout"
final: Finale des {top} premiers
finish-now: Terminer après cette ronde
shared-first: "La première place est partagée : {names}."
play-off: Jouer un barrage

name: Nom
rename: Corriger
swap-with: Échanger sa place avec
swap: Échanger
close: Fermer
plays-now: "{name} joue tout de suite, à la table {table}."
plays-next: "{name} joue dès la prochaine ronde."
away: Absents au pointage
check-in: Pointage
check-in-help: Cochez les présents. La ronde 1 peut être refaite jusqu’à son premier score.
untick-all: Tout décocher
unticked: Tout est décoché.
draw:
  one: Former la ronde 1 avec {count} joueur
  other: Former la ronde 1 avec {count} joueurs

piece: Document
results-files: "Résultats : page web et tableur"
short-names: Prénoms et initiales seulement
full-names: Les deux fichiers contiennent les noms complets des joueurs.

hold: Figer
full-screen: Plein écran

tabs:
  name: Le tournoi
  results: Résultats
  players: Joueurs
  paper: Imprimés

clock:
  name: Temps restant dans la ronde
  run: Faire tourner le chrono
  length: Durée d’une ronde
  minutes: "{count} min"
  reset: À zéro
  was-reset: Le chrono est remis à zéro.
  over: Fin
problems:
  unentered:
    what: La saisie de la table {table}, à la ronde {round}, n’est pas validée.
    mend: Corrigez-la, ou abandonnez-la.
