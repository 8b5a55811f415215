problems:
  too-wide:
    what: "The puzzles are too wide for {paper}: their dots would be too close to draw between."
    mend: Use fewer --dots, larger --paper, or --landscape.
  slides-need-same:
    mend: Add {--same}, or pick one sheet with {--only}.
  no-score-column:
    what: "{--adapt} needs a roster with one column headed Score."
    mend: Give {--roster} the file that {--marks} wrote, with the scores filled in.
