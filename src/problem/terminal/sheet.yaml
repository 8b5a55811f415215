problems:
  empty-boxes:
    what: This needs something in the boxes.
    mend: "Add {--boxes} with one of: {kinds}; or add {--facts} FILE."
  too-many-names:
    mend: Give one name for each player, or change {--players}.
  no-working:
    mend: For that, use fewer {--dots} or larger {--paper}.
  tables-unused:
    mend: Add times, divisions or missing to {--boxes}, or leave out {--times-tables}.
  needs-facts:
    what: This is only for a file of facts.
    mend: Add {--facts} FILE, or leave it out.
  facts-alone:
    mend: Leave out this or {--facts}.
  facts-in-triangles:
    mend: Leave out {--shape} triangles, or leave out {--boxes} and {--facts}.
  icelandic-triangles:
    mend: Use {--start} swedish, or leave out {--shape} triangles.
  large-total:
    mend: For one point a box, add {--score} boxes.
  long-question:
    mend: Shorten it, or use fewer {--dots} or larger {--paper}.
  not-a-number:
    mend: Mend it, or add {--score} boxes for one point a box.
