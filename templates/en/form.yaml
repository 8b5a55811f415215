# The labels of options that several materials share. One with `choices` is picked from a list.
options:
  title:
    label: Title
    empty: The name of the event or class
  host:
    label: Host
  date:
    label: Date
  logo:
    label: Logo
    help: A PNG, JPEG or SVG picture.
  link:
    label: Web address
    help: Printed with its QR code.
  accent:
    label: Accent for headings and rules
  paper:
    label: Paper
    custom: Another size, such as 148x210mm
    choices:
      a4: A4
      letter: Letter
      legal: Legal
      tabloid: Tabloid
      a6: A6
      a5: A5
      a3: A3
      a2: A2
      a1: A1
      a0: A0
      b5: B5
      b4: B4
  landscape:
    label: Turn the paper sideways
  large-print:
    label: Large print
  colour:
    label: Colour
  lang:
    label: Language of the pages
    custom: Another, from your own wording, such as nl
    choices:
      en: English
      en-US: English (US)
      fr: Français
      de: Deutsch
      es: Español
  templates:
    label: Your own wording
    help: A folder of dotbox templates.
  font:
    label: Fonts
    help: For names in Chinese, Japanese, Korean and other scripts that dotbox lacks.
  up:
    label: Pages on each side
    choices:
      1: 1
      2: 2, to cut in half
      4: 4, to cut in quarters
  combine:
    label: All in one PDF
    help: In the order that it is handed out, for printing on both sides.
  format:
    label: Kind of file
    choices:
      pdf: PDF, for printing
      svg: SVG, a drawing of each page
      png: PNG, a picture of each page
  dpi:
    label: Pixels to the inch, for PNG
  dots:
    label: Grid
  players:
    label: Players at each grid
  parts:
    label: Your own plan
    choices:
      1: A first game
      2: Swap the start
      3: Explain the extra turn
      4: Challenge
      5: A full game
      6: Change partners
  minutes:
    label: Minutes in all
    empty: As planned
  tables:
    label: Numbered tables
    empty: None
  names:
    label: Names
    empty: With commas between
  roster:
    label: List of names
  seed:
    label: Seed
  plan:
    label: Plan
    choices:
      short: "15 minutes: first games"
      hour: "45 minutes: up to full games"
      evening: "90 minutes: a whole evening"
      auto: Whichever suits the minutes
problems:
  too-long:
    what: "{text} is {length} characters long."
    mend: Shorten it to {max} or fewer.
  not-opened:
    what: "{name} is not open in the studio."
    mend: Choose it here, or remove it.
  too-large:
    what: "{name} is over {size} MB."
    mend: Check that it is the right file.
  not-a-colour:
    what: "{text} is not a colour."
    mend: 'Give it as # and six characters, such as "#004488".'
  too-pale:
    what: This is too pale to read on white paper, or to photocopy.
    mend: Choose a darker colour.
  not-a-link:
    what: "{link} is not a web address."
    mend: Write it as example.org/games or https://example.org/games, with no spaces.
  logo-kind:
    what: "{name} is not a PNG, JPEG or SVG picture."
    mend: Save or export it as a PNG.
  logo-damaged:
    what: "{name} is cut short, damaged or of a rare kind."
    mend: Open it in a picture editor, and save it as a PNG.
  logo-size:
    what: "{name} is over {megabytes} MB or {megapixels} megapixels."
    mend: Save a smaller copy.
  logo-blank:
    what: "{name} would not show on white paper."
    mend: Use the version that is meant for a light background.
  empty-seed:
    what: The seed is empty.
    mend: Give a word or a number, or leave it out.
  long-link:
    what: The address takes {length} characters in a QR code, and {max} is the most.
    mend: Give a shorter address.
  logo-complex:
    what: "{name} is over the limit for an SVG: {megabytes} MB, {elements} elements, {depth} levels of groups, or {effects} filters and masks."
    mend: Simplify it, or export it as a PNG.
  logo-linked:
    what: "{name} takes part of its picture from {file}, and dotbox fetches nothing."
    mend: Embed that part in it, or export it as a PNG.
  logo-effect:
    what: "{name} has an effect that dotbox does not draw ({effect})."
    mend: Export it as a PNG.
  logo-text:
    what: The logo’s words are set in Noto Sans, and not in its own font.
    mend: To keep their look, save it with its text turned into outlines.
  logo-letter:
    what: "{name} has the letter {letter} as text, and its font is not at hand."
    mend: Save it with its text turned into outlines, or export it as a PNG.
