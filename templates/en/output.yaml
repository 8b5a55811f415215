# The page that lists a release, and problems with settings and files.
index:
  name: Files to print
  contents: Languages and papers
  advice: Print at actual size, and not “fit to page”.
  pages:
    one: "{count}\u00a0page"
    other: "{count}\u00a0pages"
  kilobytes: "{size}\u00a0kB"
  setting: "{label}: {value}"
  archives: "All at once:"
  web-page: Web page
  preview: "First page: {name}"
# The name of a tournament that is combined into one file.
tournament: Tournament
problems:
  did-you-mean: Did you mean {nearest}?
  one-of: "Use one of: {choices}."
  at-row: "{file}, row {row}"
  unknown-option:
    what: There is no such option.
    mend: "{suggestion}"
  not-allowed:
    what: "{value} is not allowed."
    mend: "{expected}"
  too-many-pixels:
    what: At {dpi} dpi a page has {megapixels} megapixels, and {most} is the most.
    mend: Choose {max} dpi or less, or smaller paper, or SVG, which is sharp at any size.
  print-one-side:
    what:
      one: "{name}: print at actual size, on one side. It takes {count} sheet."
      other: "{name}: print at actual size, on one side. It takes {count} sheets."
  print-long-edge:
    what:
      one: "{name}: print at actual size, on both sides, flipping on the long edge. It takes {count} sheet."
      other: "{name}: print at actual size, on both sides, flipping on the long edge. It takes {count} sheets."
  print-short-edge:
    what:
      one: "{name}: print at actual size, on both sides, flipping on the short edge. It takes {count} sheet."
      other: "{name}: print at actual size, on both sides, flipping on the short edge. It takes {count} sheets."
  cut:
    what: "Cut along the marks, and put each pile under the one before: left to right, then down."
  small-pieces:
    what: This does not fit on so small a part of the paper.
    mend: Choose fewer pages on a side, or larger paper.
  too-many-faults:
    what: Reading stopped after {max} faults.
    mend: Check that it is the right file, or mend these first.
  a-list: a list
  a-mapping: a mapping
  expects-number: Use a whole number from {min} to {max}.
  expects-switch: Use true or false.
  expects-text: Give one value; for several, use a matrix in a config.
  expects-list: Give a list, or text with commas between the items.
  expects-path: Give one path.
  expects-several: Give one value, or a list of them.
