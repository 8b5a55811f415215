# Six lessons. Their numbers belong to their pictures, so keep them as they are.
# In each lesson, children read `puzzle`, `slides` and `tasks`. The rest is for the teacher. Task 5 is the exit question.
files:
  plan: "Lesson {number}: plan"
  sheet: "Lesson {number}: sheet"
  slides: "Lesson {number}: slides"
exit: Before you go
answer: Answer

plan:
  ages: Ages {from} to {to}
  minutes: "{count} min"
  common-core: "Common Core: {codes}"
  england:
    one: "England: Year {years}"
    other: "England: Years {years}"
  print: One sheet for each child, on both sides. Show the slides, or draw their pictures on the board. Each task has a slide, and its answer has the next.
  headings:
    learn: Children will learn to
    print: What to print
    steps: The lesson
    questions: Ask, and listen for
    mistakes: Common mistakes
    support: Support
    stretch: Stretch
    answers: Answers to the sheet
    exit: Exit question
    background: Behind the lesson

# Beside a blank, or at the start of a table's row.
labels:
  x: X
  o: O
  x-has: X has
  o-has: O has
  dots: Dots
  lines: Lines
  boxes: Boxes
  tie: Tie?
  safe: Safe?
  side: Dots on a side
  last-chain: Last chain
  take-all: Take all
  give-two: Give two

box:
  title: Make a box
  puzzle: Join the dots, one line at a time. **Who will make more boxes?**
  idea: A square needs four sides. Children check for them on every turn, then count and compare what they have won.
  learn: Count the sides of a square, and say how many are missing. Compare two counts, using “more”, “fewer” and “the same”.
  steps:
    1: "**Meet the square.** Show slide 1. Everyone traces a box in the air, counting its sides aloud."
    2: "**Play the class.** Give the rules from slides 2 and 3, then play on 3 × 3 dots. After each line, ask: “Is it a box?”"
    3: "**Tasks 1 to 3.** Read each one aloud. Children touch each side, or each box, as they count it."
    4: "**Play in pairs** (task 4). Take turns to start. Stop once at a finished box: who goes next, and why?"
    5: "**Gather.** Hear some scores as sentences: “3 is more than 1.” End with the exit question."
  questions:
    1: "**How do you know it is a box?** It has 4 sides, and no gap."
    2: "**Who wins the box?** Whoever draws its last side, no matter who drew the others."
    3: "**Can you tell who has more without counting?** Pair each X with an O, and see which is left over."
  mistakes:
    1: "**Slanting or long lines.** Put a finger on a dot, and find its next-door dots, across and down."
    2: "**Forgetting to go again.** Say it together: “Box! Go again.”"
  background: A box is a square because its 4 sides are equal and its corners are right angles. The dots see to both, so children can attend to whether the shape is closed. They also meet a first check on their own counting, as the scores must make the total.
  support: Build the game with sticks and counters. Point to the possible lines before each turn.
  stretch: One box takes 4 lines. How few lines make two boxes? (7, as they share a side.) And three in a row? (10.)
  slides:
    1:
      title: How to play
      text: "**A.** Take turns. Join two next-door dots, across or down.\n**B.** The fourth side wins the box. Mark it, and go again!"
    2:
      title: Who has more?
      text: "When no line is left, count the boxes.\nX has **3**. O has **1**.\nWho wins?"
  tasks:
    1:
      title: Four sides
      ask: Finish each box. How many lines did you draw?
      answer: "A needs 1, B needs 3, C needs 2 and D needs 4.\nEvery box ends with 4 sides."
    2:
      title: Win a box
      ask: Draw one line that makes a box. Mark what you win.
      answer: Look for three sides and a gap. In C, one line wins 2 boxes!
    3:
      title: Count and compare
      ask: Count the boxes for X and for O. Circle who has more.
      answer: "A: O has more, 3 to 1.\nB: they have the same, 3 and 3.\nC: X has more, 5 to 4."
    4:
      title: Play a friend
      ask: Take turns to draw a line. Made a box? Mark it and go again.
      answer: Games end in different ways, but the two scores always make 4.
    5:
      ask: Sam says, “This is a box.” Is Sam right? Tell why.
      answer: Not yet. It has only 3 sides, and a box needs 4.

