# Nine lessons. Their numbers belong to their pictures, so keep them as they are.
# In each lesson, children read `puzzle`, `slides`, `game` and the tasks of the three sheets. The rest is for the teacher.
# Task 5 is the exit question. In `steps`, {game} is the game's slides, and {summary} is the slide that sums up.
# `curriculum` is not translated: each language cites its own schools' curriculum.
files:
  plan: "Lesson {number}: plan"
  sheet: "Lesson {number}: sheet"
  slides: "Lesson {number}: slides"
  support: "Lesson {number}: first steps"
  stretch: "Lesson {number}: going further"
exit: Before you go
answer: Answer
talk: Talk it over

plan:
  ages: Ages {from} to {to}
  minutes: "{count} min"
  print: A sheet for each child, on both sides. “First steps” (support) and “Going further” (stretch) are one side each, for those who need them. Show the slides, or draw on the board.
  headings:
    learn: Children will learn to
    print: What to print
    steps: The lesson
    questions: Ask, and listen for
    mistakes: Common mistakes
    support: "Support: “First steps”"
    stretch: "Stretch: “Going further”"
    answers: Answers to the sheet
    background: Behind the lesson
    proof: The proof
  slide: Slide {number}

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
  total: In all
  margin: X wins by
  across: Across
  down: Down
  area: Area
  turns: Turns
  doubles: Doubles
  long-chains: Long chains
  triangles: Triangles

# Under a game that the slides play move by move. {player} is X or O.
game:
  moves:
    line: "**{player}** draws a line."
    third-side: "**{player}** draws a third side."
    gives-two: "**{player}** closes the far end, and gives two."
    one-box: "**{player}** wins a box, and goes again."
    two-boxes: "**{player}** wins two boxes with one line, and goes again."
  score: X has {x}. O has {o}.
  tallies:
    lines: "Lines: {count}"
    turns: "Turns: {count}"
    doubles: "Doubles: {count}"

# For a screen reader.
picture:
  triangles: "A grid of {dots} dots, with room for {triangles} triangles. Lines drawn: {lines}. Triangles marked X: {won}."
  order: "Numbered in the order of play: {list}."
  mirrors: "Lines of symmetry, dashed: {count}."
  tree: "A tree of cases, with a row of pictures for each move. The final scores, with X’s first: {list}."

box:
  title: Make a box
  puzzle: Join the dots, one line at a time. **Who will make more boxes?**
  idea: A square needs four sides. Children check for them on every turn, then count and compare what they have won.
  learn: Count the sides of a square, and say how many are missing. Compare two counts, using “more”, “fewer” and “the same”.
  curriculum: "Common Core: K.CC.B.5, K.CC.C.6\nEngland, Year 1: more, fewer and equal"
  steps:
    1: "**Meet the square.** Show slide 1. Everyone traces a box in the air, counting its sides aloud."
    2: "**Watch a game.** Give the rules from slides 2 and 3, then play slides {game}. After each line, ask: “Is it a box?”"
    3: "**Tasks 1 to 3.** Read each one aloud. Children touch each side, or each box, as they count it."
    4: "**Play in pairs** (task 4). Take turns to start. Stop once at a finished box: who goes next, and why?"
    5: "**Gather.** Hear some scores as sentences: “3 is more than 1.” Show slide {summary}, then the exit question."
  questions:
    1: "**How do you know it is a box?** It has 4 sides, and no gap."
    2: "**Who wins the box?** Whoever draws its last side, no matter who drew the others."
    3: "**Can you tell who has more without counting?** Pair each X with an O, and see which is left over."
  mistakes:
    1: "**Slanting or long lines.** Put a finger on a dot, and find its next-door dots, across and down."
    2: "**Forgetting to go again.** Say it together: “Box! Go again.”"
  background: A box is a square because its 4 sides are equal and its corners are right angles. The dots see to both, so children can attend to whether the shape is closed. They also meet a first check on their own counting, as the scores must make the total.
  support: Build the game with sticks and counters. Point to the possible lines before each turn.
  slides:
    1:
      title: How to play
      text: "**A.** Take turns. Join two next-door dots, across or down.\n**B.** The fourth side wins the box. Mark it, and go again!"
    2:
      title: Who has more?
      text: "When no line is left, count the boxes.\nX has **3**. O has **1**.\nWho wins?"
    3:
      title: What we found
      text: "A box has **4 sides**, and no gap.\nThe last side wins it.\nThen you go again!"
  game:
    title: Watch a game
    start: "X goes first. After each line, call out: **is it a box?**"
    end: No line is left. **X has more boxes, and wins.**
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
  support-sheet:
    1:
      title: Trace the box
      ask: Draw over the dashes. How many lines did you draw?
      answer: A needs 1, B needs 2 and C needs 3.
    2:
      title: Two boxes
      ask: Play a friend. Made a box? Mark it and go again.
      answer: The two scores always make 2.
  stretch-sheet:
    1:
      title: Share a side
      ask: Make every box. Count the lines. How many more lines does each new box need?
      answer: 4, 7 and 10 lines. Each new box needs just 3 more, because it shares a side.
    2:
      title: Four boxes
      ask: Make every box. Which shape needs fewer lines? Why?
      answer: A needs 13 lines and B needs 12. B has 4 shared sides, and A has only 3.

