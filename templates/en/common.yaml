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
# For screen readers.
logo: The host’s logo
qr-code: QR code for {link}

problems:
  no-room:
    what: The page is too small for its pictures and text.
    mend: Use larger {--paper}.
  runs-on:
    what: On {paper}, “{name}” does not keep each side to one page, and takes {pages} pages.
    mend: Use whole sheets of A4 or Letter, with less on it if need be.
  long-name:
    what: "{name} is too long for some pages, and is shortened there."
    mend: Give a shorter name.
  too-many-pages:
    what: That would be {pages} pages, and {most} is the most.
    mend: Print fewer at a time.
  unknown-paper:
    what: "{text} is not a known paper."
    mend: "{suggestion} A size such as 148x210mm or 5x8in works too."
  paper-range:
    what: Paper of {text} is out of range.
    mend: Use {least} to {most} mm a side.
  too-narrow:
    what: The page is too narrow for {text}.
    mend: Use larger {--paper}.
  tall-heading:
    what: The heading leaves no room on the page.
    mend: Shorten it, or use larger {--paper}.
  full-slide:
    what: A slide has too much text.
    mend: Shorten its wording.
  try-instead:
    what: "{cause}"
    mend: Try {remedy}.
  either: "{first}, or {second}"
  per-page: "{count} on a page"
  other-paper: "{paper}"
  paper-sideways: "{paper}, turned sideways"
  paper-upright: "{paper}, upright"
  shorter-text: shorter text
  larger-pieces: fewer pages on a side, or larger paper
