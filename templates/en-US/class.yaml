# American English: only the messages that differ from en/.
pupil-number: Student {number}
markbook:
  name: Gradebook
report:
  intro: Our class solves puzzles about the pencil game Dots and Boxes. They practice counting, thinking ahead and giving reasons.
  headings:
    shaky: Still practicing
  sheets:
    0: No sheet has been graded yet.
    one: One sheet has been graded.
    other: "{count} sheets have been graded."
form:
  options:
    title:
      empty: Such as Grade 4