scores:
  title: Which scores can happen?
  puzzle: This game ended **4 to 2**. How else could it have ended? Could it be a tie?
  idea: Every box goes to someone, so the scores split the total in two. A tie needs two equal parts, and so an even total.
  learn: List all the pairs that make a number, in order. Tell odd from even by sharing, and use that to say when a tie can happen.
  curriculum: "Common Core: 2.OA.C.3, MP7\nEngland, Years 1 and 2: number bonds; odd and even"
  steps:
    1: "**Notice.** Show slides 1 and 2. Collect guesses for the scores on 4 boxes, then show slide 3. Slides {game} recall the rules."
    2: "**Play in pairs** (task 1). Each pair writes its scores on the board. What do they have in common?"
    3: "**Put them in order.** Sort the class’s scores. Which are missing? Children finish the list in task 2."
    4: "**Hunt for ties** (tasks 3 and 4). Sort the grids into “can tie” and “cannot”. Name the totals even and odd."
    5: "**Gather.** Finish this together: “A game can end in a tie only when…” Show slide {summary}, then the exit question."
  questions:
    1: "**How do you know that you have every score?** X’s boxes go up by one each time, from none to all."
    2: "**I know X’s score. Must I count O’s?** No. Take X’s away from the total."
    3: "**Why can 9 boxes never tie?** Share them out: 4 each, and 1 is left over. Someone wins that one."
  mistakes:
    1: "**Leaving out zero.** One player can win every box. Slide 3 shows it."
    2: "**Counting dots for boxes.** Put a counter in each box, and count those."
  background: The two scores are parts of a fixed whole. Listing them in order shows that none is missing, which is a first step to proof. An even total allows a tie, but does not promise one. An odd total rules it out, however the game is played.
  support: Stay with 4 boxes. Use counters with two different faces, and turn over one at a time.
  slides:
    1:
      title: Every box is won
      text: "X has 3. O has 1.\n**3 + 1 = 4**\nWhich other scores make 4?"
    2:
      title: All the ways to make 4
      text: "**4 + 0,  3 + 1,  2 + 2,  1 + 3,  0 + 4**\nWhat changes each time? Which game is a tie?"
    3:
      title: What we found
      text: "**A.** 6 is even, so it can be shared: 3 + 3.\n**B.** 9 is odd, so someone must win."
  game:
    title: Watch a game
    start: Here are 4 boxes to win. **Guess the score!**
    end: Every box is won. **It is a tie:** 2 + 2 = 4.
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
      ask: Count the boxes. Can X and O win the same number? Try it. Which grids have an even number of boxes, and which an odd number?
      answer: Only B can tie, as 4 is even. A has 3 boxes and C has 9. Those are odd, so one box is left over.
    4:
      title: Check the score
      ask: Kim finished a game on this grid. She says, “I won 5 to 3.” How do you know that she miscounted?
      answer: 5 + 3 = 8, but the grid has 9 boxes. The scores must add up to 9.
    5:
      ask: A game has 12 boxes. X wins 7. How many does O win? Could another game on that grid be a tie?
      answer: "O wins 5, as in A.\nYes: 12 is even, and 6 + 6 = 12, as in B."
  support-sheet:
    1:
      title: Count and add
      ask: Count the boxes for X and for O. How many are there in all?
      answer: "A: 1 + 3. B: 2 + 2. C: 4 + 0. Each makes 4."
    2:
      title: Make 4
      ask: Put a counter in each box. Give some to X, and the rest to O. Fill in the table. Which score is a tie?
      answer: The tie is 2 and 2.
  stretch-sheet:
    1:
      title: Win by how many?
      ask: There are 9 boxes, and X wins. Fill in the table. What do you notice?
      answer: X always wins by an odd number.
    2:
      title: Can you win by 2?
      ask: Can anyone win by just 2 on this grid? Show how, or tell why not.
      answer: No. The closest score is 5 to 4. Each box that changes hands moves the gap by 2, so the gap stays odd.