scores:
  title: Which scores can happen?
  puzzle: This game ended **4 to 2**. How else could it have ended? Could it be a tie?
  idea: Every box goes to someone, so the scores split the total in two. A tie needs two equal parts, and so an even total.
  learn: List all the pairs that make a number, in order. Tell odd from even by sharing, and use that to say when a tie can happen.
  steps:
    1: "**Notice.** Show slides 1 and 2, and recall the rules. Collect guesses for the scores on 4 boxes, then show slide 3."
    2: "**Play in pairs** (task 1). Each pair writes its scores on the board. What do they have in common?"
    3: "**Put them in order.** Sort the class’s scores. Which are missing? Children finish the list in task 2."
    4: "**Hunt for ties** (tasks 3 and 4). Sort the grids into “can tie” and “cannot”. Name the totals even and odd."
    5: "**Gather.** Finish this together: “A game can end in a tie only when…” End with the exit question."
  questions:
    1: "**How do you know that you have every score?** X’s boxes go up by one each time, from none to all."
    2: "**I know X’s score. Must I count O’s?** No. Take X’s away from the total."
    3: "**Why can 9 boxes never tie?** Share them out: 4 each, and 1 is left over. Someone wins that one."
  mistakes:
    1: "**Leaving out zero.** One player can win every box. Slide 3 shows it."
    2: "**Counting dots for boxes.** Put a counter in each box, and count those."
  background: The two scores are parts of a fixed whole. Listing them in order shows that none is missing, which is a first step to proof. An even total allows a tie, but does not promise one. An odd total rules it out, however the game is played.
  support: Stay with 4 boxes. Use counters with two different faces, and turn over one at a time.
  stretch: On 9 boxes, by how many can you win? (1, 3, 5, 7 or 9.) Why never by 2? (Each box that changes hands moves the gap by 2, so it stays odd.)
  slides:
    1:
      title: Every box is won
      text: "X has 3. O has 1.\n**3 + 1 = 4**\nWhich other scores make 4?"
    2:
      title: All the ways to make 4
      text: "**4 + 0,  3 + 1,  2 + 2,  1 + 3,  0 + 4**\nWhat changes each time? Which game is a tie?"
  tasks:
    1:
      title: Play and record
      ask: Play a friend. Add the two scores after each game.
      answer: The scores always add up to 6, because there are 6 boxes.
    2:
      title: Find every score
      ask: There are 6 boxes. Fill in the table. What pattern do you see?
      answer: When X has one more, O has one fewer. There are 7 scores.
    3:
      title: Can it be a tie?
      ask: Count the boxes. Can X and O win the same number? Try it.
      answer: Only B can tie, as 4 is even. A has 3 boxes and C has 9. Those are odd, so one box is left over.
    4:
      title: Check the score
      ask: Kim finished a game on this grid. She says, “I won 5 to 3.” How do you know that she miscounted?
      answer: 5 + 3 = 8, but the grid has 9 boxes. The scores must add up to 9.
    5:
      ask: A game has 12 boxes. X wins 7. How many does O win? Could another game on that grid be a tie?
      answer: "O wins 5, as in A.\nYes: 12 is even, and 6 + 6 = 12, as in B."

