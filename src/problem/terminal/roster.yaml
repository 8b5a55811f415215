problems:
  taken:
    what: "Roster: {summary}"
  unclear-sheets:
    mend: Say which with {--sheet-name}.
  no-column:
    mend: Give {flag} a heading, a number from 1 to {width}, or a letter from A to {last}.
  same-heading:
    mend: "Give {flag} one of their letters: {letters}."
  name-columns:
    mend: Give the column of whole names, or those of a name's parts with the given name first, such as {--name-column} B,A.
  unclear-names:
    what: "The list is ambiguous: the names could be in column {first}, in column {second}, or in both."
    mend: Say which with {--name-column} {first}, or {--name-column} {first},{second} for the given and then the family name. Each person needs a row of their own.
  unclear-levels:
    what: "The list is ambiguous: the levels could be in column {first} or {second}."
    mend: Say which with {--level-column} {first}, or read none with {--level-column} none.
  no-names:
    what: "This does not look like a roster: no column of names was found."
    mend: Head the names "Name", or say where they are, such as {--name-column} A.
  figures:
    mend: Part the cells with commas or tabs. If these are the names, confirm their column, such as {--name-column} A.
  logins:
    what: The roster's names look like logins.
    mend: Choose another column, or confirm this one, with {--name-column}.
  nobody:
    mend: Keep the rows with {--keep-all}, or choose other columns with {--name-column}.
  long-name:
    mend: Shorten it, or choose the column of names with {--name-column}.
  bad-name:
    mend: Give each person as an object with a name, on one line.
  cut-name:
    what: Row {row} has more cells than the header, so a separator may have cut its name in two.
    mend: Put the name in quotes, as in "Alder, Ada", or say where names are with {--name-column}.
  bad-level:
    mend: Mend it or leave it empty; or choose another column with {--level-column}, or none with {--level-column} none.
  named-levels:
    mend: Say what each means, as in {--levels} {example}; or read none with {--level-column} none.
  unknown-level:
    mend: Mend the row, or add that level to {--levels}.
  needs-roster:
    what: "{flag} needs a roster."
    mend: Add {--roster} FILE, or leave it out.
  count-too:
    what: "{--count} and {--roster} both say how many people there are."
    mend: Leave out {--count}. For worksheets, {--spares} adds unnamed sheets.
  left-out:
    what: "Row {row} of the roster is left out: {reason}."
  more-left-out:
    mend: The command dotbox roster lists them all.
  other-sheet: the whole of the worksheet {sheet}; {--sheet-name} reads it
  hidden-sheet: the whole of the hidden worksheet {sheet}; {--sheet-name} reads it
