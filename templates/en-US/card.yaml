# American English: only the messages that differ from en/.
wrong:
  three-sides: "**A mark inside three sides?** That is not a box yet. Erase it."
finish:
  draw: After a tie, play again with the other starter.
best-play:
  outer-line: On {dots}, the starter can win {more}–{fewer} by beginning on an outer line. An inner line only ties. So take turns starting.
  draw: With best play on {dots}, it is a tie, {more}–{fewer}. Neither side has an edge.
play:
  count:
    caption: "**When every box is won,** stop and count. Most boxes wins. Equal counts are a tie."
  draw:
    caption: "**Take turns drawing one new line** between neighboring dots, across or down. If it finishes no box, play passes on. Nobody has to take a box."
