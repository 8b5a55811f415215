problems:
  not-a-line:
    what: "{text} is not a line."
    mend: Name its two dots, such as a1-b1 or a1-a2.
  diagonal:
    what: The line {line} is a diagonal.
    mend: A line goes one step across or one step down, such as a1-b1 or a1-a2.
  not-neighbours:
    what: The line {line} does not join two neighbouring dots.
    mend: A line goes one step across or one step down, such as a1-b1 or a1-a2.
  off-the-grid:
    what: The dot {dot} is off the grid of {columns} × {rows} dots.
    mend: Its dots run from a1 to {last}; --dots sets another size.
  drawn-twice:
    what: The line {line} is drawn twice.
    mend: Give each line once.
  bad-code:
    what: The position code {code} {fault}.
    mend: Check it against the page, one character at a time.
  code-too-short: is too short
  code-too-long: is too long
  code-mistyped: is mistyped
  code-no-position: does not describe a position
  code-character:
    what: The position code {code} cannot hold {character}.
    mend: Codes use only {alphabet}.
  newer-code:
    what: The position code {code} is in a newer format.
    mend: Check it against the page; if it is right, upgrade dotbox.
  other-grid:
    what: The code is for {grid} dots, but --dots is {dots}.
    mend: "Leave out --dots: a code holds its own grid."
  too-large:
    what: "This position is too large to prove: it has {lines} lines left."
    mend: Play more lines first, or use fewer --dots. About 38 lines left is the limit.
  not-two-players:
    what: Best play is defined for two players, and this game has {players}.
    mend: Give a position from a two-player game.
