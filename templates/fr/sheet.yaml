name: Feuille de jeu
game: Partie {game}
total: "Total des scores : **{count}**"
mark: Signe
score: Score
starts: débute
grid: "Une grille vide pour jouer : {grid}."
rules: Reliez deux points. Un carré ? Rejouez. Le plus de carrés gagne.
