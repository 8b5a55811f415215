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
  times: Tablas de multiplicar hasta el {most}
  rule-numbers: Por turnos, une dos puntos. ¿Cierras un cuadro? Márcalo, **anótate su número** y vuelve a jugar. Gana el total más alto.
  rule-facts: Por turnos, une dos puntos. ¿Cierras un cuadro? Márcalo, **di el resultado y anótatelo**, y vuelve a jugar. Gana el total más alto.
  total: Deben sumar **{count}**
  score: Total
  add-up: Suma aquí
  grid: "Un tablero de {grid}. Fila por fila, los cuadros contienen: {list}."
  key: Soluciones

problems:
  empty-boxes:
    what: Los cuadros están vacíos.
    mend: Elige números, sumas o multiplicaciones para llenarlos.
  no-working: El tablero no deja sitio para sumar. Para tenerlo, elige un tablero más pequeño o un papel más grande.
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
    boxes:
      label: En los cuadros
      choices:
        empty: Nada
        numbers: Números
        sums: Sumas
        times: Multiplicaciones
    up-to:
      label: Hasta
      help: El número, el resultado de una suma o la tabla más altos.
      empty: 10
    seed:
      action: Números nuevos
      help: La misma semilla llena los cuadros igual. Aparece al pie de cada hoja.
    answers:
      label: Soluciones