counting:
  title: Dots, lines and boxes
  puzzle: How many lines does a whole game take? Can you tell **without drawing them?**
  idea: Dots, boxes and lines all stand in rows. Seeing the rows turns slow counting into a rule for any grid.
  learn: Multiply to count an array, and see boxes as area. Go from a table to a pattern to a rule, and explain it on a picture.
  curriculum: "Common Core: 3.MD.C.7, 4.OA.C.5, MP8\nEngland, Years 4 and 6: area; simple formulae"
  steps:
    1: "**How many?** Show slides 1 and 2. Collect ways to count the lines, then show slide 3. Predict and count on slides {game}."
    2: "**Draw and count** (task 1). Partners compare. If they differ, they look for a safer way to count."
    3: "**Predict** (task 2). Children fill in the table, and check one column on the grid below it."
    4: "**Find a rule** (tasks 3 and 4). Pairs test each other’s rules on a grid that they have already counted."
    5: "**Gather.** On slide {summary}, have someone point to each part of their rule. End with the exit question."
  questions:
    1: "**Why has a row one box fewer than it has dots?** Boxes sit in the gaps, like the gaps between fingers."
    2: "**Why not 4 lines for every box?** Boxes share sides, so the inside lines would count twice."
    3: "**Will your rule always work?** Listen for rows and gaps, and not only “it worked so far”."
  mistakes:
    1: "**Mixing up dots and boxes.** Say both each time: “4 by 3 dots, 3 by 2 boxes.”"
    2: "**Doubling the lines across.** That works only on a square grid. Task 3 shows why."
  background: There is a second way to count the lines. Take 4 sides for each box, add the lines around the edge, and halve, since every line has now been counted twice. On 4 × 3 dots, 24 + 10 = 34, and half is 17. Two rules that look different can agree on every grid.
  support: Draw the lines across with one pen, and the lines down with another. Add up row by row.
  slides:
    1:
      title: How many?
      text: Here are **4 × 3 dots**. How many boxes will there be? How many lines? How did you count?
    2:
      title: Across, then down
      text: "**A.** 3 rows of 3 lines.  **B.** 4 columns of 2 lines.\nSo 9 + 8 = **17 lines** make the 6 boxes."
    3:
      title: What we found
      text: "A row has one box fewer than it has dots.\nSo 5 × 4 dots have an **area** of 4 × 3 = 12 boxes."
  game:
    title: Count the lines
    start: How many lines will this game take? **Does it matter who wins?**
    end: It took 4 lines across and 3 down. **Every game here takes 7.**
  tasks:
    1:
      title: Draw and count
      ask: Draw every line. Then count the dots, boxes and lines.
      answer: "Dots: 4, 9 and 16.\nBoxes: 1, 4 and 9.\nLines: 4, 12 and 24."
    2:
      title: Grow the square
      ask: Fill in the table for square grids. Check one column by drawing. What patterns do you see?
      answer: Dots and boxes are square numbers. Lines go up by 8, 12, 16, 20.
    3:
      title: Count in rows
      ask: This grid has 6 × 4 dots. Multiply to find its area in boxes, its lines across and its lines down.
      answer: "Area: 5 × 3 = 15 boxes.\nLines across: 5 × 4 = 20.\nLines down: 6 × 3 = 18. In all, 38 lines."
    4:
      title: A rule for any grid
      ask: A grid has 10 × 8 dots. Do not draw it! Find its area in boxes, and its number of lines. Write rules that work for any grid.
      answer: "9 × 7 = 63 boxes, and 72 + 70 = 142 lines.\nFor a × b dots:\nArea: (a − 1) × (b − 1)\nLines: (a − 1) × b + a × (b − 1)"
    5:
      ask: Ali says, “7 × 7 dots make 49 boxes.” What would you tell Ali?
      answer: That counts the dots. A row of 7 dots has 6 gaps, so there are 6 × 6 = 36 boxes.
  support-sheet:
    1:
      title: Across, then down
      ask: Draw all the lines across, and count them. Then take another pen for the lines down.
      answer: A has 6 across and 6 down. B has 6 across and 4 down.
    2:
      title: Find the area
      ask: Split each shape into boxes. Its area is the number of boxes. Write a sum for each.
      answer: "A: 2 rows of 3 make 6. B: 2 rows of 4 make 8."
  stretch-sheet:
    1:
      title: The same area
      ask: Which rectangles have an area of 12 boxes? One is too long to draw here. Which needs the fewest lines?
      answer: 12 × 1, 6 × 2 (A) and 4 × 3 (B) boxes. They need 37, 32 and 31 lines, so the squarest needs the fewest.
    2:
      title: Another way
      ask: Count 4 sides for each box. Add the lines around the edge. Now halve it. What do you get, and why?
      answer: "32 + 12 = 44, and half is 22: the number of lines. Every line was counted twice."

