name: Poster
# Above the name of the game, when the event has no title.
invitation: Come and play
question: "Your move!\nHow many boxes can you win in one turn?"
rules: Take turns joining two dots. Draw a box’s fourth side to **win it and go again**. Most boxes wins.
answer: "Answer: {answer}"

problems:
  long-details:
    what: The details have {length} characters, and a poster has room for {max}.
    mend: Shorten them, and put the rest behind a {--link}.
  no-room-for-details:
    what: The details are too long for a poster on {paper}.
    mend: Shorten them, or use larger {--paper}.

# The studio's form.
form:
  title: Poster
  summary: Announce your event, with a puzzle to stop passers-by.
  options:
    place:
      label: Place
    seed:
      help: Another seed gives another puzzle.
    details:
      label: Details
      empty: Free. Ages 6 and up.
