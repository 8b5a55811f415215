name: Hoja de juego
session: Hoja de la sesión
game: Partida {game}
part: "Parte {number}: {title}"
extra: Partida extra
total: Deben sumar **{count}**
mark: Marca
score: Total
starts: empieza
grid: Un tablero vacío para jugar, de {grid}.
rules: Une dos puntos. ¿Un cuadro? Vuelve a jugar. Gana quien tenga más.

arithmetic:
  numbers: Números hasta el {most}
  sums: Sumas hasta {most}
  differences: Restas hasta {most}
  times: Tablas de multiplicar hasta {most} × {most}
  divisions: "Divisiones hasta {product} : {most}"
  missing: Números que faltan
  fractions: Fracción de una cantidad
  mixed: Operaciones variadas
  own: Preguntas
  chosen:
    times:
      one: Tabla del {tables}
      other: Tablas del {tables}
    divisions: Dividir entre {tables}
    with-tables:
      one: "{name}: tabla del {tables}"
      other: "{name}: tablas del {tables}"
  facts:
    sum: "{a} + {b}"
    difference: "{a} − {b}"
    product: "{a} × {b}"
    quotient: "{a} : {b}"
    missing-term: "{a} + {b} = {c}"
    missing-factor: "{a} × {b} = {c}"
    fraction: "{a}/{b} de {c}"
  rule-numbers: Por turnos, une dos puntos. ¿Cierras un cuadro? Márcalo, **anótate su número** y vuelve a jugar. Gana el total más alto.
  rule-facts: Por turnos, une dos puntos. ¿Cierras un cuadro? Márcalo, **di el resultado y anótatelo**, y vuelve a jugar. Gana el total más alto.
  point-numbers: Por turnos, une dos puntos. ¿Cierras un cuadro? **Di su número**, márcalo y vuelve a jugar. Gana quien tenga más cuadros.
  point-facts: Por turnos, une dos puntos. ¿Cierras un cuadro? **Di la respuesta**, márcalo y vuelve a jugar. Gana quien tenga más cuadros.
  total: Deben sumar **{count}**
  score: Total
  add-up: Suma aquí
  grid: "Un tablero de {grid}. Fila por fila, los cuadros contienen: {list}."
  key: Soluciones

boards:
  grid: Un tablero para jugar, de {grid}.
  swedish:
    name: Salida sueca
    rule: El borde ya está trazado.
  icelandic:
    name: Salida islandesa
    rule: Los lados izquierdo e inferior ya están trazados.
  triangles:
    name: Triángulos
    size:
      one: "{dots}\u00a0puntos, {count}\u00a0triángulo"
      other: "{dots}\u00a0puntos, {count}\u00a0triángulos"
    total: Deben sumar **{count}**
    rule: Une dos puntos vecinos, en horizontal o en diagonal. ¿Cierras un triángulo pequeño? Márcalo y vuelve a jugar. Gana quien tenga más.

