# Puzzle sheets and their key. Children read the questions and hints, so keep them short.
name: Puzzles
title: Dots and Boxes puzzles
sheet: Sheet
sheet-number: Sheet {number}
seed: Seed {seed}
# At the foot of a sheet, of the small code under each puzzle.
codes: Codes open the puzzles on the practice board.
example: Example
yes: "Yes"
no: "No"
# The labels beside a box and a line for the answer.
boxes: boxes
chains: "Lengths:"
score: "X:\u00a0{x}, O:\u00a0{o}"
to-move: "**{mark} to move**"
so-far: X has {x}, O has {o}
no-score: No boxes won yet
# A score of 0, which as a digit would look like the player O.
zero: none

# Beside a place to mark, and on the key.
choices:
  take-all: Take them
  leave-two: Leave two
  take-four: Take them
  leave-four: Leave four
  keep-loop: Chain of 3
  open-loop: Loop

# `topic` names the type on the key. An example's picture shows its answer.
types:
  finishes-box:
    topic: Does it finish a box?
    question: Does the dashed line finish a box?
    hint: A box needs four sides. Mark yes or no.
    example: "Yes! It is the fourth side of\u00a0a\u00a0box."
    look: The dashed line is a side of each box marked “#”.
    count: Count the sides of each, with the dashed one. Are there four?
  count-score:
    topic: Count the boxes
    question: How many boxes does each player have?
    hint: Count for X, then for O. Only boxes with four sides count.
    example: X has {x}. O has {o}.
    look: Look only at boxes with a letter inside.
    count: Touch each X as you count it. Then do the same for O.
  two-boxes:
    topic: Win two boxes
    question: Draw the line that wins two boxes.
    hint: One line can finish two boxes at once.
    example: The thick line wins two.
    look: Each box marked “#” has three sides. Find its gap.
    count: For each gap, count the boxes that a line there would finish.
  safe-line:
    topic: Give nothing away
    question: Draw a line that gives nothing away.
    hint: Do not draw the third side of a box.
    example: The thick line is safe.
    look: The boxes marked “#” have two sides already.
    count: Try a line. Count the sides of each box beside it. Has any got three?
  box-run:
    topic: Boxes in one turn
    question: How many boxes can you take this turn?
    hint: Each box lets you go again.
    example: "You can take {count}\u00a0boxes."
    look: Start at the box marked “#”. It has three sides.
    count: Finish it. Can you finish the next one now? Count until you cannot.
  count-chains:
    topic: Chain lengths, in any order
    question: How long is each chain?
    hint: A chain is like a corridor. Follow each one, and count its empty boxes.
    example: One chain has {first} boxes. The other has {second}.
    look: A chain starts at each box marked “#”.
    count: Walk from there through the gaps to the other end. Count each box on the way.
  open-chain:
    topic: Which chain to open
    question: Which chain should you open?
    hint: The other player takes it, even a lone box. Draw one line. Cut a chain of two in the middle.
    example: Give away the chain of {boxes}, and keep the longer one.
    look: A chain starts at each box marked “#”.
    count: Count the boxes in each chain. How many would each one give away?
  double-cross:
    topic: Take them all, or leave two?
    question: Take them all, or leave two?
    hint: Whoever takes the two boxes marked “?” must open the next chain. Which way wins you more boxes in the end? Mark it, and draw your next line.
    example: "{mover} draws the thick line, to hand back two boxes. {other} takes them, and must open the chain of 3 for {mover}."
    look: Look past the boxes marked “?”. Another chain starts at each “#”.
    count: "Count your boxes to the end twice: if you open the next chain, and if the other player must."
  who-wins:
    topic: Final score
    question: Both play well. What is the final score?
    hint: Give away chains of 1 or 2 first. Hand back two boxes of each longer chain but the last. Count the boxes already won too.
    example: "{mover} gives away the chain of {first}. Then {other} must give away the chain of {second}. It ends {answer}."
    look: A chain starts at each “#”. Write its length in it.
    count: Play them from the shortest up. Add each player’s boxes to those already won.
  winning-line:
    topic: The winning line
    question: Find the line that wins.
    hint: Draw a line that wins, however well the other player replies. Who will have to open the long chains, of 3 or more boxes?
    example: "{mover} makes two long chains, so that {other} must open one, and wins {best} to {theirs}."
    look: The boxes marked “#” are in no chain yet. They decide which chains there will be.
    count: Try a line, even one that gives boxes away. Count the turns until someone must open a long chain.
  leave-four:
    topic: Take the loop, or leave four?
    question: Take the loop, or leave four?
    hint: A loop is a ring of boxes. Whoever takes its last four, marked “?”, must open next. Mark the better choice, and draw your next line.
    example: "{mover} cuts the four into two pairs. By taking them, {mover} would end with only {otherwise}."
    look: Look past the boxes marked “?”. Another chain starts at each “#”.
    count: Count what you win from those chains if you open first, and if the other player must. Is the difference over four?
  chain-or-loop:
    topic: Chain or loop?
    question: Open a chain, or the loop?
    hint: To make you open again, the taker hands back two boxes of a chain, but four of a loop. Mark the better, and open it.
    example: "{mover} opens the loop. By opening the shorter chain, {mover} would end with only {otherwise}."
    look: Each “#” is in a chain, or in the loop. Write down their lengths.
    count: Play to the end both ways. Each time, count the boxes that are handed back to you too.
  control:
    topic: Must X open the first long chain?
    question: Must X open the first long chain?
    hint: Long means 3 boxes or more. Both players put it off while they can, and take every box they are given.
    example: "**{answer}.** There are {moves} waiting moves, and {mover} makes the first. Then {opener} must open."
    look: Safe lines are sides of the boxes marked “#”. Look for short chains too.
    count: Draw safe lines and give away short chains, in turns. Count those moves. Whose turn is next?
  fork:
    topic: Final score, with a fork
    question: Find the final score, with best play.
    hint: Three chains meet at a fork. When one is taken, the other two join up. Count the boxes already won too.
    example: One chain is given away, and the other two join. It ends {answer}.
    look: The box marked “#” is the fork. Follow each of its three chains.
    count: Try giving away each short chain first. Count the chains that are left, and play them out.
  losing-line:
    topic: The line that loses
    question: Find a safe line that loses.
    hint: A safe line makes no third side. Most of them win here. Draw one that throws the win away.
    example: The thick line loses. Any other safe line would win for {mover}.
    look: Safe lines are sides of the boxes marked “#”. Find them all.
    count: After each one, count the turns until someone must open a long chain. Who is it?