chains:
  title: Safe lines and chains
  puzzle: One line gave away **5 boxes!** Could you have seen it coming?
  idea: Good players ask what will happen next. Children look one move ahead, then many, and give a reason for each choice.
  learn: Test a move before making it. Follow a chain of boxes to its end. Explain a choice with “If I…, then you…”.
  curriculum: "Common Core: MP1, MP3\nEngland, Key Stage 2: reasoning mathematically"
  steps:
    1: "**Look ahead.** Show slides 1 to 3. Take the chain on slides {game}, while the class calls out each next line."
    2: "**Tasks 1 and 2.** Children predict first, and only then draw. Partners must agree before they go on."
    3: "**Choose a gift** (task 3). Vote on which chain to open. Play out both choices on the board."
    4: "**Play in pairs** (task 4). When no safe line is left, both put their pencils down and predict the winner."
    5: "**Gather.** Hear a move that someone chose not to make, and why. Show slide {summary}, then the exit question."
  questions:
    1: "**How do you check a line?** Count the sides of each box that it touches. None may end up with 3."
    2: "**Why does a chain fall in one turn?** Closing one box gives the next its third side, and you go again."
    3: "**Is a safe line always the best?** No. It gives nothing away now, but you may have to open a long chain later."
  mistakes:
    1: "**Checking only one box.** An inside line touches two, as in task 1 C."
    2: "**Stopping at a bend.** Chains turn corners. Walk a finger along the corridor."
  background: Safe lines always run out, and then someone must give boxes away. Here children take every box on offer, so with separate chains it is best to open the shortest. Lesson 5 brings a player who hands boxes back. Against that player, only the middle line is right in task 3 B.
  support: Play on 3 × 3 dots. Put a counter in each box that has two sides, to mean “careful!”
  slides:
    1:
      title: The third side
      text: "Draw a third side (A), and the other player can win the box (B).\nA **safe line** makes no third side."
    2:
      title: A chain
      text: In a **chain**, each box leads to the next, like a corridor. The thick line **opens** this one. The next player can take all 5.
    3:
      title: What we found
      text: "Look for a **safe line**.\nIf none is left, count each chain, and open the **shortest**."
  game:
    title: Take the chain
    start: X has opened a chain. **Which line should O draw first?**
    end: O took all 5 boxes **in one turn**, and must still draw a line.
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
  support-sheet:
    1:
      title: Count the sides
      ask: "In each box, write how many sides it has. Circle each 3: that box can be won!"
      answer: A has no box to win. B and C have one each.
    2:
      title: Walk the chain
      ask: Start at the box with 3 sides. Close it, and go again. Number each box that you win.
      answer: You win 3 in A, and 4 in B.
  stretch-sheet:
    1:
      title: Stay safe
      ask: Draw only safe lines, until none is left. What is the most that you can draw? Why can there be no more?
      answer: 8, all around the edge. The 4 boxes can have only 2 sides each, and every line uses up at least one.
    2:
      title: Who will win?
      ask: X must open a chain. Each player takes every box on offer, then opens the shortest chain. Predict the score, then play.
      answer: O takes 2, X takes 3, and O takes 4. So O wins 6 to 3.

gift:
  title: Give two, take more
  puzzle: Can you win more boxes by **giving some away?**
  idea: The plan that wins most now may not win most in the end. Children add up two plans, and find when a gift pays.
  learn: Follow two plans to the end, and compare their totals. Use a table to find where the better plan changes. Chains, from lesson 4, come first.
  curriculum: "Common Core: MP1, MP3\nEngland, Key Stage 2: reasoning mathematically"
  steps:
    1: "**Vote.** Show slides 1 and 2: who would take all three? Then show the other plan, on slide 3. Keep the scores a secret."
    2: "**Try both** (task 1). Pairs play each plan to the end. Vote again, then replay the gift on slides {game}."
    3: "**When does it pay?** (tasks 2 and 3). Children write each plan as a sum before they compare."
    4: "**Play in pairs** (task 4). Before taking the last two boxes of a chain, say both totals aloud."
    5: "**Gather.** Agree on advice that starts “Give two when…”. Show slide {summary}, then the exit question."
  questions:
    1: "**What goes wrong if you take them all?** You must go again, and so you open the next chain."
    2: "**What do the two boxes buy?** The other player has to open the next chain for you."
    3: "**What if they refuse the gift?** They still open the next chain, and you can take the two as well."
  mistakes:
    1: "**Drawing the middle line.** That takes a box. To give two, close the far end."
    2: "**Always giving two.** It costs 2 boxes, so count what is still to come."
  background: Players call this the double-cross. In task 2, taking all wins 3 boxes however long the last chain is, while giving two wins 1 more than its length. A growing amount overtakes a fixed one. The trick needs room, and never gains on 3 × 3 dots.
  support: Lay out each chain as a row of cubes. Move them to X’s pile or O’s as the plan goes on.
  slides:
    1:
      title: What would you do?
      text: You are O. X has opened a chain of **3**. A chain of **5** is waiting. If you take all 3, what must you do next?
    2:
      title: Another plan
      text: "Take one box. Then close the far end, to **give two**.\nX takes them, and must go again."
    3:
      title: What we found
      text: Giving two costs 2 boxes. It makes the other player open the next chain. **Add up both plans** before you choose.
  game:
    title: Give two, line by line
    start: X has opened the short chain. **Watch who has to open the long one.**
    end: O gave 2 boxes away, and **won 6 to 2**.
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
      answer: Did anyone give two? It does not pay in every game. Look for two long chains, of 3 or more boxes each.
    5:
      ask: You are O. X has opened the last chain. Should you give two? Why?
      answer: No, take them all. No chain is left to win, so the gift buys nothing.
  support-sheet:
    1:
      title: Leave two
      ask: You are O. Take boxes until two are left. Then draw the line that gives those two away.
      answer: Take 1 in A, and 2 in B. Then close the far end.
    2:
      title: Add them up
      ask: You are O. In A, take the whole open chain. In B, give two. Finish each game. Which plan is better?
      answer: A is a tie, 4 to 4. In B, O takes 2 + 4, and wins 6 to 2.
  stretch-sheet:
    1:
      title: Five long chains
      ask: There are 5 chains of 6 boxes, and X opens one. O gives two from all but the last. What is the score?
      answer: X has 4 × 2 = 8, and O has 22.
    2:
      title: A loop
      ask: You are O. X has opened a loop of 4 boxes. A chain of 6 is waiting. Can you make X open it? What does that cost?
      answer: Draw the thick line, and give all 4. X takes them, and must open the chain. O wins 6 to 4.

