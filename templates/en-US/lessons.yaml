strips:
  idea: Small cases suggest a rule, and the next case breaks it. From that surprise, students build a claim that they can prove.
  background: The tray leaves so few lines that students can settle the first cases by hand. Patterns mislead here. X wins the first odd trays by 1, 3, 1 and 3 boxes, and then wins 9 boxes by 3 again. On a bare strip of up to 6 boxes, a full search shows that O wins the odd lengths by one box, and the even lengths tie.
parity:
  idea: Games that look nothing alike obey one small sum. Students find it in their own results, and turn it into the rule that experts play by.
  steps:
    4: "**Use it** (tasks 3 and 4). Show how to give four: split a loop’s last four boxes into two pairs. Students write advice for X, and try it in a game."
  support: Pairs share one pencil, and a third student keeps the tally. Stay on one grid, so that only the doubles change.
variants:
  idea: Asking “What if?” shows which facts matter. Students test what they know on three new games, and then set a puzzle of their own.
  mistakes:
    1: "**Claiming a large triangle.** Only the smallest ones count, and each line joins neighbors."