key:
  name: Answer key
  level: Level {level}
  entry: "**{number}.** {topic}"
  lines:
    1: The thick line
    2: Either thick line
    other: Any one thick line
  take-all: Take them
  leave-two: Leave two
  legend: A number is a chain’s length, and dashed lines are drawn later. A sum starts with any boxes already won.
  continued: continued

# For the teacher to say aloud. {left} is the boxes still to be won, {mover} is to move and {other} is not;
# {x}, {o} and {best} to {theirs} are scores.
reasons:
  fourth-side:
    1: It is the fourth side of a box.
    other: It is the fourth side of two boxes at once.
  third-side: It is only the third side, and a box needs four.
  too-few-sides:
    1: It is only the first side, and a box needs four.
    other: It is only the second side, and a box needs four.
  count-marks: Count the boxes with an X, then those with an O.
  three-sides-trap:
    1: The box with only three sides belongs to nobody yet.
    other: The {count} boxes with only three sides belong to nobody yet.
  shared-side: It is the fourth side of the two boxes beside it. No other line wins more than one.
  no-third-side: Any other line makes a third side, and the other player takes that box.
  run-of-boxes: Each box gives the next its third side, until the run stops at {count}.
  follow-chains: There are {chains} corridors, with {sum} = {boxes} boxes in all.
  shortest-chain: The other player takes what you open. This chain gives away only {boxes}. Any other gives away at least {next}.
  shortest-in-middle: "Give away 2, not {next} or more. Cut it in the middle: from an end, the other player could leave you both boxes, and you would have to open again."
  leave-two: "{other} takes the two, and must open the next chain. That is worth more to {mover} than two boxes."
  take-all: "{mover} takes the two, and opens the shortest chain. Here it does not pay to make {other} open it."
  one-long-chain: Short chains go first. Then {opener} must open the long one, and {taker} takes all {boxes}.
  long-chains: "{opener} must open. {taker} hands back two boxes from every chain but the last."
  short-then-long: Short chains go first. {taker} takes the long ones, handing back two boxes to keep control.
  wins-quietly: "{mover} gives nothing away yet, and wins {best} to {theirs}."
  wins-by-gift:
    one: "{mover} gives up a box now, and wins {best} to {theirs}."
    other: "{mover} gives up {count} boxes now, and wins {best} to {theirs}."
  leave-four: "Leaving four makes {other} open next. {mover} ends with {best}; by taking them, only {otherwise}."
  take-four: "Four boxes are too many to pay. {mover} ends with {best}; by leaving them, only {otherwise}."
  open-loop: "{mover} opens the loop and ends with {best}; by opening a chain, {otherwise} at most."
  keep-loop: "{mover} opens the chain of {boxes} boxes and ends with {best}; in any other way, {otherwise} at most."
  waiting-moves: "However they play, there are just {moves} waiting moves, such as the dashed ones: safe lines, or gifts of a short chain. {mover} makes the first, so {opener} runs out and must open a long chain."
  throws-win: "It is safe, but {other} then wins. Only a thick line does that, of the {safe} safe ones."
  chains-join: Once a chain at the fork is taken, the other two join up. The score counts any boxes already won.

