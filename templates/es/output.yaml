# The page that lists a release, and problems with settings and files.
index:
  name: Archivos para imprimir
  contents: Idiomas y tamaños de papel
  advice: Imprime a tamaño real, sin «ajustar a la página».
  pages:
    one: "{count}\u00a0página"
    other: "{count}\u00a0páginas"
  kilobytes: "{size}\u00a0kB"
  setting: "{label}: {value}"
  archives: "Todo de una vez:"
  web-page: Página web
  preview: "Primera página: {name}"
tournament: Torneo
problems:
  did-you-mean: ¿Querías decir {nearest}?
  one-of: "Elige entre: {choices}."
  at-row: "{file}, fila {row}"
  unknown-option:
    what: Ese ajuste no existe.
    mend: "{suggestion}"
  not-allowed:
    what: "{value} no sirve aquí."
    mend: "{expected}"
  too-many-pixels:
    what: A {dpi} ppp, una página tiene {megapixels} megapíxeles, y el máximo es {most}.
    mend: Elige {max} ppp o menos, un papel más pequeño o SVG, que es nítido a cualquier tamaño.
  print-one-side:
    what:
      one: "{name}: imprime a tamaño real, a una cara. Ocupa {count} hoja."
      other: "{name}: imprime a tamaño real, a una cara. Ocupa {count} hojas."
  print-long-edge:
    what:
      one: "{name}: imprime a tamaño real, a doble cara, girando por el borde largo. Ocupa {count} hoja."
      other: "{name}: imprime a tamaño real, a doble cara, girando por el borde largo. Ocupa {count} hojas."
  print-short-edge:
    what:
      one: "{name}: imprime a tamaño real, a doble cara, girando por el borde corto. Ocupa {count} hoja."
      other: "{name}: imprime a tamaño real, a doble cara, girando por el borde corto. Ocupa {count} hojas."
  cut:
    what: "Corta por las marcas y pon cada montón debajo del anterior: de izquierda a derecha y de arriba abajo."
  small-pieces:
    what: Esto no cabe en una parte tan pequeña de la hoja.
    mend: Elige menos páginas por cara o un papel más grande.
  too-many-faults:
    what: La lectura se detuvo tras {max} errores.
    mend: Comprueba que es el archivo correcto, o corrige antes estos.
  a-list: una lista
  a-mapping: un grupo de claves
  expects-number: Escribe un número entero de {min} a {max}.
  expects-switch: Escribe true o false.
  expects-text: Indica un solo valor; para varios, usa matrix en una configuración.
  expects-list: Indica una lista, o un texto con comas entre los elementos.
  expects-path: Indica una sola ruta.
  expects-several: Indica un valor o una lista de valores.
