start: Lancer le tournoi
round: Ronde {round} sur {rounds}
how: Saisissez les carrés d’un des joueurs, sur {boxes}. Ceux de l’autre suivent.
absent: Absent
sits-out: "{name} ne joue pas cette ronde."
awaited:
  0: Tous les résultats sont là.
  one: Encore {count} résultat
  other: Encore {count} résultats
next: Former la ronde {round}
finish: Terminer le tournoi
winner: "Première place\u00a0: {name}"
undo:
  round: Annuler la ronde {round}
  result: Annuler le résultat de la table {table}
  absent: "Annuler l’absence\u00a0: {name}"
  join: "Annuler l’ajout\u00a0: {name}"
  leave: "Annuler le retrait\u00a0: {name}"
  finish: Annuler la fin du tournoi

players: Joueurs et classement
newcomer: Nom d’un nouveau joueur
add: Ajouter
drop: Retirer
back: Réintégrer

wall: Affichage mural
find-table: Trouvez votre nom et votre table.
points: Rang, nom et points
no-event: Lancez un tournoi, et il s’affichera ici.
untitled: Un tournoi à {count}
