# Marking worksheets, and what can go wrong in making them.
teacher: "Teacher: {host}"
# Beside the box for how many answers were right.
score: Score
slides: Slides
puzzle: Puzzle {number}
table:
  pictures: The answer is the thick line. If several are thick, any one is right.

problems:
  seed:
    what: The seed is {seed}.
    mend: Keep it to make these sheets again.
  needs-seed:
    what: A reprint needs the seed of the first run.
    mend: It is at the foot of every sheet.
  no-sheet:
    what: There is no sheet for {name}.
    mend: "{suggestion}"
  no-type:
    what: There is no kind of puzzle called {name}.
    mend: "{suggestion}"
  mix-and-types:
    what: Both {--mix} and {--types} choose the kinds of puzzle.
    mend: Leave out one of them.
  types-for-all:
    what: Everyone gets the kinds of puzzle that you chose, whatever their level.
  slides-need-same:
    what: Slides show one set of puzzles, and these {sheets} sheets all differ.
    mend: Give everyone the same puzzles, or make one sheet.
  ran-short:
    what: The puzzles ran short, so some sheets have an uneven mix of kinds or answers.
    mend: Use a larger grid or fewer puzzles.
  too-wide:
    what: "The puzzles are too wide for this paper: their dots would be too close to draw between."
    mend: Use a smaller grid or larger paper, or turn it sideways.
  too-tall:
    what: A puzzle and its words do not fit on this paper.
    mend: Use a smaller grid or larger paper, or turn it upright.
  no-scores:
    what: The list’s Score column is empty.
    mend: Fill it in, and save the file.
  scores-unused:
    what: The list has scores.
    mend: With {--adapt}, levels follow them.
  no-room-for:
    what: The sheet for {name} cannot be made. {cause}
    mend: Use larger paper.
  repeats:
    what: This grid gave only {found} different puzzles for {places} places, so sheets repeat each other’s.
    mend: Use a larger grid.
  no-score-column:
    what: The list has no column headed Score for the levels to follow.
    mend: Add one, or switch off {--adapt}.
  nobody-moves:
    what: Nobody changes level.
  moves-up:
    what: "{name} (sheet {number}) scored {score} out of {outOf}, and moves up from level {from} to {to}."
  moves-down:
    what: "{name} (sheet {number}) scored {score} out of {outOf}, and moves down from level {from} to {to}."
  no-sheet-number:
    what: There is no sheet {name}.
    mend: The sheets run from 1 to {last}.
  bad-score:
    what: The score of {name}, {cell}, cannot be read.
    mend: Give the number of right answers, or “absent”, or leave it empty.
  date-score:
    what: The score of {name}, {cell}, is a date, which a spreadsheet may have made of more than one score.
    mend: Type the number of right answers again, alone.
  bare-share:
    what: The score of {name}, {cell}, may be a percentage, which cannot be told from an .xls file.
    mend: Save the file as .xlsx.
  high-score:
    what: The score of {name}, {cell}, is more than the {outOf} that it is out of.
    mend: Mend it, or what it is out of.
  bad-out-of:
    what: For {name}, “Out of” is {cell}, and not a number above 0.
    mend: Give the number of puzzles.
  bad-language:
    what: There are no sheets in the language of {name}, {cell}.
    mend: Choose one of {known}, or leave it empty.
  home-language:
    what: There are no sheets in the language of {name}, {cell}, so theirs is in the class’s.
    mend: The languages are {known}.
  bad-large-print:
    what: For {name}, “Large print” is {cell}, which is neither yes nor no.
    mend: Write yes, or leave it empty.
  share-score:
    what: The score of {name}, {cell}, may be a percentage that has lost its sign.
    mend: Write the scores with %, or as numbers of right answers.
