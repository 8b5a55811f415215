problems:
  wrong-argument:
    what: "{taker} takes {wanted}, and was given {value}."
    mend: See docs/library.md.
