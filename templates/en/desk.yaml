# The studio's tournament desk, and its wall display.
start: Start the tournament
round: Round {round} of {rounds}
how: Type either player’s boxes, out of {boxes}. The other’s are filled in.
absent: Absent
sits-out: "{name} sits out this round."
awaited:
  0: Every result is in.
  one: "{count} result to come"
  other: "{count} results to come"
next: Pair round {round}
finish: Finish the tournament
winner: "First place: {name}"
undo:
  round: Undo pairing round {round}
  result: Undo the result at table {table}
  absent: Undo marking {name} absent
  join: Undo adding {name}
  leave: Undo dropping {name}
  finish: Undo finishing

players: Players and standings
newcomer: A newcomer’s name
add: Add
drop: Drop
back: Bring back

wall: Wall display
find-table: Find your name and your table.
points: Place, name and points
no-event: Start a tournament, and it shows here.
untitled: A tournament of {count}
