name: Score sheet
game: Game {game}
total: Scores add up to **{count}**
mark: Mark
score: Score
starts: starts
grid: An empty grid to play on, of {grid}.
rules: Join two dots. Finish a box? Mark it and go again. Most boxes wins.
