# The page that lists a release, and problems with settings and files.
index:
  name: Archivos para imprimir
  contents: Idiomas y tamaños de papel
  advice: Imprime a tamaño real, sin «ajustar a la página».
  pages:
    one: "{count}\u00a0página"
    other: "{count}\u00a0páginas"
  kilobytes: "{size}\u00a0kB"
  web-page: Página web
  preview: "Primera página: {name}"
tournament: Torneo
problems:
  did-you-mean: ¿Querías decir {nearest}?
  one-of: "Elige entre: {choices}."
  at-row: "{file}, fila {row}"
  unknown-option: No hay ningún ajuste llamado «{name}». Quítalo o revisa cómo está escrito.
  not-allowed: Este valor no sirve aquí. Elige otro.
  not-whole: Escribe un número entero.
  too-small: Escribe {min} o más.
  too-big: Escribe {max} o menos.
  too-many-pixels: La imagen sería demasiado grande. Elige {max} ppp o menos, o un papel más pequeño.
  faulty-file: Este archivo tiene un error ({place}). Corrígelo y vuelve a abrir el archivo.
  print-one-side:
    one: "{name}: imprime a tamaño real, a una cara. Ocupa {count} hoja."
    other: "{name}: imprime a tamaño real, a una cara. Ocupa {count} hojas."
  print-long-edge:
    one: "{name}: imprime a tamaño real, a doble cara, girando por el borde largo. Ocupa {count} hoja."
    other: "{name}: imprime a tamaño real, a doble cara, girando por el borde largo. Ocupa {count} hojas."
  print-short-edge:
    one: "{name}: imprime a tamaño real, a doble cara, girando por el borde corto. Ocupa {count} hoja."
    other: "{name}: imprime a tamaño real, a doble cara, girando por el borde corto. Ocupa {count} hojas."
  cut: "Corta por las marcas y pon cada montón debajo del anterior: de izquierda a derecha y de arriba abajo."
  small-pieces: Esto no cabe en una parte tan pequeña de la hoja. Elige menos páginas por cara o un papel más grande.
  is-a-folder: "Esto crea una carpeta con varios archivos. Para un solo PDF, elige «Todo en un PDF»."
