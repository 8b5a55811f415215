pairings: Rencontres
match-sheets: Feuilles de match
standings: Classement

player: Joueur
player-number: Joueur {number}
opponent: Adversaire
round: Ronde
round-number: Ronde {round}
match: Ronde {round}, table {table}
sits-out: Exempt pour cette ronde
find-table: Trouvez votre nom, puis votre table. Sa feuille dit qui débute.

result: "**Résultat du match**"
boxes: Carrés
points: Points
match-rule: "Le plus haut total de carrés gagne 2 points. À égalité, 1 point chacun."

total: Total
points-short: Pts
boxes-short: Carr.
place: Rang

scoring: "**À chaque ronde**, notez les points (victoire 2, nul 1, défaite 0) et les carrés."
bye: "**Être exempt** vaut une victoire et la moitié des carrés ({count})."
tie-break: "**Départage :** le total des carrés. Encore à égalité ? Rang partagé."

problems:
  players:
    what: Un tournoi demande au moins deux joueurs.
    mend: Ajoutez une liste de noms sous {--roster}, ou indiquez leur nombre sous {--count}.
  rounds:
    what: À {players} joueurs, tous se sont rencontrés après la ronde {rounds}.
    mend: N’en choisissez pas davantage.
  one-player:
    what: La liste compte une personne, et un tournoi en demande deux.
    mend: Ajoutez-y des noms.

form:
  title: Un tournoi sur papier
  summary: Qui rencontre qui, une feuille par match et un tableau de classement.
  options:
    roster:
      label: Joueurs
    count:
      label: Ou joueurs numérotés
    rounds:
      label: Rondes
      empty: Jusqu’à 5
    games:
      label: Parties par match
    seed:
      label: Tirage au sort
      empty: L’ordre de la liste