# The game that follows an answer. Its chains are numbered on the picture, in the order in which they are taken.

# Pictures in words, for a screen reader.
picture:
  grid: A grid of {columns} by {rows} dots, with a1 at the top left and b1 to its right.
  drawn: "Lines: {list}."
  marked: "Boxes marked {mark}, by top left dot: {list}."
  dashed: "Dashed: {list}."
  heavy: "Thick: {list}."
  again: The same position.

# A game played out, a sentence a turn. {giver} draws a line, and {taker} is offered {count} boxes by it.
story:
  headings:
    answer: How it goes
    taking: Why not take them?
    leaving: Why not leave them?
    taking-all: Why not take the whole chain?
    a-safe-line: Why not a safe line?
    another-safe-line: Why not another safe line?
    the-loop: Why not the loop?
    the-chain: Why not the chain of 3?
    another-start: Why not start here?
    winning-instead: And after another safe line?
  thick: "{giver} draws the thick line."
  safe: "{giver} draws a safe line (dashed)."
  takes: "{taker} takes the {count} boxes marked\u00a0“?”."
  leaves: "{taker} leaves {giver} the {count} boxes marked\u00a0“?”."
  chain-taken:
    1: "{giver} gives {taker} one box."
    other: "{giver} gives {taker} the chain of {count}."
  chain-shared: "{giver} opens the chain of {count}. {taker}\u00a0takes\u00a0{take}, and hands back {back}."
  chain-returned: "{giver} opens the chain of {count} at an end. {taker}\u00a0hands back both boxes."
  loop-taken: "{giver} gives {taker} the loop of {count}."
  loop-shared: "{giver} opens the loop of {count}. {taker}\u00a0takes\u00a0{take}, and hands back {back}."
  loop-returned: "{giver} opens the loop of {count}. {taker}\u00a0hands back all {back}."
  sum: "{mark} ends with {sum}."
  wins: So {mark} wins.
  draw: So it is only a draw.
  fewer: That is {count} fewer for {mark}.

# The page of hints. Each type's two steps are its `look` and `count`, and "#" marks where to look.
hints:
  name: Hints
  advice: Stuck? Try step 1. Cover step 2 until you need it.
  look: "Step 1: look"
  count: "Step 2: count"

# For a form: what is wrong, and what to do.
problems:
  grid-too-large:
    what: A grid of {columns} × {rows} dots is too large for puzzles of this kind.
    mend: Use {boxes} boxes at most, as {dots} dots have, or leave {--dots} empty.
  grid-too-small:
    what: A grid of {columns} × {rows} dots is too small or too narrow for these puzzles.
    mend: Use {dots} dots or more, or leave {--dots} empty.
  too-few:
    what: A sheet needs {wanted} different puzzles, and the grid gave only {found}.
    mend: Ask for {found} or fewer, or choose a larger grid.
  none-left:
    what: This grid has no new puzzles left to give.
    mend: Choose a larger grid with {--dots}.
  not-a-puzzle:
    what: The position {code} is not a puzzle of the kind {type}.
    mend: The file has been changed. Use an earlier copy of it.

# The studio's form.
form:
  title: Worksheets for a class
  summary: Different puzzles for each pupil, at their own level, and a key that is never wrong.
  options:
    roster:
      label: Class list
    list-level:
      label: Level
    list-score:
      label: Score
    list-out-of:
      label: Out of
    list-lang:
      label: Language
    list-large-print:
      label: Large print
    host:
      label: Teacher
    count:
      label: Or sheets with no name
      empty: 1
    level:
      label: Level
      help: For everyone who has no level on the list.
      choices:
        1: "1 · From age 5: make a box"
        2: "2 · From 6: safe lines"
        3: "3 · From 8: chains"
        4: "4 · From 10: endgames"
        5: "5 · Teens and adults: winning lines"
        6: "6 · Keen players: control"
    types:
      label: Kinds of puzzle, in place of the level’s
    puzzles:
      label: Puzzles on each sheet
    dots:
      empty: One to suit each puzzle
    spares:
      label: Spare sheets
    seed:
      help: The same seed gives the same puzzles. It is printed at the foot of each sheet.
    only:
      label: Reprint one sheet
      empty: A pupil’s name, or a sheet’s number
    split:
      label: A file for each pupil
    duplex:
      label: Printing on both sides
    mix:
      label: "Revision: mix all levels up to this one"
    same:
      label: The same puzzles for everyone at one level
    key:
      label: Answer key
      choices:
        full: Every answer, with its reason
        table: A table for quick marking
    slides:
      label: Slides, to talk the puzzles through
    adapt:
      label: Levels follow the scores in the list
    marks:
      label: A spreadsheet for the scores
    levels:
      label: What the list’s named levels mean
      empty: Support=1,Core=2
    hints:
      label: Hints, in two steps
    bilingual:
      label: Add the class’s language to a pupil’s own
      help: So that an adult can help with a sheet in another language.
