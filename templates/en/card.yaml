# The host card, and the same words on the host screen.
# {dots} is "3 × 3 dots", {boxes} is "4 boxes" and {count} is 4, on the session's grid.
name: Host card
turn-over: This side is all you need. Turn over for more help.

bring:
  heading: Bring
  text: Paper and pencils, or the on-screen board. Adults may mark boxes.

set-up:
  heading: Set up
  draw: Draw **{dots}**, evenly spaced. That makes **{boxes}**.
  printed: Use the printed grids, which have **{dots}** and **{boxes}**.
  marks: Each player picks a different initial or symbol. Settle who starts.
  grid:
    caption: Your grid
    alt: An empty grid of {dots}.
  allowed:
    caption: Across or down
    alt: Two lines that are allowed. One goes across to the next dot, and one goes down.
  diagonal:
    caption: Never diagonal
    alt: A diagonal line, beside the sign for “not allowed”.

play:
  heading: Play
  draw:
    caption: "**Take turns to draw one line** to the next dot. No box? Play passes on."
    alt: A small grid with three lines. The newest is heavy, and finishes no box.
  claim:
    caption: "**Fourth side?** Mark the box. One line can finish two boxes. You must go again."
    alt: The heavy line is the fourth side of the top left box, which now has a player's mark in it.
  count:
    caption: "**Count** when no line is left. Most boxes wins. Equal counts are a draw."
    alt: The finished game. Every line is drawn, and every box has a mark in it.

session:
  heading: The session
  pace: You set the pace. Repeat, skip or shorten any part.
  repeated: "{times} × {minutes}"

# {count} is the number of players.
next-starter:
  2: The other player starts.
  other: The next player starts.

parts:
  first-game:
    title:
      1: One box
      4: Four boxes
      9: Nine boxes
      other: "{count} boxes"
    do: Play a whole game. After each line, the player says whether it finished a box. Move on only after the answer.
    say: "**Say** “Did your line finish a box?”"
    watch: "**Watch for** a turn that passes before the answer."
  swap:
    title: Swap the start
    do: Take a new grid. {starter}
    say: "**Say** “If you draw that, what can happen next?”"
    watch: "**Watch for** a third side: it hands over a box."
  extra-turn:
    title: Explain the extra turn
    do: Take a new grid. Stop at the first finished box, then play to the end.
    say: "**Say** “Why does this player move again?”"
    listen: "**Listen for** “Because that line finished a box.”"
    watch: "**Watch for** an extra turn that is forgotten."
  challenge:
    title: Challenge
    do: "Play on {dots}, for {boxes}. Look for a **chain**: boxes that lead one to the next, so that one player can take them all."
    say: "**Say** “How many boxes could you take in one run?”"
    watch: "**Watch for** the line that opens a long chain."

# The front's last words. Here and in `finish`, the numbers are those of the last part's grid.
ending:
  heading: To finish
  check: "Count the last game aloud: the scores must add up to **{count}**."
  talk: "**Ask** “Which line gave a box away?”"

two-boxes:
  heading: One line, two boxes
  text: One line can be the fourth side of two boxes. Each scores a point, and the player gets just one extra move.
  before:
    caption: Before
    alt: Two boxes side by side. Each lacks only the dashed line between them.
  after:
    caption: After
    alt: The line between them is drawn, and both boxes are marked X.

support:
  heading: More support
  text: Play on 3 × 3 dots, for four boxes. Let an adult mark each box as soon as it is won. Before each move, point to the lines that are still possible.
  possible:
    caption: Possible lines
    alt: A game on a small grid. The lines that can still be drawn are dashed.

challenge:
  heading: A challenge
  text: Play on **{dots}**, for **{boxes}**. Ask who can spot a **chain**, where each box leads to the next. One player could take it all in a single run.
  chain:
    caption: A chain of five
    alt: A corridor of five boxes, numbered in order. A heavy line has given the first its third side.

wrong:
  heading: If it goes wrong
  three-sides: "**A mark inside three sides?** That is not a box yet. Rub it out."
  double: "**Two boxes with one line?** Score the two at once."
  full: "**No line left?** The game is over, even straight after a box."
  untaken: "**A box left lying?** That is allowed. Nobody has to take it."

finish:
  heading: Finish together
  check: Count the last game’s boxes aloud. The scores must add up to **{count}**.
  draw: After a draw, play again with the other starter.
  no-draw: That is an odd number, so there is always a winner.
  tie: After a tie, play again with a new starter.
  chain: In a **chain**, each box leads to the next, so one player can take them all. The line that gives away the first box **opens** it.
  talk: "**Ask** “When did a long chain open? Which line did it?”"
  talk-small: "**Ask** “Which line gave a box away?”"

best-play:
  heading: Best play
  outer-line: With best play, the starter wins {more}–{fewer} by beginning on an outer line. An inner line only draws. So take turns to start.
  starter: With best play, the starter wins {more}–{fewer} on this grid. So take turns to start.
  second: With best play, the starter loses {fewer}–{more} on this grid, whatever the first line. So take turns to start.
  draw: With best play, this grid is a draw, {more}–{fewer}. Neither side has an edge.

problems:
  parts:
    what: A session cannot have {count} parts.
    mend: Name 1 to {most}, such as 1,2,3.
  part-minutes:
    what: A part lasts from 1 to {most} whole minutes.
    mend: Write 1:5 to give part 1 five minutes.
  minutes-differ:
    what: The parts add up to {minutes} minutes, which is not the session’s length.
    mend: Leave out {--minutes}, or leave one part without minutes of its own.
  too-short:
    what: These parts need {minutes} minutes at least.
    mend: Allow more time, or choose fewer parts.
  one-box:
    what: Part 3 explains the extra turn, but a grid of one box never gives one.
    mend: Leave it out, or choose more dots.
  no-part:
    what: There is no part {part}.
    mend: The parts are 1 (a first game), 2 (swap the start), 3 (explain the extra turn) and 4 (challenge).

# The studio's form.
form:
  title: Host card
  summary: How to run a session, on one sheet.
