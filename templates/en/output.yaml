# The page that lists a release, and problems with settings and files.
index:
  name: Files to print
  contents: Languages and papers
  advice: Print at actual size, and not “fit to page”.
  pages:
    one: "{count}\u00a0page"
    other: "{count}\u00a0pages"
  kilobytes: "{size}\u00a0kB"
  web-page: Web page
  preview: "First page: {name}"
# The name of a tournament that is combined into one file.
tournament: Tournament
problems:
  did-you-mean: Did you mean {nearest}?
  one-of: "Use one of: {choices}."
  at-row: "{file}, row {row}"
  unknown-option: There is no setting called “{name}”. Remove it, or check its spelling.
  not-allowed: This value cannot be used here. Choose another.
  not-whole: Enter a whole number.
  too-small: Enter {min} or more.
  too-big: Enter {max} or less.
  too-many-pixels: The picture would be too large. Choose {max} dpi or less, or smaller paper.
  faulty-file: This file has a mistake ({place}). Correct it, and open the file again.
  print-one-side:
    one: "{name}: print at actual size, on one side. It takes {count} sheet."
    other: "{name}: print at actual size, on one side. It takes {count} sheets."
  print-long-edge:
    one: "{name}: print at actual size, on both sides, flipping on the long edge. It takes {count} sheet."
    other: "{name}: print at actual size, on both sides, flipping on the long edge. It takes {count} sheets."
  print-short-edge:
    one: "{name}: print at actual size, on both sides, flipping on the short edge. It takes {count} sheet."
    other: "{name}: print at actual size, on both sides, flipping on the short edge. It takes {count} sheets."
  cut: "Cut along the marks, and put each pile under the one before: left to right, then down."
  small-pieces: This does not fit on so small a part of the paper. Choose fewer pages on a side, or larger paper.
  is-a-folder: "This makes a folder of several files. For a single PDF, choose “All in one PDF”."
