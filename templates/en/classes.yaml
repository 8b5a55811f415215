# The studio's screens for a class. Its paper and its problems are in class.yaml.
start: Start the class
untitled: A class of {count}
tabs:
  name: This class
  print: Print
  mark: Mark
  next: Next week
  pupils: Pupils
  reports: Reports
  settings: Settings
week: Week
this-week: Week {week}, this week
earlier-week: Week {week}, earlier
to-this-week: To this week
level: Level {level}
sheet: Sheet {number} · Level {level}
sheets-for: Sheets for
everyone: Everyone
lost-sheet: For a lost sheet, choose its pupil. It has the same puzzles as before.
no-sheet: "No sheet this week yet: {names}"
deal-late:
  one: Make their sheet
  other: Make their sheets
mark-week: Mark week {week}
marked: "{marked} of {all} marked"
how-to-tap: Tap the puzzles that were wrong, or ✓ if all were right.
how-to-type: Or type each score and press Enter. “a” is absent, and “x 2 5” says that puzzles 2 and 5 were wrong.
all-right: All right
wrong: Puzzle {number} wrong
absent: Absent
workbook: Or fill in this week’s marks workbook, which is with its sheets under Print.
read-marks: Read a marks workbook
marks-read:
  one: "{count} score was read."
  other: "{count} scores were read."
going-up: "Going up: {names}"
going-down: "Going down: {names}"
nobody: nobody
unmarked:
  one: "{count} sheet is not marked, and changes no level."
  other: "{count} sheets are not marked, and change no level."
rule:
  one: A week of five sixths or more is up a level, and one of a third or less is down. To overrule that, choose a level below.
  other: "{count} weeks running of five sixths or more is up a level, and one of a third or less is down. To overrule that, choose a level below."
next-level: "Next week’s level: {name}"
deal: Start week {week}
newcomer: A new pupil’s name
newcomer-level: A new pupil’s level
add: Add
own-language: Class’s language
has-left: Has left
reports: The markbook shows pupils by weeks, and the kinds of puzzle that the class finds hard. The reports have a page for each pupil, to send home.
settings: The puzzles of weeks that have begun stay as they are.
apply: Use these settings
use-names: Or take the names of a class
kept-list: The list that you kept needs a look before it becomes a class
change:
  week: "Last: a new week"
  late: "Last: sheets for new pupils"
  score: "Last: the mark of {name}"
  scores: "Last: {count} marks"
  join: "Last: {name} joined"
  leave: "Last: {name} left"
  rename: "Last: a new name for {name}"
  set: "Last: a setting for {name}"
  settings: "Last: the class’s settings"