counting:
  title: Dots, lines and boxes
  puzzle: How many lines does a whole game take? Can you tell **without drawing them?**
  idea: Dots, boxes and lines all stand in rows. Seeing the rows turns slow counting into a rule for any grid.
  learn: Multiply to count an array, and see boxes as area. Go from a table to a pattern to a rule, and explain it on a picture.
  steps:
    1: "**How many?** Show slides 1 and 2. Collect different ways to count the lines before you show slide 3."
    2: "**Draw and count** (task 1). Partners compare. If they differ, they look for a safer way to count."
    3: "**Predict** (task 2). Children fill in the table, and check one prediction by drawing."
    4: "**Find a rule** (tasks 3 and 4). Pairs test each other’s rules on a grid that they have already counted."
    5: "**Gather.** Have someone point to each part of their rule on a picture. End with the exit question."
  questions:
    1: "**Why has a row one box fewer than it has dots?** Boxes sit in the gaps, like the gaps between fingers."
    2: "**Why not 4 lines for every box?** Boxes share sides, so the inside lines would count twice."
    3: "**Will your rule always work?** Listen for rows and gaps, and not only “it worked so far”."
  mistakes:
    1: "**Mixing up dots and boxes.** Say both each time: “4 by 3 dots, 3 by 2 boxes.”"
    2: "**Doubling the lines across.** That works only on a square grid. Task 3 shows why."
  background: There is a second way to count the lines. Take 4 sides for each box, add the lines around the edge, and halve, since every line has now been counted twice. On 4 × 3 dots, 24 + 10 = 34, and half is 17. Two rules that look different can agree on every grid.
  support: Draw the lines across with one pen, and the lines down with another. Add up row by row.
  stretch: Which grids have 12 boxes? (2 × 13, 3 × 7 and 4 × 5 dots.) Which takes the fewest lines? (The squarest, as they take 37, 32 and 31.)
  slides:
    1:
      title: How many?
      text: Here are **4 × 3 dots**. How many boxes will there be? How many lines? How did you count?
    2:
      title: Across, then down
      text: "**A.** 3 rows of 3 lines.  **B.** 4 columns of 2 lines.\nSo 9 + 8 = **17 lines** make the 6 boxes."
  tasks:
    1:
      title: Draw and count
      ask: Draw every line. Then count the dots, boxes and lines.
      answer: "Dots: 4, 9 and 16.\nBoxes: 1, 4 and 9.\nLines: 4, 12 and 24."
    2:
      title: Grow the square
      ask: Fill in the table for square grids. What patterns do you see?
      answer: Dots and boxes are square numbers. Lines go up by 8, 12, 16, 20.
    3:
      title: Count in rows
      ask: This grid has 6 × 4 dots. Multiply to find its boxes, its lines across and its lines down.
      answer: "Boxes: 5 × 3 = 15.\nLines across: 5 × 4 = 20.\nLines down: 6 × 3 = 18. In all, 38 lines."
    4:
      title: A rule for any grid
      ask: How many boxes and lines do 10 × 8 dots make? Do not draw them! Write a rule that works for any grid.
      answer: "9 × 7 = 63 boxes, and 72 + 70 = 142 lines.\nFor a × b dots:\nBoxes: (a − 1) × (b − 1)\nLines: (a − 1) × b + a × (b − 1)"
    5:
      ask: Ali says, “7 × 7 dots make 49 boxes.” What would you tell Ali?
      answer: That counts the dots. A row of 7 dots has 6 gaps, so there are 6 × 6 = 36 boxes.

chains:
  title: Safe lines and chains
  puzzle: One line gave away **5 boxes!** Could you have seen it coming?
  idea: Good players ask what will happen next. Children look one move ahead, then many, and give a reason for each choice.
  learn: Test a move before making it. Follow a chain of boxes to its end. Explain a choice with “If I…, then you…”.
  steps:
    1: "**Look ahead.** Show slides 1 to 3. Have a child take the chain, while the class calls out each next line."
    2: "**Tasks 1 and 2.** Children predict first, and only then draw. Partners must agree before they go on."
    3: "**Choose a gift** (task 3). Vote on which chain to open. Play out both choices on the board."
    4: "**Play in pairs** (task 4). When no safe line is left, both put their pencils down and predict the winner."
    5: "**Gather.** Hear a move that someone chose not to make, and why. End with the exit question."
  questions:
    1: "**How do you check a line?** Count the sides of each box that it touches. None may end up with 3."
    2: "**Why does a chain fall in one turn?** Closing one box gives the next its third side, and you go again."
    3: "**Is a safe line always the best?** No. It gives nothing away now, but you may have to open a long chain later."
  mistakes:
    1: "**Checking only one box.** An inside line touches two, as in task 1 C."
    2: "**Stopping at a bend.** Chains turn corners. Walk a finger along the corridor."
  background: Safe lines always run out, and then someone must give boxes away. Here children take every box on offer, so with separate chains it is best to open the shortest. Lesson 5 brings a player who hands boxes back. Against that player, only the middle line is right in task 3 B.
  support: Play on 3 × 3 dots. Put a counter in each box that has two sides, to mean “careful!”
  stretch: How many safe lines can be drawn on 3 × 3 dots, one after another? (8, all around the edge. The 4 boxes can have only 2 sides each.)
  slides:
    1:
      title: The third side
      text: "Draw a third side (A), and the other player can win the box (B).\nA **safe line** makes no third side."
    2:
      title: A chain
      text: In a **chain**, each box leads to the next, like a corridor. The thick line **opens** this one. The next player can take all 5.
  tasks:
    1:
      title: Is it safe?
      ask: A safe line makes no third side. Is the dashed line safe?
      answer: A is safe. B and C are not, as each gives a box 3 sides.
    2:
      title: Follow the chain
      ask: It is your turn. Number the boxes that you can take.
      answer: You can take 2 in A, 4 in B and 3 in C.
    3:
      title: Choose your gift
      ask: No safe line is left. Draw the line that you would play. Why that one?
      answer: "Open the short chain, with any dashed line.\nA: give 1, and win 5. B: give 2, and win 7."
    4:
      title: Play and predict
      ask: Play a friend. When no safe line is left, stop. Who will win?
      answer: You took turns to give, shortest chain first. Whoever takes the last chain nearly always wins. Was it so in your game?
    5:
      ask: Find the only safe line. How do you know that it is safe?
      answer: It touches just one box, which then has only 2 sides. Any other line makes a third side.