proof:
  title: Solve a small game
  puzzle: Two boxes, seven lines. X starts. If nobody makes a mistake, **who wins?** How can you be sure?
  idea: Playing suggests an answer, and a proof settles it. Symmetry leaves so few cases that a class can check them all.
  learn: Use symmetry to sort moves into families. Work through every case in turn. Tell a guess from a proof.
  curriculum: "Common Core: 4.G.A.3, MP3\nEngland, Year 4: lines of symmetry"
  steps:
    1: "**Guess.** Show slide 1, and prove the one-box game on slide 2. Pairs play task 1. Record their guesses."
    2: "**Cut down the work.** Show slide 3. Children find the lines of symmetry, and sort the first lines (task 2)."
    3: "**An outside line** (task 3). One child tries to save X, and the other answers for O. Is any case missing?"
    4: "**The middle line** (task 4). Pairs write their argument, and pass it on to be checked. Then play slides {game}."
    5: "**Gather.** Find each case on the tree (slide {summary}), and go back to the guesses. End with the exit question."
  questions:
    1: "**Why does task 3 cover both outside families?** X draws a top and O an end, or the other way around. The picture is the same."
    2: "**Are three cases enough there?** X has 5 lines left. The 3 outside lines of the empty box act alike, as each touches only that box."
    3: "**Must we try all of O’s moves?** To show that O wins, one good reply to each of X’s moves is enough."
  mistakes:
    1: "**Taking examples for proof.** Ask: “What if X had played somewhere else?”"
    2: "**Losing track of turns.** Whoever wins a box must draw again."
  background: The proof has two halves. An outside start loses, by task 3. The middle start ties, by task 4, where all 6 of O’s replies act alike. So neither player can force a win. Computers solve larger grids in the same way, by working back from the end of every case.
  support: Match the first lines with tracing paper or a mirror. Play each case with sticks, so that moves can be taken back.
  slides:
    1:
      title: The smallest game
      text: X, O, X, O. One box takes 4 lines, so O draws the last. **O wins, whatever X does.** That is a proof!
    2:
      title: The same, in a mirror
      text: Flip A over its **line of symmetry**, and you get B. What works in one works in the other, so we **check only one**.
    3:
      title: Every case, as a tree
      text: Each score has X’s boxes first. Only one path saves X.
  game:
    title: The best game
    start: Neither player will make a mistake. **Where must X start?**
    end: "**It is a tie.** Neither player could have done better."
  tasks:
    1:
      title: Play and guess
      ask: X starts. Play four games. Who do you think should win?
      answer: Any guess is a good start. Next we test it on every case.
    2:
      title: Sort the first lines
      ask: Draw the lines of symmetry of grid H. Which of A to G match when you flip or turn them?
      answer: "H has 2 lines of symmetry. There are 3 families: A, C, E and G; then B and F; and D alone."
    3:
      title: X starts on the outside
      ask: X drew line 1, and O drew line 2 on the same box. Now X tries line 3. Finish each case. How does O win?
      answer: O wins 2 to 0 each time. In A and B, O takes a box and then draws a safe line. In C, O draws a safe line, and X must open both boxes.
    4:
      title: X starts in the middle
      ask: X drew line 1, and O drew line 2. Now X tries line 3. Finish each case. Which should X choose, and why?
      answer: In A, O wins 2 to 0. In B, O must give X a box, and X gives one back. So X chooses B, and ties 1 to 1.
    5:
      ask: Jo won five games as O, and says, “O can always win.” Is Jo right?
      answer: No. Five games are not every case. If X starts in the middle, best play ends in a tie.
  support-sheet:
    1:
      title: In the mirror
      ask: Stand a mirror on the dashes. Draw the thick line’s reflection.
      answer: Each reflection is as far from the mirror as its line, on the other side.
    2:
      title: Nearly over
      ask: It is X’s turn. Finish each game, playing well for both. Could X do better?
      answer: "In A, every line gives O both boxes. In B, X takes one and must give the other: a tie."
  stretch-sheet:
    1:
      title: Four boxes
      ask: "Draw this grid’s lines of symmetry. Sort its 12 first lines into families. Play some games: which family is better for X?"
      answer: It has 4 lines of symmetry. The families are the 8 outside lines and the 4 inside. A full search shows that outside wins 3 to 1, and inside ties.
    2:
      title: Three in a row
      ask: This grid has 10 first lines. How few of them would a proof have to check?
      answer: 4, one from each family. A and B each stand for 2 lines, C for 4, and D for 2.

