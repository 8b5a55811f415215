problems:
  too-wide:
    what: "The puzzles are too wide for {paper}: their dots would be too close to draw between."
    mend: Use fewer --dots, larger --paper, or --landscape.
  slides-need-same:
    mend: Add {--same}, or pick one sheet with {--only}.
  no-score-column:
    what: "{--adapt} needs a roster with one column headed Score."
    mend: Give {--roster} the file that {--marks} wrote, with the scores filled in.
  needs-seed:
    what: "{--only} needs the seed of the first run."
    mend: Add {--seed}, with the seed at the foot of any sheet or of the key.
  no-sheet-number:
    mend: The sheets run from 1 to {last}; add the {--roster} or {--count} of the first run.
  bad-language:
    mend: Use one of {known}, or leave it empty; add the language with {--templates} DIR; or read none with {--lang-column} none.
  home-language:
    mend: The languages are {known}; {--lang-column} none reads no language.
  bad-large-print:
    mend: Write yes, or leave it empty; or choose another column with {--large-print-column}, or none.
  seed:
    what: "Seed: {seed}."
    mend: Add {--seed} {seed} to make these sheets again.