gift:
  title: Give two, take more
  puzzle: Can you win more boxes by **giving some away?**
  idea: The plan that wins most now may not win most in the end. Children add up two plans, and find when a gift pays.
  learn: Follow two plans to the end, and compare their totals. Use a table to find where the better plan changes. Chains, from lesson 4, come first.
  steps:
    1: "**Vote.** Show slides 1 and 2: who would take all three? Then show the other plan, on slide 3. Keep the scores a secret."
    2: "**Try both** (task 1). Pairs play each plan to the end. Vote again, and hear from anyone who changed."
    3: "**When does it pay?** (tasks 2 and 3). Children write each plan as a sum before they compare."
    4: "**Play in pairs** (task 4). Before taking the last two boxes of a chain, say both totals aloud."
    5: "**Gather.** Agree on advice that starts “Give two when…”. End with the exit question."
  questions:
    1: "**What goes wrong if you take them all?** You must go again, and so you open the next chain."
    2: "**What do the two boxes buy?** The other player has to open the next chain for you."
    3: "**What if they refuse the gift?** They still open the next chain, and you can take the two as well."
  mistakes:
    1: "**Drawing the middle line.** That takes a box. To give two, close the far end."
    2: "**Always giving two.** It costs 2 boxes, so count what is still to come."
  background: Players call this the double-cross. In task 2, taking all wins 3 boxes however long the last chain is, while giving two wins 1 more than its length. A growing amount overtakes a fixed one. The trick needs room, and never gains on 3 × 3 dots.
  support: Lay out each chain as a row of cubes. Move them to X’s pile or O’s as the plan goes on.
  stretch: There are 5 chains of 6 boxes, and X opens one. What is the score if O gives two from all but the last? (X has 4 × 2 = 8, and O has 22.)
  slides:
    1:
      title: What would you do?
      text: You are O. X has opened a chain of **3**. A chain of **5** is waiting. If you take all 3, what must you do next?
    2:
      title: Another plan
      text: "**A.** Take one box. Then close the far end, to **give two**.\n**B.** X takes them, and must go again."
  tasks:
    1:
      title: Try both plans
      ask: You are O. In A, take all 3 boxes. In B, take 1 and give two. Then finish each game.
      answer: "A: O takes 3, and loses 3 to 5.\nB: O takes 1 + 5, and wins 6 to 2."
    2:
      title: When does it pay?
      ask: X opens a chain of 3. One last chain is waiting. How many boxes do you win with each plan? When is giving two better?
      answer: Giving two is better when the last chain has 3 or more. With 2, the plans are equal.
    3:
      title: Three chains
      ask: You are O. X has opened one of three chains of 4. How many boxes can you win? Show your sum.
      answer: "Give two twice, then take the whole last chain: 2 + 2 + 4 = 8. X gets 4."
    4:
      title: Use it in a game
      ask: Play a friend. Look for a moment when giving two pays.
      answer: It does not come in every game. Look for two long chains, of 3 or more boxes each.
    5:
      ask: You are O. X has opened the last chain. Should you give two? Why?
      answer: No, take them all. No chain is left to win, so the gift buys nothing.