strips:
  title: Strips
  puzzle: One row of boxes, and X starts. **Can you tell who will win** from its length alone?
  idea: Small cases suggest a rule, and the next case breaks it. From that surprise, pupils build a claim that they can prove.
  learn: Work through small cases, and make a conjecture. Test it, and use a counter-example. Prove a claim with a strategy.
  curriculum: "Common Core: MP3, MP7\nEngland, Key Stage 3: conjectures, proofs and counter-examples"
  steps:
    1: "**Set the problem.** Show slides 1 to 3. Ask how to begin, and wait for “try a short one”."
    2: "**Small cases** (tasks 1 and 2). Pairs work together to find each player’s best. Write up every conjecture, with its author’s name."
    3: "**Test** (task 3). Give no hint. When a pair saves X, let them take on the class. Which conjectures survive?"
    4: "**Prove** (task 4). Pairs write a plan for X, and another pair tries to beat it. Only then play slides {game}."
    5: "**Gather.** Predict the scores for 5 to 8 boxes, then show slide {summary}. End with the exit question."
  questions:
    1: "**Did O win, or did X slip?** Swap sides and try again. A result counts only when the loser has tried everything."
    2: "**How many cases disprove a rule?** One. No number of cases proves it for every length."
    3: "**What is special about the middle line?** It leaves two halves that match, and no chain can cross it."
  mistakes:
    1: "**Copying too soon.** X takes every box on offer first, and only then copies."
    2: "**Hiding a wrong conjecture.** Praise it: it told the class what to test."
  background: The tray leaves so few lines that pupils can settle the first cases by hand. Patterns mislead here. X wins the first odd trays by 1, 3, 1 and 3 boxes, and then wins 9 boxes by 3 again. On a bare strip of up to 6 boxes, a full search shows that O wins the odd lengths by one box, and the even lengths tie.
  proof:
    1: "**Claim.** In an even tray of 4 or more boxes, X never has to lose. X draws the middle line. That gives no box away, and leaves two matching halves."
    2: "**The plan.** Whenever O ends a turn with a line, X takes any boxes on offer, then draws that line’s mirror image. It is always free, because the halves matched before O drew."
    3: "**Why it ties.** If O’s line gave X some boxes, its image gives O just as many, and O must take them. Then the halves match again, the scores are level, and O is to draw. So it goes on to the end."
  support: Make the tray from sticks, so that moves can be taken back. Stand a mirror on the middle line.
  slides:
    1:
      title: A tray
      text: The bottom and the ends are drawn already. X starts, with any dashed line. Today, **if you can take a box, you must**.
    2:
      title: Start small
      text: "Solve the short trays first. Then make a **conjecture**: a rule that you believe, but have not proved."
    3:
      title: What a full search finds
      text: These are the scores with best play. Which patterns last? Which have we **proved**?
  game:
    title: The copycat
    start: X starts in the middle. After each of O’s lines, **say what X will do**.
    end: "**A tie.** Whatever O gave, X gave back in the mirror."
  tasks:
    1:
      title: Short trays
      ask: X starts. If you can take a box, you must. Try a different first line each time. What is the best that X can do?
      answer: "A: X wins 1 to 0. B and C: O takes both. D and E: X wins 2 to 1. F is best: X wins 3 to 0."
    2:
      title: Make a conjecture
      ask: Fill in the scores when both play their best. What do you think happens in longer trays?
      answer: You might say, “X wins the odd trays, and O wins the even ones,” or, “The winner takes every box.” How could we test these?
    3:
      title: Test it
      ask: What does your conjecture say about 4 boxes? Try to prove it wrong.
      answer: The middle line ties, 2 to 2. Any other loses every box. This is a **counter-example** to “O wins the even trays”.
    4:
      title: Never lose
      ask: Find a plan for X that never loses with 6 boxes. Explain why it works with 8, or even 100.
      answer: Draw the middle line. Then take what O offers, and **copy O’s line** in the other half. O gets just what X got, so it is a tie.
    5:
      ask: Ravi says, “X never has to lose an even tray.” Find a counter-example. Then mend his claim.
      answer: With 2 boxes, even the middle line gives O both. The claim is true of every even tray of 4 or more.
  support-sheet:
    1:
      title: Every first line
      ask: X drew the thick line. Finish each game. Is there any other way for X to start?
      answer: O wins 2 to 0 each time. X has only these 3 lines, so that is a proof.
    2:
      title: Be a copycat
      ask: "X drew the middle line, and O the thick one. Draw its mirror image for X. Play on: X takes any boxes, then copies."
      answer: However O plays, it ends 3 to 3.
  stretch-sheet:
    1:
      title: No tray
      ask: Now nothing is drawn at the start. Does X’s plan still work? What about a strip of 2 boxes?
      answer: Yes, it ties every even strip. Here the middle line gives nothing away, even with 2 boxes.
    2:
      title: Odd trays
      ask: Can X win with 5 boxes? Find a first line that works. Do you think that X wins every odd tray?
      answer: "Each dashed line wins 3 to 2. A full search shows that X wins the odd trays up to 9. We have no proof for them all: can the club find one?"