problems:
  empty-boxes:
    what: Los cuadros están vacíos.
    mend: Elige algo con que llenarlos.
  no-working:
    what: El tablero no deja sitio para sumar.
    mend: Para tenerlo, elige un tablero más pequeño o un papel más grande.
  too-tight:
    what:
      one: "Un tablero de {columns} × {rows} puntos no cabe en {paper}: {why}."
      other: "{count} tableros de {columns} × {rows} puntos no caben en {paper}: {why}."
    mend: Elige un {--paper} más grande.
  too-many-names:
    what: Hay {names} nombres para {players} jugadores.
    mend: Escribe un nombre por jugador.
  dots-too-close: los puntos quedarían a {apart} mm ({least} mm como mínimo)
  scores-fill-it: los nombres y los puntos no dejan sitio
  no-kind:
    what: No hay ningún tipo de operación {name}.
    mend: "{suggestion}"
  no-table:
    what: "{name} no es una tabla del 1 al {max}."
    mend: Indica tablas como 6,7,9 o 2-5.
  tables-unused:
    what: Las tablas solo sirven para multiplicaciones, divisiones y números que faltan.
    mend: Elige uno de esos tipos, o no indiques tablas.
  facts-alone:
    what: Tus propias preguntas llenan todos los cuadros, así que este ajuste no puede ir con ellas.
    mend: Quita una de las dos cosas.
  facts-in-triangles:
    what: En un triángulo no caben una operación y una inicial.
    mend: Elige cuadrados, o deja los cuadros vacíos.
  icelandic-triangles:
    what: Un tablero de triángulos no tiene lado izquierdo para la salida islandesa.
    mend: Elige la salida sueca, o cuadrados.
  tall-triangles:
    what: Con {columns} puntos de ancho, un tablero de triángulos tiene {most} filas como máximo.
    mend: Elige más puntos de ancho, o menos de alto.
  nothing-to-draw:
    what: En un tablero tan pequeño, el borde no deja ninguna línea por trazar.
    mend: Elige más puntos.
  large-total:
    what: Los puntos de la primera partida suman {total}.
    mend: Para sumar menos, cuenta un punto por cuadro o elige un tablero más pequeño.
  facts-taken:
    what:
      one: "Se ha leído {count} pregunta: {first}."
      other: Se han leído {count} preguntas, de {first} a {last}.
  no-facts:
    what: El archivo no tiene preguntas.
    mend: Escribe una pregunta y su respuesta en cada fila.
  no-question:
    what: La fila {row} no tiene pregunta.
    mend: Añade una antes de la respuesta, o borra la fila.
  no-answer:
    what: La pregunta {question}, en la fila {row}, no tiene respuesta.
    mend: Escribe su respuesta en la columna siguiente, o borra la fila.
  extra-cells:
    what: La fila {row} tiene más celdas que una pregunta y una respuesta.
    mend: Titula esas dos columnas «Pregunta» y «Respuesta», y pon entre comillas toda celda que lleve una coma.
  changed-cell:
    what: Una hoja de cálculo ha convertido en {cell} lo que se escribió en la fila {row}.
    mend: Escríbelo de nuevo con un apóstrofo delante, como '3/4.
  long-question:
    what: "{question} no cabe en su cuadro."
    mend: Acorta el texto, o elige menos puntos o un papel más grande.
  wrong-answer:
    what: La fila {row} da {answer} para {question}, que es {worked}.
    mend: Corrige la respuesta. Si es la que quieres, añade palabras a la pregunta, como en «9 + 5 en un reloj».
  two-answers:
    what: Las filas {first} y {second} dan respuestas distintas a {question}.
    mend: Conserva una.
  not-a-number:
    what: La respuesta {answer}, en la fila {row}, no es un número simple, y no se puede sumar.
    mend: Corrígela, o cuenta un punto por cuadro.
  left-out:
    what: "Se omite la fila {row}: {reason}."

form:
  title: Hojas de juego
  summary: Tableros para jugar, de cualquier tamaño.
  options:
    per-page:
      label: Tableros por página
      empty: Los que quepan
    pages:
      label: Páginas
    players:
      empty: 2
    shape:
      label: Forma
      choices:
        squares: Cuadrados
        triangles: Triángulos
    start:
      label: Ya trazado
      choices:
        empty: Nada
        swedish: El borde (sueco)
        icelandic: Izquierda y abajo (islandés)
    boxes:
      label: En los cuadros
      choices:
        numbers: Números
        sums: Sumas
        differences: Restas
        times: Multiplicaciones
        divisions: Divisiones
        missing: Números que faltan
        fractions: Fracciones de una cantidad
    times-tables:
      label: Qué tablas
      help: Por ejemplo, 6, 7, 9 o 2-5.
      empty: Todas
    up-to:
      label: Hasta
      help: El número, el resultado de una suma o el factor más altos.
      empty: 10
    facts:
      label: O tus propias preguntas
      help: Una hoja de cálculo o un archivo de texto, con una pregunta y su respuesta en cada fila.
    score:
      label: Un cuadro vale
      choices:
        values: Su resultado
        boxes: Un punto
    seed:
      action: Números nuevos
      help: La misma semilla llena los cuadros igual. Aparece al pie de cada hoja.
    answers:
      label: Soluciones
