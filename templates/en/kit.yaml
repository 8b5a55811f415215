name: Session kit

# For whoever leads the room. {card}, {session}, {score} and {rules} are the names of the sheets.
run-sheet:
  name: Run sheet
  table-count:
    one: "{count} table"
    other: "{count} tables"
  prepare:
    heading: Print and bring
    print: "For each table, on both sides: **{card}**, **{session}**, **{score}**, and **{rules}**."
    bring: Bring {pencils} pencils, some erasers and a clock.
  tables:
    heading: On each table
    text: Its numbered sheets, and seats and pencils for {players}. One host can look after two tables.
  briefing:
    heading: Brief the hosts
    show: Allow two minutes. Draw {dots}, and play as you talk.
    draw: “Players take turns to draw one new line, across or down.”
    claim: “A fourth side wins the box. Mark it and go again, for as long as you finish boxes. Two at once earn just one more line.”
    count: “When every box is won, count. Most boxes wins. The front of your card has all this. I will call the time.”
  timetable:
    heading: Timetable
    text: Hours and minutes from the start, and what to say to the room.
  finish: Finish
  # {dots} and {boxes} are the part's grid, and {count} is the number of tables.
  calls:
    first-game: “Play on {dots}. Your host will show you how.”
    swap: “Take a new grid, and let someone else start.”
    extra-turn: “New grid! At the first box, stop. Who moves next, and why?”
    challenge: “Move on to {dots}. Who can win a run of boxes?”
    full-game: “Take the {score}. This game is for {boxes}.”
    partners:
      1: “Find a new partner, and play again.”
      other: “Winners, move one table up. From table {count}, go to table 1.”
    again: “Finish your game, and change partners again.”
    finish: “Count your boxes. Thank you, and take the rules home!”
  what-if:
    heading: What if
    late: "**Someone is late?** They watch one game, and join the next."
    odd: "**An odd number?** The spare player plays a host."
    # In place of `odd`, for tables of three or four.
    short: "**A table is short?** It plays with fewer, or a host joins in."
    early: "**A table finishes early?** They play again, with a new starter."
    tie: "**A tie for the win?** A coin decides who moves up."

problems:
  people-and-tables:
    what: "{--people} and {--tables} both set the number of tables."
    mend: Leave one of them out.
  seating:
    what:
      one: "That makes {count} table of {players}. The plan: {parts}."
      other: "That makes {count} tables of {players}. The plan: {parts}."

# The studio's form.
form:
  title: Run a session
  summary: Say how many people and how long, and print one file. Nobody needs to have played before.
  options:
    people:
      label: How many people?
    minutes:
      label: How long, in minutes?
      help: 15 is a taste, 45 reaches full games, and 90 fills an evening.