parity:
  title: The long-chain rule
  puzzle: Whoever has the last turn takes the last chain. **Can you plan to be that player?**
  idea: Games that look nothing alike obey one small sum. Pupils find it in their own results, and turn it into the rule that experts play by.
  learn: Find a formula in data, and test it. Reason with odd and even. Giving two, from lesson 5, comes first.
  curriculum: "Common Core: MP3, MP8\nEngland, Key Stage 3: conjectures; relations between variables"
  steps:
    1: "**What to count.** Show slides 1 to 3. Count turns and doubles together on slides {game}."
    2: "**Collect results** (task 1). Pairs play, and add each game to a table on the board: dots, doubles, turns."
    3: "**Conjecture** (task 2). Let pairs hunt in the table. Replay any game that breaks their rule."
    4: "**Use it** (tasks 3 and 4). Show how to give four: split a loop’s last four boxes into two pairs. Pupils write advice for X, and try it in a game."
    5: "**Gather.** Show slide {summary}. Build the proof together, if there is time. End with the exit question."
  questions:
    1: "**Same grid, different turns: what changed?** The doubles. Each one adds a turn."
    2: "**Who has the last turn?** X has the odd turns, so X does when their number is odd."
    3: "**Why can we ignore loops?** Each adds 2 doubles, so odd stays odd, and even stays even."
  mistakes:
    1: "**Counting lines as turns.** Make one tally mark each time the pencil changes hands, and one to start."
    2: "**Calling any two boxes a double.** One line must finish both."
  background: "The sum holds in every game, however badly it is played. The long-chain rule needs more: separate chains, at least one of them long, and a player who keeps control to the end. It tells who has the last turn, and not who wins. With many short chains, or long ones of just 3, the gifts can cost too much."
  proof:
    1: "**Count the lines.** On a × b dots there are (a − 1) × b + a × (b − 1) lines. Multiply out, and that is dots + boxes − 1."
    2: "**Count them again.** Every turn but the last ends with one line that wins nothing. Each other line wins one box, or two if it is a double. So there are (turns − 1) + (boxes − doubles) lines. The two counts agree, so turns = dots + doubles."
    3: "**Count the doubles.** Each long chain but the last gives one, and each loop adds 2. Short chains give none, if a pair is opened in the middle. So X has the last turn just when dots + long chains is even."
  support: Pairs share one pencil, and a third pupil keeps the tally. Stay on one grid, so that only the doubles change.
  slides:
    1:
      title: Turns and doubles
      text: "A **turn** lasts until the other player draws.\nA **double** is one line that finishes two boxes, as in B."
    2:
      title: Long chains and loops
      text: A **long chain** (A) has 3 or more boxes. A **loop** (B) is a ring. To **keep control**, give two from a chain, or four from a loop.
    3:
      title: The long-chain rule
      text: "For the last turn, X wants **dots + long chains** to be even. O wants it odd.\nHere, 12 + 2 is even."
  game:
    title: Count the turns
    start: Keep a tally. **When does a new turn begin?**
    end: The last line was a **double**. It did not start a new turn.
  tasks:
    1:
      title: Collect results
      ask: Play a friend, and tally the turns. A turn lasts until the other player draws. A double is one line that finishes two boxes.
      answer: Put every result on the board. Do games on the same grid always take the same number of turns?
    2:
      title: Make a conjecture
      ask: Look at everyone’s results. Write a rule for the number of turns. Use it to finish this table.
      answer: "**Turns = dots + doubles.** Does any game in the class break it?"
    3:
      title: Where do doubles come from?
      ask: One player opens. The other gives two from each chain, or four from a loop, but takes the last one whole. Count the doubles.
      answer: "A: 2 long chains, 1 double. B: 3 long chains, 2 doubles. C: 1 long chain and a loop, 2 doubles."
    4:
      title: Find the rule
      ask: X starts here, and wants the last turn. Should X aim for an odd or an even number of long chains? What about 5 × 5 dots?
      answer: X needs an odd number of turns. With no loop, turns = dots + long chains − 1. So X wants an **even** number on 16 dots, and an **odd** number on 25.
    5:
      ask: There are just 5 chains of 3 boxes. Mia gives two from all but the last. She says, “The last turn always wins.” Does she win?
      answer: No. She gives away 4 × 2 = 8 boxes, and keeps 7. Control has a price, so she must still add up.
  support-sheet:
    1:
      title: Read a game
      ask: The numbers show the order of the lines. X started. Say who drew each one. Count the doubles and the turns.
      answer: A has 1 double and 7 turns. B has no double and 6 turns, because O drew the last two lines in one turn.
    2:
      title: Six dots
      ask: Play three games. Try to get a double in one of them. What does a double do to the turns?
      answer: With no double, there are always 6 turns. With a double, there are 7.
  stretch-sheet:
    1:
      title: Why does it work?
      ask: Fill in the lines for these grids, and find a rule. How many of a game’s lines win nothing? Use both to prove the rule for turns.
      answer: Lines = dots + boxes − 1. One line in each turn but the last wins nothing. The rest is in the proof.
    2:
      title: One line wins
      ask: You are X, and it is your turn. There are 3 safe lines. Use the long-chain rule to choose one. What will the score be?
      answer: The thick line makes 2 long chains, and 16 + 2 is even. O opens the chain of 4. X gives two, and wins 7 to 2.

