# Puzzle sheets and their key. Children read the questions and hints, so keep them short.
name: Puzzles
title: Dots and Boxes puzzles
sheet: Sheet
sheet-number: Sheet {number}
seed: Seed {seed}
example: Example
yes: "Yes"
no: "No"
# The labels beside a box and a line for the answer.
boxes: boxes
chains: "Lengths:"
score: "X:\u00a0{x}, O:\u00a0{o}"
to-move: "**{mark} to move**"
so-far: X has {x}, O has {o}

# `topic` names the type on the key. An example's picture shows its answer.
types:
  finishes-box:
    topic: Does it finish a box?
    question: Does the dashed line finish a box?
    hint: A box needs four sides. Tick yes or no.
    example: Yes! It is the fourth side of a box.
  count-score:
    topic: Count the boxes
    question: How many boxes does each player have?
    hint: Count for X, then for O. Only boxes with four sides count.
    example: X has {x} and O has {o}.
  two-boxes:
    topic: Win two boxes
    question: Draw the line that wins two boxes.
    hint: One line can finish two boxes at once.
    example: The thick line wins two.
  safe-line:
    topic: Give nothing away
    question: Draw a line that gives nothing away.
    hint: Do not draw the third side of a box.
    example: The thick line is safe.
  box-run:
    topic: Boxes in one turn
    question: How many boxes can you take this turn?
    hint: Each box lets you go again.
    example: You can take {count}.
  count-chains:
    topic: Chain lengths, in any order
    question: How long is each chain?
    hint: A chain is like a corridor. Follow each one, and count its empty boxes.
    example: One chain has {first} boxes. The other has {second}.
  open-chain:
    topic: Which chain to open
    question: Which chain should you open?
    hint: The other player takes it, even a lone box. Draw one line. Cut a chain of two in the middle.
    example: Give away the chain of {boxes}, and keep the longer one.
  double-cross:
    topic: Take them all, or leave two?
    question: Take them all, or leave two?
    hint: Two boxes are on offer. Take them and you must open the next chain. Leave them and your opponent must. Draw only your next line, to end with the most boxes.
    example: The thick line leaves two. The opponent takes them, and must open the next chain.
  who-wins:
    topic: Final score
    question: What is the final score with best play?
    hint: Short chains are opened first. It can pay to leave the last two boxes of a long chain. Count the boxes already won too.
    example: "{mover} gives away the chain of {first}, and is then given the chain of {second}. It ends {answer}."
  winning-line:
    topic: The winning line
    question: Find the line that wins.
    hint: Draw one line that wins the game, however well the other player replies. Think about who will have to open the long chains.
    example: "{mover} draws a thick line, and can then win {best}–{theirs}."

key:
  name: Answer key
  level: Level {level}
  entry: "**{number}.** {topic}"
  lines:
    1: The thick line
    2: Either thick line
    other: Any one thick line
  take-all: Take them (thick line)
  leave-two: Leave two (thick line)

# For the teacher to say aloud. {left} is the boxes still to be won; {x}, {o} and {best}–{theirs} are scores.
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
  shared-side: It is the fourth side of the two boxes beside it.
  no-third-side: Any other line makes a third side.
  run-of-boxes: Each box gives the next its third side, until the run stops at {count}.
  follow-chains: There are {chains} corridors, with {boxes} boxes in all.
  shortest-chain: Open the shortest to get {best} of the {left} boxes left; another gives {otherwise} at most.
  shortest-in-middle: Split the chain of two, so it cannot be handed back. You get {best} of the {left} left.
  leave-two: "Make them open the next chain: you get {leave} of the last {left} boxes, not {take}."
  take-all: "Opening the next chain is cheap: you get {take} of the last {left} boxes, not {leave}."
  one-long-chain: Short chains go first. Then {opener} must open the long one, and {taker} takes all {boxes}.
  long-chains: "{opener} must open. {taker} hands back two boxes from every chain but the last."
  short-then-long: Short chains go first. {taker} takes the long ones, handing back two boxes to keep control.
  wins-quietly: "{mover} gives nothing away and wins {best}–{theirs}. Other lines get {otherwise} of the boxes at most."
  wins-by-gift:
    one: "{mover} offers a box now, and wins {best}–{theirs}. Other lines get {otherwise} of the boxes at most."
    other: "{mover} offers {count} boxes now, and wins {best}–{theirs}. Other lines get {otherwise} of the boxes at most."

# Pictures in words, for a screen reader.
picture:
  grid: A grid of {columns} by {rows} dots, with a1 at the top left and b1 to its right.
  drawn: "Lines: {list}."
  marked: "Boxes marked {mark}, by top left dot: {list}."
  dashed: "Dashed: {list}."
  heavy: "Thick: {list}."
