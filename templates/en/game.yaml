# Problems with a grid, a line or a position code.
problems:
  not-a-grid:
    what: "{text} is not a grid size."
    mend: Give dots across by dots down, such as 6x6.
  grid-range:
    what: A grid of {columns} × {rows} dots is out of range.
    mend: Use {least} to {most} dots a side, such as 6x6.