variants:
  title: Change the rules
  puzzle: Change one rule of the game. What breaks, and **what stays true?**
  idea: Asking “What if?” shows which facts matter. Pupils test what they know on three new games, and then set a puzzle of their own.
  learn: Test a result in a new setting, and mend it where it fails. Pose a problem, and check its answer. The turn rule, from lesson 8, comes first.
  curriculum: "Common Core: MP1, MP3\nEngland, Key Stage 3: conjectures, proofs and counter-examples"
  steps:
    1: "**What if?** Show slides 1 to 3. For each change, vote on which facts will survive. Keep the votes."
    2: "**New boards** (tasks 1 and 2). Pairs pool their results, and mend the rule that breaks. Check it on slides {game}."
    3: "**A new aim** (task 3). Ask first: “Will the winner just swap?” Pairs settle it by trying cases."
    4: "**Make a puzzle** (task 4). Each author solves it in secret, then swaps. Show the best to the class."
    5: "**Gather.** Go back to the votes, and show slide {summary}. End with the exit question."
  questions:
    1: "**What did the reason for the rule depend on?** On counting dots, lines and spaces. It never used squares."
    2: "**How far out is the rule with a border?** By the number of dots on the border, every time."
    3: "**Does the winner just swap when fewest wins?** No. Two boxes tie in the usual game, but now X wins."
  mistakes:
    1: "**Claiming a large triangle.** Only the smallest ones count, and each line joins neighbours."
    2: "**A puzzle with no sure answer.** Draw more lines. The fewer are left, the fewer cases there are."
  background: Players call the game with a drawn border Swedish, and the one with only its left and bottom sides drawn Icelandic. Facts that come from counting survive a change of shape or of aim. Advice on how to win does not, and has to be found afresh.
  proof:
    1: "**Any shape.** Start at one dot, and draw a whole board so that it stays in one piece. Each line either reaches a new dot or closes a new space. So lines = (dots − 1) + spaces. This is Euler’s formula."
    2: "**Any aim.** Every turn but the last ends with one line that wins nothing. So lines = (turns − 1) + (spaces − doubles), whoever wants the spaces. Together, these give turns = dots + doubles."
    3: "**Any start.** Each line drawn beforehand, if it finishes nothing, takes away one turn. A border has as many lines as dots. So those dots cancel, and only the inside ones are left."
  support: Lay out the triangles with sticks first. Change one rule at a time, and say it aloud before each game.
  slides:
    1:
      title: What we know
      text: "The scores add up to the boxes.\nA tie needs an even total.\n**Turns = dots + doubles.**"
    2:
      title: What if…?
      text: "**A.** The third side wins a triangle.\n**B.** The border is drawn already.\n**C.** The fewest boxes wins."
    3:
      title: What stays true
      text: The turn rule holds for **any shape**, and **any aim**. Each line drawn beforehand takes away one turn.
  game:
    title: A game with a border
    start: There are 12 dots, but only 2 are inside. **How many turns will it take?**
    end: 2 inside dots + 1 double = **3 turns**.
  tasks:
    1:
      title: Triangles
      ask: The third side wins a small triangle. Play, and tally. Can there be a tie? Do dots + doubles still make the turns?
      answer: "There are 9 triangles. That is odd, so there is no tie. The turn rule holds too: turns = 10 + doubles."
    2:
      title: A drawn border
      ask: Play each game, and tally. Does the turn rule hold? If not, mend it.
      answer: "Count only the inside dots: 1 in A, 2 in B and 4 in C. Then **turns = inside dots + doubles**."
    3:
      title: Fewest boxes wins
      ask: X starts. You need not take a box while another line is free. Who can be sure to win with one box? With two?
      answer: X wins both. In A, O must draw the fourth side. In B and C, X starts in the middle and never finishes a box, so O gets both.
    4:
      title: Make a puzzle
      ask: Choose your rules. Draw a game with 5 or 6 lines left, and write a question. Solve it, then swap with a friend.
      answer: A good puzzle has a sure answer, and a tempting wrong one. Did you try every line? Did your friend find an answer that you missed?
    5:
      ask: X starts a game of triangles here. It has one double. Who has the last turn? How do you know?
      answer: 7 dots + 1 double make 8 turns. X has the odd turns, so O has the last.
  support-sheet:
    1:
      title: Four triangles
      ask: The third side wins a small triangle. Play a friend. Add the two scores. What do you notice?
      answer: They always make 4, the number of triangles.
    2:
      title: Inside a border
      ask: The border is drawn, and X starts. Most boxes wins. Who will win? Try every first line.
      answer: O wins 4 to 0. Every line opens the loop.
  stretch-sheet:
    1:
      title: Grow the triangle
      ask: Fill in the table. How do the dots and the triangles give the number of lines? Why?
      answer: Lines = dots + triangles − 1, just as with boxes. The proof gives the reason.
    2:
      title: Half a border
      ask: Predict the turns, then play. Find a rule for any lines drawn beforehand.
      answer: A takes 5 + doubles, and B takes 7 + doubles. Each line drawn beforehand takes away one turn.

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
  summary: Six lessons and three investigations, each with a plan, sheets for the class and slides.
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
        7: 7 · Strips (10 to 14)
        8: 8 · The long-chain rule (11 to 14)
        9: 9 · Change the rules (11 to 14)
    roster:
      label: Class list, for named sheets
    list-lang:
      label: Language
    list-large-print:
      label: Large print
