# The practice board and the host screen. The session's own words are in card.yaml.
# {player} is a name with its mark, as `player` gives it. {line} is a line's two dots, such as a1-b1.
name: Practice board
needs-script: This page needs JavaScript. Turn it on, or open the file in another browser.

views:
  label: View
  board: Board
  host: Host screen
  both: Both

player: "{name} ({mark})"
unnamed: Player {number}
computer: Computer
name-field: Name of player {number}, who plays {mark}

grid:
  keys: Arrow keys move between lines. Enter draws one.
  # Under a grid that is too big for the screen. {dots} is such as “20 × 20 dots”.
  part: This is only part of the {dots}. Scroll for the rest.
  all: All {dots}
  zoom-out: Show all
  zoom-in: Zoom in
  # What a screen reader calls each line. {from} and {to} are dots, such as a1.
  across:
    open: "{from} to {to}, across"
    drawn: "{from} to {to}, across, drawn"
  down:
    open: "{from} to {to}, down"
    drawn: "{from} to {to}, down, drawn"

turn:
  starts: "{player} starts."
  next: "{player} to move."
  again: "{player} goes again."
  thinking: "{player} is thinking…"

# {score} is such as 3–1. {players} is a list of those who tie.
result:
  win: "{player} wins, {score}."
  draw: It is a draw, {score}.
  tie: "{players} tie, {score}."

# {count} is the number of boxes that the line finished.
last-line: "{player} drew **{line}**."
why-again:
  1: That finished a box, which earns another move.
  other: One line, two boxes! That is two points, and just one extra move.
last-box:
  1: That finished the last box.
  other: One line, two boxes! That is two points, and every box is won.
after-draw: Swap the start, and play again.
undo-note: Undo brings back the game before this one.
unsaved: This browser’s storage is full or blocked. The game lasts only until you close this tab.

# On opening a game or a session from another day.
stale:
  text: Welcome back. This is where you stopped last time.
  go-on: Go on
  afresh: Start afresh

actions:
  undo: Undo
  hint: Hint
  new-board: New board
  swap: Swap the start
  rules: How to play

hint:
  waiting: Looking for a good line…
  proven: "**{line}** is a best line."
  unproven: Try **{line}**. It is not proven to be best.
  # {count} is the number of boxes that the line wins, or hands over.
  reasons:
    takes:
      1: It finishes a box.
      other: It finishes two boxes at once.
    safe: It gives no box a third side.
    declines: It gives up the last boxes of the run, to keep control.
    sacrifices:
      one: It hands over a box, but every safe line costs more.
      other: It hands over {count} boxes, but every safe line costs more.
    opens:
      one: No line is safe, and this one hands over just one box.
      other: No line is safe, and this one hands over {count} boxes.
  outlook:
    win: With best play, {player} wins {score}.
    draw: With best play, it is a draw, {score}.

settings:
  size: Grid
  players: Players
  opponent: Opponent
  person: Another person
  easy: Easy computer
  medium: Medium computer
  strong: Strong computer
  strong-note: It plays perfectly where it can work out the rest of the game. Elsewhere it uses rules of thumb.
  choose: Choose
  initials: Show initials in the boxes
  same-initials: These names begin with the same two letters, so the usual marks stay. Change one to use initials.
  keep-names: Keep the names on this device after closing the page

code:
  current: This position’s code is **{code}**
  field: Code from a worksheet
  open: Open
  mistyped: That code is not right. Check it against the page, one character at a time. Your game has not changed.

host:
  ready: Ready when you are
  welcome: Never played? This screen takes you through the aim, the set-up and the rules, and then the parts below.
  lead-in: Before you play, step {number} of {steps}
  aim:
    title: The aim
    say: "**Say** “We take turns to join two dots. Draw the fourth side of a box, and it is yours: mark it and go again. Try to win the most boxes.”"
    end: The game ends when every box is won. Equal counts are a draw.
  plan: Plan
  session-left:
    one: "{count} minute left in all"
    other: "{count} minutes left in all"
  parts: Parts of the session
  part: Part {number} of {parts}
  round: Round {round}
  skipped: Skipped
  # What a screen reader calls each ring.
  go-to: "Part {number}: {title}"
  go-to-skipped: "Part {number}: {title}, skipped"
  start: Start
  next: Next
  back: Back
  repeat: Repeat
  skip: Skip
  unskip: Put back
  # {action} is the button that was pressed, such as Skip.
  undo: Undo “{action}”
  restart: Start again
  set-board: Set up the board
  timer:
    label: Time left
    start: Start timer
    pause: Pause timer
    shorten: Shorten by a minute
    lengthen: Add a minute
    sound: Chime when time is up
    dismiss: OK
    up: Time is up. Move on when you are ready.
  topics: Look up
  close: Close
  download: Download the host card (PDF)
  # The download's name, before .pdf.
  file-name: host-card
  rounds: "{count} rounds of {minutes}"

# The studio's form.
form:
  title: Practice board
  summary: Play on a screen, with a guide for the host.
