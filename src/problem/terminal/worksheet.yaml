problems:
  grid-too-large:
    mend: Use {boxes} boxes at most, as in {--dots} {dots}, or leave out {--dots}.
  grid-too-small:
    what: A grid of {columns} × {rows} dots cannot hold a {type} puzzle.
    mend: Use {--dots} {dots} or larger, or leave out {--dots}.
  too-few:
    mend: Ask for {--puzzles} {found} or fewer, or give a larger grid with {--dots}.
