# What is said of a list of people. None of it is printed.
problems:
  taken:
    what: "{summary}"
  summary:
    one: "{count} person, {first}: {names}{levels}{sheet}."
    other: "{count} people, {first} to {last}: {names}{levels}{sheet}."
  names-from:
    one: names from column {last}
    other: names from columns {others} and {last}
  levels-from: ", levels from column {column}"
  on-sheet: ", on the worksheet {sheet}"
  empty:
    what: The list is empty.
    mend: Put one name on each row.
  too-many:
    what: The list has more than {max} people.
    mend: Split it into smaller ones.
  two-separators:
    what: "The cells are parted by both commas and semicolons: a spreadsheet put each whole row into its first column."
    mend: Split that column with Data > Text to Columns, put what you typed under its heading, and save as .xlsx.
  unclear-sheets:
    what: The worksheets {first} and {second} both list people, and an .xls file does not tell if one is hidden.
    mend: Choose the worksheet.
  no-column:
    what: The list has no column {column}.
    mend: Choose one from A to {last}.
  same-heading:
    what: Several columns are headed {column}.
    mend: Choose one by its letter.
  name-columns:
    what: "{column} does not name from one to {max} different columns."
    mend: Choose one column of whole names, or the columns of a name’s parts in order, given name first.
  unclear-names:
    what: The names could be in column {first}, in column {second}, or in both.
    mend: Choose where they are.
  unclear-levels:
    what: The levels could be in column {first} or {second}.
    mend: Choose one, or none.
  no-names:
    what: No column of names was found.
    mend: Choose it, or head it “Name”.
  figures:
    what: The names have figures in them, as in row {row}. This may be a table whose cells are parted by single spaces.
    mend: Part the cells with commas or tabs, or confirm the column of names.
  logins:
    what: These names look like logins.
    mend: Choose another column, or confirm this one.
  may-be-title:
    what: "{name}, in row {row}, is read as a person, but may be a title."
    mend: A line that says “Name”, just above the first person, settles it.
  header-only:
    what: Nobody is listed below the header in row {row}.
    mend: Put one person on each row.
  nobody:
    what: "Every row was left out (row {row}: {reason})."
    mend: Restore some, or choose another column.
  long-name:
    what: The name in row {row} is longer than {max} characters.
    mend: Shorten it.
  bad-name:
    what: The name in row {row} is missing, or has a character that cannot be printed.
    mend: Type it again.
  cut-number:
    what: Row {row} has more cells than the header, so a comma may have cut a number in two.
    mend: Put that cell in quotation marks, or give the last column a heading.
  cut-name:
    what: The name in row {row} may have been cut in two.
    mend: Put it in quotation marks, or choose the column of names.
  bad-level:
    what: The level{shown} in row {row} is not a whole number from 1 to {max}.
    mend: Correct it, or choose another column.
  named-levels:
    what: "The list gives its levels by name: {names}."
    mend: Say which level each one means.
  unknown-level:
    what: The level {name} in row {row} has no meaning yet.
    mend: Give it one, or correct the row.
  level-meanings:
    what: "{item} does not give a name one level."
    mend: Give each name one level from 1 to {max}, as in Support=1, Core=2.
  needs-roster:
    what: This setting needs a list of people.
    mend: Add one, or clear the setting.
  count-too:
    what: The list already says how many people there are.
    mend: Clear this number.
  left-out:
    what: "Row {row} is left out: {reason}."
  more-left-out:
    what:
      one: "{count} more row is left out."
      other: "{count} more rows are left out."
  other-sheet: the whole of the worksheet {sheet}
  hidden-sheet: the whole of the hidden worksheet {sheet}
  reasons:
    above-header: above the header
    header: taken for the header
    header-again: the header again
    other-table: part of another table
    table-beside: another table, beside the one that was read
    no-name: no name
    number: a number or a rule, not a name
    address: an address, not a name
    nobody: a bye or an empty place
    note: a title or a note
    summary: totals, points or dates
    test-pupil: a gradebook's test pupil
    adult: staff or a parent, by the role column
    gone: cancelled, inactive or not attending
