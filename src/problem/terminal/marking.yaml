problems:
  too-wide:
    what: "The puzzles are too wide for {paper}: their dots would be too close to draw between."
    mend: Use fewer --dots, larger --paper, or --landscape.
