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
  # In a kit, in place of `draw`. {sheet} is the name of the sheet to start on.
  printed: "Use the printed grids on the **{sheet}**: {dots}, {boxes}."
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
    caption: "**Take turns to draw one new line** between neighbouring dots, across or down. If it finishes no box, play passes on. Nobody has to take a box."
    alt: A small grid with three lines. The newest is heavy, and finishes no box.
  claim:
    caption: "**Whoever draws the fourth side wins the box**, marks it and **must go again**, for as long as they finish boxes. One line can win two boxes: mark both. That earns one extra line, not two."
    alt: The heavy line is the fourth side of the top left box, which now has a player's mark in it.
  count:
    caption: "**When every box is won,** stop and count. Most boxes wins. Equal counts are a draw."
    alt: The finished game. Every line is drawn, and every box has a mark in it.

session:
  heading: The session
  pace: You set the pace. Repeat, skip or shorten any part.
  grids: "{columns} × {rows} to {dots}"
  # Opens a part that follows one on another grid.
  back-to: Now play on {dots}.
  # For several changes of partners in a row. {minutes} is such as “15 minutes”.
  each: "{minutes} each"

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
    do: After each line, the player says if it finished a box. Only then does play move on.
    say: "**Say** “Did your line finish a box?”"
    watch: "**Watch for** a turn that passes too soon."
  swap:
    title: Swap the start
    do: Take a new grid. {starter}
    say: "**Say** “What could happen after that line?”"
    watch: "**Watch for** a third side: it hands over a box."
  extra-turn:
    title: Explain the extra turn
    do: New grid. Stop at the first finished box. Then play to the end, and compare boxes.
    say: "**Say** “Why does this player move again?”"
    listen: "**Listen for** “That line finished a box.”"
    watch: "**Watch for** an extra turn that is forgotten."
  challenge:
    title: Challenge
    do: "Play on {dots}, for {boxes}. Look for a **chain**: boxes that can be won in one run."
    say: "**Say** “How many could you take in a row?”"
    watch: "**Watch for** the line that gives a chain away."
  full-game:
    title: A full game
    do: Play on {dots}, for {boxes}. Offer one tactic to try.
    # In a kit, in place of `do`. {score} is the name of the score sheet.
    printed: "Take the **{score}**: {dots}, {boxes}. Offer one tactic to try."
    say: "**Say** “Try not to draw a third side early.”"
    watch: "**Watch for** boxes that nobody has marked."
  partners:
    title: Change partners
    do: Winners move one table up. Play again, on {dots}.
    say: "**Say** “Give your new partner one tip.”"
    watch: "**Watch for** the last table’s winner, who goes to table 1."

two-boxes:
  heading: One line, two boxes
  text: Both boxes lack only the middle line. Whoever draws it scores two points, and gets just one extra move.
  before:
    caption: Before
    alt: Two boxes side by side. Each lacks only the dashed line between them.
  after:
    caption: After
    alt: The line between them is drawn, and both boxes are marked X.

# {small-grid} is `stay` for a session that starts on 3 × 3 dots, and otherwise `move`.
support:
  heading: More support
  text: "{small-grid} Have an adult mark each box at once, and say “Your turn again.” Before each move, point to the possible lines, and let the player choose one."
  possible:
    caption: Possible lines
    alt: A game on a small grid. The lines that can still be drawn are dashed.
  stay: "Stay on 3\u00a0×\u00a03 dots for as long as it helps."
  move: "Move to 3\u00a0×\u00a03 dots, for four boxes."

challenge:
  heading: A challenge
  text: "Play on **{dots}**, for **{boxes}**. Ask who can spot a **chain**: boxes that one player could take in a single run. The line that gives the first one away **opens** it."
  chain:
    caption: A chain of five
    alt: A corridor of five boxes, numbered in order. A heavy line has given the first its third side.
  # In place of `text`, when the session has the challenge as a part.
  in-part: In part {number}, stop when a line gives away the first box of a chain, and so **opens** it. Ask who can count the run before it is taken.

wrong:
  heading: If it goes wrong
  three-sides: "**A mark inside three sides?** That is not a box yet. Rub it out."
  double: "**A double, and only one box marked?** Both score at once."
  full: "**An extra move, but every box is won?** The game is over."
  untaken: "**A box left lying?** That is allowed. Nobody has to take it."

# The numbers are those of the last part's grid.
finish:
  heading: Finish together
  check: Count the last game’s boxes aloud. The scores must add up to **{count}**.
  draw: After a draw, play again with the other starter.
  no-draw: That is an odd number, so there is always a winner.
  tie: After a tie, play again with a new starter.
  talk: "**Ask** “When did a long chain open? Which line did it?”"
  talk-small: "**Ask** “Which line gave a box away?”"

best-play:
  heading: Best play
  outer-line: On {dots}, the starter can win {more}–{fewer} by beginning on an outer line. An inner line only draws. So take turns to start.
  starter: With best play on {dots}, the starter wins {more}–{fewer}. So take turns to start.
  second: With best play on {dots}, the starter loses {fewer}–{more}, whatever the first line. So take turns to start.
  draw: With best play on {dots}, it is a draw, {more}–{fewer}. Neither side has an edge.

# Only a kit's card has this. Each line opens with the name of a sheet.
kit:
  heading: In the kit
  session: "**{session}:** {grids}."
  score: "**{score}:** full games on {dots}, for {boxes}."
  rules: "**{rules}:** for players to take home."
  run: "**{run}:** for whoever leads the room."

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
    mend: The parts are 1 (a first game), 2 (swap the start), 3 (explain the extra turn), 4 (challenge), 5 (a full game) and 6 (change partners).
  plan-and-parts:
    what: "{--plan} and {--parts} both choose the parts of the session."
    mend: Leave one of them out. To change a plan’s length, use {--minutes}.
  drawn-out:
    what: Part {number} gives {minutes} min to a game of only {lines} lines.
    mend: "{advice}"
  rushed:
    what: Part {number} gives only {minutes} min to a game of {lines} lines.
    mend: "{advice}"
  try-plan: "Try the {length}-minute plan, which starts on 3\u00a0×\u00a03 dots, or give these parts about {needed} minutes."
  allow-minutes: These parts suit about {needed} minutes in all.
  only-plan: "Try the {length}-minute plan, which starts on 3\u00a0×\u00a03 dots."
  crowded:
    what: "{players} players share a grid with too few boxes: {count}."
    mend: Try the 45-minute plan on 4 × 4 dots, or two players to a grid.
  crowded-start:
    what: "{players} players start on a grid with too few boxes: {count}."
    mend: Start this plan on 4 × 4 dots.

# The studio's form.
form:
  title: Host card
  summary: How to run a session, on one sheet.
