problems:
  not-a-grid:
    what: "{text} ist keine Feldgröße."
    mend: Geben Sie Breite mal Höhe in Punkten an, etwa 6x6.
  grid-range:
    what: Ein Feld mit {columns} × {rows} Punkten ist nicht möglich.
    mend: Nehmen Sie {least} bis {most} Punkte je Seite, etwa 6x6.
