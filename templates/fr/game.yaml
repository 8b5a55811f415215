problems:
  not-a-grid:
    what: "{text} n’est pas une taille de grille."
    mend: Indiquez la largeur puis la hauteur en points, par exemple 6x6.
  grid-range:
    what: Une grille de {columns} × {rows} points n’est pas possible.
    mend: Prenez de {least} à {most} points par côté, par exemple 6x6.
