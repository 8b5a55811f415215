name: Score sheet
session: Session sheet
game: Game {game}
part: "Part {number}: {title}"
extra: Extra game
total: Scores add up to **{count}**
mark: Mark
score: Score
starts: starts
grid: An empty grid to play on, of {grid}.
rules: Join two dots. Finish a box? Mark it and go again. Most boxes wins.

arithmetic:
  numbers: Numbers up to {most}
  sums: Sums up to {most}
  times: Times tables up to {most}
  rule-numbers: Take turns joining two dots. Finish a box? Mark it, **score its number** and go again. The highest total wins.
  rule-facts: Take turns joining two dots. Finish a box? Mark it, **say the answer and score it**, then go again. The highest total wins.
  total: Scores add up to **{count}**
  score: Total
  add-up: Add up here
  grid: "A grid of {grid}. Row by row, the boxes hold: {list}."
  key: Answer key

problems:
  empty-boxes:
    what: The boxes are empty.
    mend: Choose numbers, sums or times tables for them.
  no-working: The grid leaves no room to add up. For that, choose a smaller grid or larger paper.
  too-tight:
    what:
      one: "A grid of {columns} × {rows} dots does not fit on {paper}: {why}."
      other: "{count} grids of {columns} × {rows} dots do not fit on {paper}: {why}."
    mend: Use larger {--paper}.
  too-many-names:
    what: There are {names} names for {players} players.
    mend: Give one name for each player.
  dots-too-close: the dots would be {apart} mm apart ({least} mm at least)
  scores-fill-it: the names and scores leave no room

# The studio's form.
form:
  title: Score sheets
  summary: Grids to play on, in any size.
  options:
    per-page:
      label: Grids on a page
      empty: As many as fit
    pages:
      label: Pages
    players:
      empty: 2
    boxes:
      label: In the boxes
      choices:
        empty: Nothing
        numbers: Numbers
        sums: Sums
        times: Times tables
    up-to:
      label: Up to
      help: The highest number, answer to a sum, or times table.
      empty: 10
    seed:
      action: New numbers
      help: The same seed fills the boxes in the same way. It is printed at the foot of each sheet.
    answers:
      label: Answer key
