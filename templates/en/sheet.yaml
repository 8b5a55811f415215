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
  differences: Subtraction within {most}
  times: Times tables up to {most} × {most}
  divisions: Division up to {product} ÷ {most}
  missing: Missing numbers
  fractions: Fractions of amounts
  mixed: Mixed practice
  own: Questions
  chosen:
    times:
      one: The {tables} times table
      other: The {tables} times tables
    divisions: Dividing by {tables}
    with-tables:
      one: "{name}: table {tables}"
      other: "{name}: tables {tables}"
  # With the signs that schools use. In a fraction, {a}/{b} is set with one number above the other.
  facts:
    sum: "{a} + {b}"
    difference: "{a} − {b}"
    product: "{a} × {b}"
    quotient: "{a} ÷ {b}"
    missing-term: "{a} + {b} = {c}"
    missing-factor: "{a} × {b} = {c}"
    fraction: "{a}/{b} of {c}"
  rule-numbers: Take turns joining two dots. Finish a box? Mark it, **score its number** and go again. The highest total wins.
  rule-facts: Take turns joining two dots. Finish a box? Mark it, **say the answer and score it**, then go again. The highest total wins.
  point-numbers: Take turns joining two dots. Finish a box? **Say its number**, mark it and go again. Most boxes wins.
  point-facts: Take turns joining two dots. Finish a box? **Say the answer**, mark it and go again. Most boxes wins.
  total: Scores add up to **{count}**
  score: Total
  add-up: Add up here
  grid: "A grid of {grid}. Row by row, the boxes hold: {list}."
  key: Answer key

boards:
  grid: A grid to play on, of {grid}.
  swedish:
    name: Swedish start
    rule: The border is already drawn.
  icelandic:
    name: Icelandic start
    rule: The left and bottom sides are already drawn.
  triangles:
    name: Triangles
    size:
      one: "{dots}\u00a0dots, {count}\u00a0triangle"
      other: "{dots}\u00a0dots, {count}\u00a0triangles"
    total: Scores add up to **{count}**
    rule: Join a dot to the next, across or on a slant. Draw a small triangle’s third side? Mark it and go again. Most triangles wins.

problems:
  empty-boxes:
    what: The boxes are empty.
    mend: Choose something to put in them.
  no-working:
    what: The grid leaves no room to add up.
    mend: For that, choose a smaller grid or larger paper.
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
  no-kind:
    what: There is no kind of fact called {name}.
    mend: "{suggestion}"
  no-table:
    what: "{name} is not a times table from 1 to {max}."
    mend: Give tables such as 6,7,9 or 2-5.
  tables-unused:
    what: Times tables are only for multiplication, division and missing numbers.
    mend: Choose one of those for the boxes, or choose no tables.
  facts-alone:
    what: Your own questions fill every box, so this cannot go with them.
    mend: Leave out one or the other.
  facts-in-triangles:
    what: A triangle has no room for a fact and an initial.
    mend: Choose squares, or leave the boxes empty.
  icelandic-triangles:
    what: A board of triangles has no left side for an Icelandic start.
    mend: Choose the Swedish start, or squares.
  tall-triangles:
    what: With {columns} dots across, a board of triangles has {most} rows at most.
    mend: Choose more dots across, or fewer down.
  nothing-to-draw:
    what: On so small a grid, the border leaves no line to draw.
    mend: Choose more dots.
  large-total:
    what: The first game’s scores add up to {total}.
    mend: For less adding up, score one point a box or choose a smaller grid.
  facts-taken:
    what:
      one: "{count} question was read: {first}."
      other: "{count} questions were read, from {first} to {last}."
  no-facts:
    what: The file has no questions.
    mend: Put a question and its answer on each row.
  no-question:
    what: Row {row} has no question.
    mend: Add one before its answer, or delete the row.
  no-answer:
    what: The question {question}, in row {row}, has no answer.
    mend: Put its answer in the next column, or delete the row.
  extra-cells:
    what: Row {row} has more cells than a question and an answer.
    mend: Head those two columns “Question” and “Answer”, and put quotation marks around a cell with a comma in it.
  changed-cell:
    what: A spreadsheet has turned what was typed in row {row} into {cell}.
    mend: Type it again, with an apostrophe before it, as in '3/4.
  long-question:
    what: "{question} is too long for its box."
    mend: Shorten it, or choose fewer dots or larger paper.
  wrong-answer:
    what: Row {row} gives {answer} for {question}, which is {worked}.
    mend: Correct the answer. If it is meant, add words to the question, as in “9 + 5 on a clock”.
  two-answers:
    what: Rows {first} and {second} give different answers to {question}.
    mend: Keep one of them.
  not-a-number:
    what: The answer {answer}, in row {row}, is not a plain number, so it cannot be added up.
    mend: Mend it, or score one point a box.
  left-out:
    what: "Row {row} is left out: {reason}."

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
    shape:
      label: Shape
      choices:
        squares: Squares
        triangles: Triangles
    start:
      label: Already drawn
      choices:
        empty: Nothing
        swedish: The border (Swedish)
        icelandic: Left and bottom (Icelandic)
    boxes:
      label: In the boxes
      choices:
        numbers: Numbers
        sums: Addition
        differences: Subtraction
        times: Times tables
        divisions: Division
        missing: Missing numbers
        fractions: Fractions of amounts
    times-tables:
      label: Which tables
      help: Such as 6, 7, 9 or 2-5.
      empty: All
    up-to:
      label: Up to
      help: The highest number, answer to a sum, or number to multiply by.
      empty: 10
    facts:
      label: Or your own questions
      help: A spreadsheet or text file, with a question and its answer on each row.
    score:
      label: A box scores
      choices:
        values: Its answer
        boxes: One point
    seed:
      action: New numbers
      help: The same seed fills the boxes in the same way. It is printed at the foot of each sheet.
    answers:
      label: Answer key
