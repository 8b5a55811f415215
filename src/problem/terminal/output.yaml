problems:
  small-pieces:
    what: "{paper}, cut in {up}, is too small for a page."
    mend: Use larger {--paper}, or leave out {--up}.
  is-a-folder:
    what: "{name} is a folder of several files."
    mend: For one PDF, add {--combine}.
  wrong-extension:
    what: "{name} is named as {named}, but it would hold {real}."
    mend: End its name with .{extension}.
  wrong-format:
    what: "{name} is named as {named}, but it would hold {real}."
    mend: End its name with .{extension}, or choose among {formats} with {--format}.
  strict:
    what: "--strict allows no warning, so nothing is written:"
    mend: Mend what it names, or leave out --strict.
  too-many-pixels:
    mend: Use --dpi {max} or less on this paper, or --format svg, which is sharp at any size.
