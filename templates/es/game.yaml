problems:
  not-a-grid:
    what: "{text} no es un tamaño de tablero."
    mend: Indica el ancho por el alto en puntos, como 6x6.
  grid-range:
    what: No es posible un tablero de {columns} × {rows} puntos.
    mend: Usa de {least} a {most} puntos por lado, como 6x6.
