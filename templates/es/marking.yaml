teacher: "Docente: {host}"
score: Nota
slides: Diapositivas
puzzle: Reto {number}
table:
  pictures: La respuesta es la línea gruesa. Si hay varias, vale cualquiera.

problems:
  seed:
    what: La semilla es {seed}.
    mend: Guárdala para volver a crear estas hojas.
  needs-seed:
    what: Para reimprimir hace falta la semilla de la primera vez.
    mend: Está al pie de cada hoja.
  no-sheet:
    what: No hay ninguna hoja para {name}.
    mend: "{suggestion}"
  no-type:
    what: No hay ningún tipo de reto llamado {name}.
    mend: "{suggestion}"
  mix-and-types:
    what: Tanto {--mix} como {--types} eligen los tipos de reto.
    mend: Quita uno de los dos.
  types-for-all:
    what: Todos reciben los tipos de reto que elegiste, sea cual sea su nivel.
  slides-need-same:
    what: Las diapositivas muestran una sola serie de retos, y estas {sheets} hojas son todas distintas.
    mend: Da los mismos retos a todos o crea una sola hoja.
  ran-short:
    what: Faltaron retos, así que en algunas hojas los tipos o las respuestas quedan desiguales.
    mend: Usa un tablero mayor o menos retos.
  too-wide:
    what: Los retos son demasiado anchos para este papel.
    mend: Usa una cuadrícula más pequeña, un papel más grande o la orientación horizontal.
  too-tall:
    what: Un reto y su texto no caben en este papel.
    mend: Usa una cuadrícula más pequeña, un papel más grande o la orientación vertical.
  no-scores:
    what: La columna de las notas está vacía.
    mend: Rellénala y guarda el archivo.
  scores-unused:
    what: La lista tiene notas.
    mend: Con {--adapt}, los niveles las siguen.
  no-room-for:
    what: No se puede crear la hoja de {name}. {cause}
    mend: Usa un papel más grande.
  repeats:
    what: Este tablero solo dio {found} retos distintos para {places} huecos, así que se repiten entre hojas.
    mend: Usa un tablero mayor.
  no-score-column:
    what: La lista no tiene una columna «Score» que puedan seguir los niveles.
    mend: Añade una o desactiva {--adapt}.
  nobody-moves:
    what: Nadie cambia de nivel.
  moves-up:
    what: "{name} (hoja {number}) tiene {score} de {outOf} y sube del nivel {from} al {to}."
  moves-down:
    what: "{name} (hoja {number}) tiene {score} de {outOf} y baja del nivel {from} al {to}."
  no-sheet-number:
    what: No hay ninguna hoja {name}.
    mend: Las hojas van de la 1 a la {last}.
  bad-score:
    what: No se entiende la nota de {name}, {cell}.
    mend: Escribe el número de aciertos o «ausente», o déjala vacía.
  date-score:
    what: La nota de {name}, {cell}, es una fecha, que una hoja de cálculo pudo sacar de más de una nota.
    mend: Vuelve a escribir solo el número de aciertos.
  bare-share:
    what: La nota de {name}, {cell}, puede ser un porcentaje, y un .xls no permite saberlo.
    mend: Guarda el archivo como .xlsx.
  high-score:
    what: La nota de {name}, {cell}, es mayor que {outOf}.
    mend: Corrige la nota o el total.
  bad-out-of:
    what: Para {name}, «Sobre» es {cell}, y no un número mayor que 0.
    mend: Indica el número de retos.
  bad-language:
    what: No hay fichas en el idioma de {name}, {cell}.
    mend: Elige entre {known}, o déjalo vacío.
  home-language:
    what: No hay fichas en el idioma de {name}, {cell}, así que la suya va en el de la clase.
    mend: Los idiomas son {known}.
  bad-large-print:
    what: Para {name}, «Letra grande» es {cell}, que no es ni sí ni no.
    mend: Escribe sí, o déjalo vacío.
  share-score:
    what: La nota de {name}, {cell}, puede ser un porcentaje que ha perdido su signo.
    mend: Escribe las notas con %, o como número de aciertos.
