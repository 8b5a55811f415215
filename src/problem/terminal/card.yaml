problems:
  too-short:
    mend: Use {--minutes} {minutes} or more, or choose fewer or shorter {--parts}.
  one-box:
    mend: Use {--parts} 1,2,4, or more {--dots}.
