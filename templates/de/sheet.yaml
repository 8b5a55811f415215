name: Spielbogen
game: Spiel {game}
total: Zusammen **{count}** Kästchen
mark: Zeichen
score: Anzahl
starts: beginnt
grid: "Ein leeres Spielfeld: {grid}."
rules: Zwei Punkte verbinden. Kästchen zu? Noch einmal! Die meisten gewinnen.