proof:
  title: Solve a small game
  puzzle: Two boxes, seven lines. X starts. If nobody makes a mistake, **who wins?** How can you be sure?
  idea: Playing suggests an answer, and a proof settles it. Symmetry leaves so few cases that a class can check them all.
  learn: Use symmetry to sort moves into families. Work through every case in turn. Tell a guess from a proof.
  steps:
    1: "**Guess.** Show slide 1, and prove the one-box game on slide 2. Pairs play task 1. Record their guesses."
    2: "**Cut down the work.** Show slide 3. Children sort the first lines (task 2), and defend their families."
    3: "**An outside line** (task 3). One child tries to save X, and the other answers for O. Is any case missing?"
    4: "**The middle line** (task 4). Pairs write their argument, and pass it to another pair to find a gap."
    5: "**Gather.** Draw all the cases as a tree, and go back to the guesses. End with the exit question."
  questions:
    1: "**Why does task 3 cover both outside families?** X draws a top and O an end, or the other way around. The picture is the same."
    2: "**Are three cases enough there?** X has 5 lines left. The 3 outside lines of the empty box act alike, as each touches only that box."
    3: "**Must we try all of O’s moves?** To show that O wins, one good reply to each of X’s moves is enough."
  mistakes:
    1: "**Taking examples for proof.** Ask: “What if X had played somewhere else?”"
    2: "**Losing track of turns.** Whoever wins a box must draw again."
  background: The proof has two halves. An outside start loses, by task 3. The middle start ties, by task 4, where all 6 of O’s replies act alike. So neither player can force a win. Computers solve larger grids in the same way, by working back from the end of every case.
  support: Match the first lines with tracing paper or a mirror. Play each case with sticks, so that moves can be taken back.
  stretch: Sort the 12 first lines on 3 × 3 dots. (8 outside, 4 inside.) Which is better? (A full search shows that outside wins 3 to 1, and inside ties.)
  slides:
    1:
      title: The smallest game
      text: X, O, X, O. One box takes 4 lines, so O draws the last. **O wins, whatever X does.** That is a proof!
    2:
      title: The same, in a mirror
      text: Flip A, and you get B. Whatever works in one works in the other, so we need to **check only one**.
  tasks:
    1:
      title: Play and guess
      ask: X starts. Play four games. Who do you think should win?
      answer: Any guess is a good start. Next we test it on every case.
    2:
      title: Sort the first lines
      ask: Which pictures match when you flip or turn them?
      answer: "There are 3 families: A, C, E and G; then B and F; and D alone."
    3:
      title: X starts on the outside
      ask: O replies on the outside of the same box. Then X draws the thick line. Finish each case. How does O win?
      answer: O wins 2 to 0 each time. In A and B, O takes a box and then draws a safe line. In C, O draws a safe line, and X must open both boxes.
    4:
      title: X starts in the middle
      ask: O must draw an outside line. Then X draws the thick line. Finish each case. Which should X choose, and why?
      answer: In A, O wins 2 to 0. In B, O must give X a box, and X gives one back. So X chooses B, and ties 1 to 1.
    5:
      ask: Jo won five games as O, and says, “O can always win.” Is Jo right?
      answer: No. Five games are not every case. If X starts in the middle, best play ends in a tie.

problems:
  no-lesson:
    what: There is no lesson {lesson}.
    mend: Choose from 1 to {most}, such as 1,3.
  none-chosen:
    what: No lesson is chosen.
    mend: Choose at least one, from 1 to {most}.

# The studio's form.
form:
  title: Lessons
  summary: Six lessons, each with a plan, a sheet for the class and slides.
  options:
    host:
      label: Teacher
    lessons:
      label: Lessons
      choices:
        1: "1 · Make a box (ages 5 to 7)"
        2: "2 · Which scores can happen? (6 to 8)"
        3: "3 · Dots, lines and boxes (8 to 11)"
        4: "4 · Safe lines and chains (7 to 10)"
        5: "5 · Give two, take more (9 to 12)"
        6: "6 · Solve a small game (10 to 14)"
