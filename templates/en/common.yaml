# Words that several materials share. "\u00a0" is a space at which a line never breaks.
game: Dots and Boxes
summary: Take turns joining dots, and win each box that you finish.
dots: "{columns}\u00a0×\u00a0{rows}\u00a0dots"
boxes:
  one: "{count}\u00a0box"
  other: "{count}\u00a0boxes"
grid: "{dots}, {boxes}"
players:
  one: "{count}\u00a0player"
  other: "{count}\u00a0players"
minutes:
  one: "{count}\u00a0minute"
  other: "{count}\u00a0minutes"
host: "Host: {host}"
name: Name
date: Date
table: Table
table-number: Table {table}
page: Page {page} of {pages}
page-number: Page {page}
