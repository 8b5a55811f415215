week: Semana {week}
weeks:
  1: Semana 1
  other: Semanas 1 a {count}
pupil-number: Estudiante {number}
percent: "{number}\u00a0%"

markbook:
  name: Cuaderno de notas
  week: S{week}
  before: Antes
  absent: falta
  right: Aciertos
  left: baja
  next-level: Próximo nivel
  legend: "Círculo: el nivel desde esa semana. Raya: sin hoja."
  hard: Lo que más le cuesta a la clase
  by-kind:
    one: Según una hoja de la que se conoce cada respuesta.
    other: Según {count} hojas de las que se conoce cada respuesta.
  by-level: Una nota sola no dice qué retos estaban mal. Anótalos, y este gráfico mostrará cada tipo.
  wrong: "Fallos: {wrong} de {tried}"

workbook:
  scores: Notas
  levels: Niveles
  kinds: Tipos de reto
  absent: ausente
  right: Aciertos
  wrong: Fallos
  tried: Intentados

report:
  name: Informe
  names: Informes
  intro: En clase resolvemos retos sobre un juego de lápiz y papel, el timbiriche. Con ellos se practica contar, anticipar y dar razones.
  headings:
    so-far: Hasta ahora
    secure: Ya sabe
    shaky: Sigue practicando
    next: Lo que viene
    home: Para jugar en casa
  sheets:
    0: Todavía no se ha corregido ninguna hoja.
    one: Se ha corregido una hoja.
    other: Se han corregido {count} hojas.
  right: "Aciertos: {score} de {outOf}"
  week: "Semana\u00a0{week}:\u00a0{score}/{outOf}"
  next:
    first: Retos para aprender a {stage}.
    same: Más retos para aprender a {stage}.
    up: Un paso más, con retos para aprender a {stage}.
    down: Primero algo de práctica, con retos para aprender a {stage}.
    more: Más retos de los mismos tipos.
  rules: Por turnos, cada persona une dos puntos vecinos, en horizontal o en vertical. Quien cierra un cuadro escribe en él su inicial y vuelve a jugar. Gana quien tenga más cuadros.

stages:
  1:
    name: Cerrar y contar cuadros
    about: cerrar y contar cuadros
  2:
    name: Prever la jugada siguiente
    about: prever la jugada siguiente
  3:
    name: Ver cadenas de cuadros
    about: ver cadenas de cuadros, y a elegir cuál regalar
  4:
    name: Planear el final de una partida
    about: planear el final de una partida
  5:
    name: Encontrar la jugada ganadora
    about: encontrar la jugada ganadora
  6:
    name: Mantener el control de una partida
    about: mantener el control de una partida

kinds:
  finishes-box: Decir si una línea cierra un cuadro
  count-score: Contar los cuadros de cada jugador
  two-boxes: Encontrar la línea que gana dos cuadros a la vez
  safe-line: Encontrar una línea que no regala nada
  box-run: Contar los cuadros que se ganan en un turno
  count-chains: Seguir cada cadena de cuadros, y contarla
  open-chain: Elegir qué cadena regalar
  double-cross: Decidir cuándo ceder dos cuadros para ganar más
  who-wins: Calcular el resultado antes de que acabe la partida
  winning-line: Encontrar la línea que gana ante cualquier respuesta
  leave-four: Decidir cuándo ceder cuatro cuadros de un anillo
  chain-or-loop: Elegir entre regalar una cadena o un anillo
  control: Averiguar quién tendrá que abrir la primera cadena larga
  fork: Calcular el resultado donde se cruzan tres cadenas
  losing-line: Detectar una línea que parece segura, pero pierde

form:
  title: Crear una clase
  summary: Retos nuevos cada semana, al nivel de cada estudiante, con notas, soluciones e informes en un solo lugar.
  options:
    title:
      label: Nombre de la clase
      empty: Por ejemplo, 4.º B
    max-level:
      label: Nivel máximo
      help: Nadie sube por encima de él.
    move-after:
      label: Buenas semanas seguidas para subir

problems:
  needs-roster:
    what: Una clase necesita a sus estudiantes.
    mend: Añade una lista de nombres.
  too-many:
    what: Una clase tiene {most} estudiantes como máximo, contando las bajas.
    mend: Crea varias clases.
  full:
    what: "La clase está llena: admite {weeks} semanas o {puzzles} retos como máximo."
    mend: Crea una clase nueva. Esta aún se puede calificar e imprimir.
  nobody:
    what: No queda nadie en la clase.
    mend: Añade antes a alguien.
  no-week:
    what: No hay semana {week}.
    mend: La última es la semana {count}.
  no-pupil:
    what: Nadie de la clase se llama {name}.
    mend: Elige entre {names}.
  unclear-pupil:
    what: "{name} puede ser más de una persona."
    mend: "Indica cuál: {names}."
  no-name:
    what: El nombre está vacío.
    mend: Escribe un nombre.
  name-taken:
    what: En la clase ya está {name}.
    mend: Para otra persona con ese nombre, escribe {other}.
  has-left:
    what: "{name} ya no está en la clase."
    mend: Añade ese nombre otra vez para que vuelva.
  above-top:
    what: El nivel {level} supera el nivel máximo de la clase, que es {top}.
    mend: Elige uno más bajo, o sube el nivel máximo.
  held-at-top:
    what: "{name} empieza en el nivel máximo, {top}, aunque la lista indica uno más alto."
  no-sheet:
    what: "{name} no tiene hoja en la semana {week}."
    mend: Elige otra semana.
  no-sheet-number:
    what: No hay ninguna hoja {number}.
    mend: Las hojas van de la 1 a la {last}.
  odd-sheet:
    what: La hoja {number} de la semana {week} es la segunda de alguien, o no tiene tantos retos como las demás.
  impossible:
    what: Esa nota no vale para {name}, cuya hoja tiene {count} retos.
    mend: Indica una nota de 0 a {count}, «ausente», o los números de los retos fallados, del 1 al {count}.
  twice:
    what: "{name} aparece dos veces."
    mend: Pon una sola nota a cada estudiante.
  disagree:
    what: La nota de {name} no coincide con los retos de la columna Wrong.
    mend: Corrige una de las dos celdas, o vacíala.
  lone-dash:
    what: "{name} solo tiene un guion en la columna Wrong, que puede significar todo bien o sin nota."
    mend: Escribe 0 si no hubo ningún fallo, o vacía la celda.
  other-week:
    what: Estas notas son de la semana {written}, y no de la semana {week}.
    mend: Elige esa semana, u otro archivo.
  no-score-column:
    what: Ninguna columna se titula Score o Wrong.
    mend: Rellena el libro de notas de la semana, o añade ese título.
  no-scores:
    what: El archivo no tiene ninguna nota.
    mend: Rellena su columna Score, y guárdalo.
