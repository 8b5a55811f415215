# The studio's own words. The labels of its forms are in form.yaml, and under `form` in each material's template.
needs-script: The studio needs JavaScript. Turn it on, or open this file in another browser.
language: Language
all: Home
undo: Undo
dismiss: Close
home:
  heading: Dots and Boxes, ready to print
  lead: Choose what you need, see the real pages, and print. All it takes to play is paper and pencils.
  singles: One thing at a time
  private: Nothing leaves this device
  private-text: The studio is one file, and works with no connection. It remembers your settings here. Names outlast the tab only in a class or a tournament that you start.
  forget: Forget everything
  own: Your classes and tournaments
  tasks: Start something new
  forget-anyway: Forget it all the same
form:
  more: More settings
  reset: Reset these settings
  more-warnings:
    one: And {count} more notice.
    other: And {count} more notices.
  less: "Less: {label}"
  greater: "More: {label}"
  shuffle: Shuffle
  across: Dots across
  down: down
  minutes-short: min
  part-minutes: "Minutes: {name}"
  earlier: "Earlier: {name}"
  later: "Later: {name}"
  choose-file: Choose a file
  choose-folder: Choose a folder
  remove: Remove
  own: Show my own settings
  as-printed: As last printed
  from-sheet: Make a printed sheet again
  new-puzzles: New puzzles
font:
  add: Add a font file
  local: Use a font from this device
  borrowed: Another device may lack this font. For the same file anywhere, keep the font file and add it there too.
  refused: The browser did not list its fonts. Add a font file instead.
preview:
  name: Preview
  waiting: Laying out the pages…
  none: The pages will show here once the setting is mended.
  alt: "Page {page}: {name}"
  files: Files
  previous: Previous page
  next: Next page
  zoom: Enlarge
  marks: Marks workbook
  spreadsheet: Spreadsheet
  workbook: This is a workbook. Download it, and open it in a spreadsheet.
actions:
  print: Print
  download: Download
  download-all: Download all
  working: Making the files
  cancel: Cancel
  mend: A setting needs a look
command:
  heading: For the command line
  text: This command makes the same files.
  copy: Copy
  copied: Copied
  save: Save {name}
  open: Open {name}
  which:
    0: This file lists nothing that the studio makes.
    other: "This file lists {count} things. Open one:"
list:
  add: Add names
  ways: From a file, pasted or typed
  people:
    one: "{count} name"
    other: "{count} names"
  left-out-count:
    one: "{count} row left out"
    other: "{count} rows left out"
  drop: Drop an Excel, CSV or text file here
  private: It is read on this device, and sent nowhere.
  type: Or paste or type, one name on each line
  typed-name: the list
  read: Read these names
  another: Use another list
  sheet: Worksheet
  encoding: Wrong accents? Try another encoding
  columns: Columns
  columns-help: The shaded columns were taken. If one is wrong, press a button above the right one.
  name: Name
  family-name: "+ Surname"
  level: Level
  include: Include
  cell: "{heading}, line {number}"
  newcomer: Add a name
  show-more: Show more
  not-kept: These names stay until this tab is closed.
  clear: Remove the list
  use:
    one: Use this name
    other: Use these {count} names
problems:
  address:
    what: That address names nothing that the studio makes.
    mend: Choose from these.
  strays:
    what: "These settings mean nothing here, so they are not used: {list}."
  long-print:
    what: That is over {max} pages.
    mend: Download the file, and print it from a PDF viewer.
  unknown:
    what: This cannot be used as it is.
  bug:
    what: The studio could not do this.
    mend: "Your settings are safe: try others, or reload the page."
  from-link:
    what: These settings come from a link or a bookmark. Your own are kept.
  other-list:
    what:
      one: The sheet that you last printed was for another list, of one name.
      other: The sheets that you last printed were for another list, of {count} names.
    mend: For their key, give that list again.
  bad-level:
    what: The level is not a whole number from 1 to {max}.
  changed:
    what: This has just been changed in another tab.
    mend: Look again, and repeat the step if it still applies.
  gone:
    what: This has been removed, or is kept in another browser.
    mend: Bring it back or open its file, on the home page.
  not-stored:
    what: This browser’s storage is full or blocked.
    mend: Save {name} before you close the tab.
  unsaved:
    what:
      one: One class or tournament is not saved as a file, and would be gone once this tab is closed.
      other: "{count} classes and tournaments are not saved as files, and would be gone once this tab is closed."
  without:
    what: The pages are made without {name}, which this browser does not have.
    mend: Choose it here.
old-browser: This browser is too old for the studio. It needs Chrome or Edge {chrome}, Firefox {firefox} or Safari {safari}, or a later one.
label: “{label}”
at: "{place}: {problem}"
removed:
  heading: Undo an earlier step
  everything: Everything is forgotten.
  settings: The settings are reset.
  by-config: These are the file’s settings.
  by-link: The link’s settings are now your own.
  by-printed: The pages are as last printed.
  puzzles: The pages are dealt afresh.
  file: The file is removed.
  list: The list is removed.
  by-list: The list is replaced.
  by-paste: Several rows are pasted.
  displaced: Undo took the place of newer work.
  record: It is removed.
  erased: It is deleted from this device.
  begun: The names went into a new class.
record:
  will-keep: Once started, it is kept in this browser, with its names. You can save it as a file and remove it.
  kept: It is kept in this browser, with its names. A file keeps it safe if the browser is cleared, and opens on any device.
  never-saved: Not yet saved as a file.
  saved: "Saved as a file: {time}"
  changed-since: "Changed since it was saved as a file: {time}"
  changed: "Last change: {time}"
  unreadable: It cannot be read
  remove: Remove from this browser
  removed: Removed, and still on this device ({count})
  bring-back: Bring back
  erase: Delete for good
redo: Redo
