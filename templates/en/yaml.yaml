# Problems with how a config or a template is typed.
problems:
  remove-it: Remove it.
  no-such-key:
    what: There is no such key.
    mend: "{suggestion}"
  not-text:
    what: This is not text.
    mend: Give one value, in "quotes" if it starts with a sign.
  not-a-text-file:
    what: This is not text.
    mend: Save it as UTF-8.
  foreign-line:
    what: A line of {sign} is not YAML or JSON.
    mend: "Remove it; in YAML, a comment starts with #."
  invalid:
    what: This is not valid YAML or JSON.
    mend: "{remedy}"
  use-quotes: Put "quotes" around text that holds a colon, or that starts with a sign such as * or a brace.
  use-spaces: Indent with spaces.
  line-up: Line up the keys of one mapping, and close each bracket.
  missing-sign: Look here and just above for a missing quote, bracket, comma or colon.
  one-document: Keep one document, and remove the --- line.
  double-backslash: Write a backslash twice, or use 'single quotes'.
  check-the-file: Check that it is the right file.
  aliases-too-large:
    what: Its aliases expand to too much.
    mend: Use fewer *aliases within one another.
  colour-as-comment:
    what: "To YAML, # starts a comment."
    mend: Put "quotes" around the colour.
  no-anchor:
    what: A value that starts with * needs an &anchor above it.
    mend: If it is text, put "quotes" around it.
  key-not-text:
    what: A key must be plain text.
    mend: Put "quotes" around text that starts with a sign.
  key-twice:
    what: This key is on line {line} too.
    mend: Keep one of the two.
  bare-key:
    what: This is read as a key, and it has no value.
    mend: Give it one after a colon; or, if it is text with a comma or braces, put "quotes" around it all.
  bad-merge:
    what: Only a mapping can be merged.
    mend: Give it an *alias of one.
