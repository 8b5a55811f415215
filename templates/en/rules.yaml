# The players' handout. In the tactics the reader plays O: {you} is their final score, and {them} is X's.
name: Rules and tactics
turn-over: Turn over to learn how to win.

start:
  heading: To start
  text: You need a grid of dots and a pencil. Toss a coin to see who starts. Pick a mark each, such as an initial, a colour, or X and O.

play:
  heading: Rules and scoring
  draw:
    caption: "**Draw one new line** to the next dot, across or down. No box? Play passes on."
    alt: A small grid with three lines. The newest is heavy, and finishes no box.
  claim:
    caption: "**A fourth side** wins the box. Mark it. You must go again after every box."
    alt: The heavy line is the fourth side of the top left box, which is now marked X.
  count:
    caption: "**Every box won?** Score a point for each. Most points wins."
    alt: The finished game. X has three boxes and O has one.

sizes:
  heading: Sizes
  text: Experts play for 25 boxes, so there is never a draw. Three or four players can share a big grid, with a colour each.
  learn:
    caption: "**To learn:**\n{dots}, {boxes}"
    alt: An empty grid of {dots}.
  quick:
    caption: "**A quick game:**\n{dots}, {boxes}"
    alt: An empty grid of {dots}.
  expert:
    caption: "**As experts play:**\n{dots}, {boxes}"
    alt: An empty grid of {dots}.
  long:
    caption: "**A long game:**\n{dots}, {boxes}"
    alt: An empty grid of {dots}.

questions:
  heading: Questions
  must: "**Must I take a box?** No. Sometimes it pays to leave one."
  diagonals: "**Are diagonals allowed?** Never."
  double: "**Can one line win two boxes?** Yes. You score both, but you still get just one extra move."
  tie: "**What about a tie?** Play again with another starter. Two players can draw only if the number of boxes is even."
  strategy: "**Is there a winning strategy?** Computers have solved small grids, but no simple rule always wins. The tactics will help."

history:
  heading: History
  text: The French mathematician Édouard Lucas published the game in the 19th century. He called it “la pipopipette”.

tactics: Five ways to play better. In the pictures, you are O.

third-side:
  heading: Keep back the third side
  text: Give a box its third side, and your opponent can take it. Early in the game, look for a line that gives nothing away.
  given:
    caption: You draw a third side
    alt: A heavy line is the third side of the top left box.
  taken:
    caption: X takes the box
    alt: X draws the fourth side, and marks the box.

chain:
  heading: Spot the chains
  text: In a **chain**, each box leads to the next. One careless line **opens** it, and your opponent can take it all in one turn. A chain of three or more is **long**.
  chain:
    caption: An open chain of five
    alt: A corridor of five boxes, numbered in order. A heavy line has given the first its third side.

shortest:
  heading: Open the shortest
  text: If only separate chains are left, open the shortest. A **loop** is a chain that joins up in a ring, and it can change the sums.
  short:
    caption: Open 1 box, win **{you}–{them}**
    alt: A chain of one box beside a chain of five. A heavy line opens the chain of one.
  long:
    caption: Open 5, lose **{you}–{them}**
    alt: The same two chains. A heavy line opens the chain of five.

double-cross:
  heading: Double-cross
  text: Is another long chain waiting? Then take all of this one **but the last two**, and hand those over. Your opponent must open the next.
  greedy:
    caption: "**Or** take all three, and lose **{you}–{them}**."
    alt: The end of the greedy game. O has the chain of three, and X has the chain of five.
  opened:
    caption: "**1.** X opens a chain of three."
    alt: A chain of three boxes and a chain of five. A heavy line opens the chain of three.
  left:
    caption: "**2.** You take one. Then you draw the far end, leaving two."
    alt: O has one box. A heavy line closes the far end of the chain, with two boxes left inside.
  forced:
    caption: "**3.** X takes the two, and must open the chain of five."
    alt: X has the two boxes. A heavy line opens the chain of five.
  won:
    caption: "**4.** You take all five, and win **{you}–{them}**."
    alt: The finished game. O has six boxes and X has two.

long-chains:
  heading: Count the long chains
  text: Whoever must open the first long chain **usually** loses, since the other player can double-cross each one but the last. Count ahead, so that it is not you.
  three:
    caption: X opens one, you win **{you}–{them}**
    alt: Three chains of three boxes, one above another.
brief: Rules

# The studio's form.
form:
  title: Rules and tactics
  summary: A handout for players, with pictures.
  options:
    brief:
      label: Only the rules, on one side
