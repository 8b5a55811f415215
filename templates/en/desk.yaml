# The studio's tournament desk, and its wall display.
start: Start the tournament
round: Round {round} of {rounds}
absent: Absent
awaited:
  0: Every result is in.
  one: "{count} result to come"
  other: "{count} results to come"
next: Pair round {round}
finish: Finish the tournament
winner: "First place: {name}"
undo:
  check-in: Undo the check-in
  final: Undo starting the final
  play-off: Undo starting the play-off
  clear: Undo clearing table {table}
  present: Undo marking {name} present
  swap: Undo swapping {name}
  seat: Undo seating them together
  rename: Undo renaming {name}
  rounds: Undo changing the rounds
  round: Undo pairing round {round}
  result: Undo the result at table {table}
  absent: Undo marking {name} absent
  join: Undo adding {name}
  leave: Undo dropping {name}
  finish: Undo finishing

newcomer: A newcomer’s name
add: Add
drop: Drop
back: Bring back

wall: Wall display
find-table: Find your name and your table.
points: Place, name and points
no-event: Start a tournament, and it shows here.
untitled: A tournament of {count}

how: Type each player’s boxes, out of {boxes}, with Enter after each. The second is filled in for you. Choose a name to correct, move or drop it.
go-to: Go to table
boxes-of: Boxes of {name}
enter: Enter it
enter-unfinished: The clock stopped it
is-unfinished: Stopped by the clock
won-decider: "{name} won the decider"
discard: Discard
drop-no-show: Not coming? Drop {name}
no-table: With no table
waits: Waits
no-game: "These have no game: {names}."
seat: Seat them together
seat-pair: Seat {first} with {second}
correcting: You are correcting round {round}.
back-to: Back to round {round}
print-round: Print round {round}
print-certificates: Print the certificates
ending: Rounds and final
rounds:
  one: "{count} round in all"
  other: "{count} rounds in all"
final: Final for the top {top}
finish-now: Finish after this round
shared-first: "First place is shared: {names}."
play-off: Hold a play-off

name: Name
rename: Correct
swap-with: Change seats with
swap: Swap
close: Close
plays-now: "{name} plays now, at table {table}."
plays-next: "{name} plays from the next round."
away: Away at the check-in
check-in: Check-in
check-in-help: Tick those who are here. Round 1 can be drawn again until its first score is in.
untick-all: Untick everyone
unticked: Everyone is unticked.
draw:
  one: Draw round 1 for {count} player
  other: Draw round 1 for {count} players

piece: What to print
results-files: "Results: web page and spreadsheet"
short-names: First names and initials only
full-names: Both files hold the players’ full names.

hold: Hold
full-screen: Full screen

tabs:
  name: The tournament
  results: Results
  players: Players
  paper: Paper

clock:
  name: Time left in the round
  run: Run the clock
  length: Length of a round
  minutes: "{count} min"
  reset: Reset
  was-reset: The clock is reset.
  over: Time
problems:
  unentered:
    what: What is typed at table {table} in round {round} has not been entered.
    mend: Mend it, or discard it.
