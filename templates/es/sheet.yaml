name: Hoja de juego
game: Partida {game}
total: Deben sumar **{count}**
mark: Marca
score: Total
starts: empieza
grid: Un tablero vacío para jugar, de {grid}.
rules: Une dos puntos. ¿Un cuadro? Vuelve a jugar. Gana quien tenga más.
