# Marking worksheets, and what can go wrong in making them.
teacher: "Teacher: {host}"
# Beside the box for how many answers were right.
score: Score
slides: Slides
puzzle: Puzzle {number}
table:
  lines: "**b2-c2** is the line from dot b2 to dot c2: letters go across, and numbers go down. Where several lines are listed, any one is right."

# In the studio: who changes level by their score.
moves:
  heading: "Next week"
  up: "{name}: up from level {from} to {to}"
  down: "{name}: down from level {from} to {to}"
  nobody: "Nobody changes level."
  start: "Start next week"
  help: "This puts the new levels in the list, clears the scores and deals new puzzles."
  done: "The list is ready for next week."

problems:
  seed: "The seed is {seed}. Keep it to make these sheets again."
  needs-seed: "A reprint needs the seed of the first run. It is at the foot of every sheet."
  no-sheet: "There is no sheet for “{name}”. Give a name from the class list, or a sheet’s number."
  no-type: "There is no kind of puzzle called “{name}”. Choose from the list."
  mix-and-types: "Choose either a revision sheet or your own kinds of puzzle."
  types-for-all: "Everyone gets the kinds of puzzle that you chose, whatever their level."
  slides-need-same: "Slides show one set of puzzles. Give everyone the same puzzles, or make one sheet."
  ran-short: "There are too few different puzzles, so some sheets are uneven or alike. Use a larger grid or fewer puzzles."
  too-wide:
    what: "The puzzles are too wide for this paper: their dots would be too close to draw between."
    mend: Use a smaller grid or larger paper, or turn it sideways.
  too-tall:
    what: A puzzle and its words do not fit on this paper.
    mend: Use a smaller grid or larger paper, or turn it upright.
  no-scores: "The list has no scores. Type them beside the names, or switch this off."
  scores-unused: "The list has scores. Levels can follow them."
  bad-score: "The score of {name} cannot be read. Type a number, or “absent”, or leave it empty."
  high-score: "The score of {name} is more than {outOf}. Mend it, or what it is out of."
  bad-out-of: "For {name}, “Out of” must be the number of puzzles."
  bad-level: "The row of {name} cannot be read. Give a level from 1 to 6."
  bad-language: "There are no sheets in the language of {name}. Choose another in the list."
  bad-large-print: "Say in the list whether {name} needs large print."
