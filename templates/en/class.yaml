# The class book: its markbook, and the report that goes home.
week: Week {week}
weeks:
  1: Week 1
  other: Weeks 1 to {count}
pupil-number: Pupil {number}
percent: "{number}%"

markbook:
  name: Markbook
  # These five stand in narrow columns.
  week: Wk {week}
  before: Before
  absent: abs.
  right: Right
  left: left
  next-level: Next level
  legend: "Ring: the level from that week on. Dash: no sheet."
  hard: What the class finds hard
  by-kind:
    one: From one sheet on which each answer is known.
    other: From {count} sheets on which each answer is known.
  by-level: A score alone does not say which puzzles were wrong. Enter those, and this chart shows each kind.
  wrong: "{wrong} of {tried} wrong"

# The tabs and headings of markbook.xlsx. A tab's name has 31 letters at most.
workbook:
  scores: Scores
  levels: Levels
  kinds: Kinds of puzzle
  absent: absent
  right: Right
  wrong: Wrong
  tried: Tried

# Families read this. It never needs a pronoun for the pupil.
report:
  name: Report
  names: Reports
  intro: Our class solves puzzles about the pencil game Dots and Boxes. They practise counting, thinking ahead and giving reasons.
  headings:
    so-far: So far
    secure: Can do
    shaky: Still practising
    next: What comes next
    home: Play at home
  sheets:
    0: No sheet has been marked yet.
    one: One sheet has been marked.
    other: "{count} sheets have been marked."
  right: "{score} of {outOf} right"
  week: "Week\u00a0{week}:\u00a0{score}/{outOf}"
  next:
    first: Puzzles about {stage}.
    same: More puzzles about {stage}.
    up: A step up, to puzzles about {stage}.
    down: Some practice first, with puzzles about {stage}.
    more: More puzzles of the same kinds.
  rules: Take turns to join two dots that are next to each other, across or down. If you finish a box, write your initial in it and go again. Most boxes wins.

# What each level is about: as a heading, and within a sentence.
stages:
  1:
    name: Making and counting boxes
    about: making and counting boxes
  2:
    name: Looking one move ahead
    about: looking one move ahead
  3:
    name: Seeing chains of boxes
    about: seeing chains of boxes, and choosing which to give away
  4:
    name: Planning the end of a game
    about: planning the end of a game
  5:
    name: Finding the winning move
    about: finding the winning move
  6:
    name: Keeping control of a game
    about: keeping control of a game

# What it means to get each kind of puzzle right.
kinds:
  finishes-box: Tell whether a line finishes a box
  count-score: Count each player’s boxes
  two-boxes: Find the line that wins two boxes at once
  safe-line: Find a line that gives nothing away
  box-run: Count the boxes that one turn can win
  count-chains: Follow each chain of boxes, and count it
  open-chain: Choose which chain to give away
  double-cross: Judge when to give up two boxes to win more
  who-wins: Work out the final score before the game ends
  winning-line: Find the line that wins against any reply
  leave-four: Judge when to give up four boxes of a loop
  chain-or-loop: Choose between giving away a chain and a loop
  control: Work out who must open the first long chain
  fork: Work out the final score where three chains meet
  losing-line: Spot a line that looks safe, but loses

# The studio's form. Options that are not here have worksheet's words.
form:
  title: Start a class
  summary: New puzzles each week at each pupil’s level, with marks, keys and reports kept in one place.
  options:
    title:
      label: Name of the class
      empty: Such as Year 4
    max-level:
      label: Top level
      help: Nobody moves above it.
    move-after:
      label: Good weeks running to move up

problems:
  needs-roster:
    what: A class needs its pupils.
    mend: Add a list of names.
  too-many:
    what: A class has {most} pupils at most, counting those who have left.
    mend: Make several classes.
  full:
    what: "The class is full: it holds {weeks} weeks or {puzzles} puzzles at most."
    mend: Start a new class. This one can still be marked and printed.
  nobody:
    what: Everyone has left the class.
    mend: Add a pupil first.
  no-week:
    what: There is no week {week}.
    mend: The last is week {count}.
  no-pupil:
    what: Nobody in the class is called {name}.
    mend: Choose from {names}.
  unclear-pupil:
    what: "{name} could be several pupils."
    mend: "Say which: {names}."
  no-name:
    what: The name is empty.
    mend: Type the pupil’s name.
  name-taken:
    what: The class already has {name}.
    mend: For a second pupil of that name, type {other}.
  has-left:
    what: "{name} has left the class."
    mend: Add them again to bring them back.
  above-top:
    what: Level {level} is above the class’s top level, which is {top}.
    mend: Choose a lower one, or raise the top level.
  held-at-top:
    what: "{name} starts at the top level, {top}, though the list gives a higher one."
  no-sheet:
    what: "{name} has no sheet in week {week}."
    mend: Choose another week.
  no-sheet-number:
    what: There is no sheet {number}.
    mend: The sheets run from 1 to {last}.
  odd-sheet:
    what: Sheet {number} of week {week} is a pupil’s second, or has another number of puzzles than the rest.
  impossible:
    what: That is no mark for {name}, whose sheet has {count} puzzles.
    mend: Give a score from 0 to {count}, “absent”, or the wrong puzzles’ numbers from 1 to {count}.
  twice:
    what: "{name} is given twice."
    mend: Give each pupil one mark.
  disagree:
    what: The score of {name} does not match the puzzles under Wrong.
    mend: Mend one of the two, or empty it.
  lone-dash:
    what: "{name} has only a dash under Wrong, which could mean full marks or no mark."
    mend: Type 0 if none was wrong, or empty the cell.
  other-week:
    what: These marks are for week {written}, and not for week {week}.
    mend: Choose that week, or another file.
  no-score-column:
    what: No column is headed Score or Wrong.
    mend: Fill in the week’s marks workbook, or add that heading.
  no-scores:
    what: The file has no scores.
    mend: Fill in its Score column, and save it.
