teacher: "Docente: {host}"
score: Nota
slides: Diapositivas
puzzle: Reto {number}
table:
  lines: "**b2-c2** es la línea del punto b2 al punto c2: las letras van hacia la derecha y los números, hacia abajo. Si aparecen varias líneas, cualquiera es correcta."

moves:
  heading: "La próxima semana"
  up: "{name}: sube del nivel {from} al {to}"
  down: "{name}: baja del nivel {from} al {to}"
  nobody: "Nadie cambia de nivel."
  start: "Empezar la próxima semana"
  help: "Pone los nuevos niveles en la lista, borra las notas y reparte retos nuevos."
  done: "La lista está preparada para la próxima semana."

problems:
  seed: "La semilla es {seed}. Guárdala para volver a crear estas hojas."
  needs-seed: "Para reimprimir hace falta la semilla de la primera vez. Está al pie de cada hoja."
  no-sheet: "No hay ninguna hoja para «{name}». Escribe un nombre de la lista o un número de hoja."
  no-type: "No hay ningún tipo de reto llamado «{name}». Elige uno de la lista."
  mix-and-types: "Elige una hoja de repaso o tus propios tipos de reto, pero no ambas cosas."
  types-for-all: "Todos reciben los tipos de reto que elegiste, sea cual sea su nivel."
  slides-need-same: "Las diapositivas muestran una sola serie de retos. Da los mismos retos a todos o crea una sola hoja."
  ran-short: "Hay muy pocos retos distintos, así que algunas hojas quedan desiguales o se parecen. Usa una cuadrícula más grande o menos retos."
  too-wide:
    what: Los retos son demasiado anchos para este papel.
    mend: Usa una cuadrícula más pequeña, un papel más grande o la orientación horizontal.
  too-tall:
    what: Un reto y su texto no caben en este papel.
    mend: Usa una cuadrícula más pequeña, un papel más grande o la orientación vertical.
  no-scores: "La lista no tiene notas. Escríbelas junto a los nombres o desactiva esta opción."
  scores-unused: "La lista tiene notas. Los niveles pueden seguirlas."
  bad-score: "No se entiende la nota de {name}. Escribe un número o «ausente», o déjala vacía."
  high-score: "La nota de {name} es mayor que {outOf}. Corrige la nota o el total."
  bad-out-of: "Para {name}, «Sobre» debe ser el número de retos."
  bad-level: "No se entiende la fila de {name}. Indica un nivel de 1 a 6."
  bad-language: "No hay fichas en el idioma de {name}. Elige otro en la lista."
  bad-large-print: "Indica en la lista si {name} necesita letra grande."
