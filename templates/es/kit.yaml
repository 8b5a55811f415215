name: Material de la sesión

run-sheet:
  name: Guion
  table-count:
    one: "{count} mesa"
    other: "{count} mesas"
  prepare:
    heading: Qué llevar
    print: "Para cada mesa, a doble cara: **{card}**, **{session}**, **{score}** y **{rules}**."
    bring: Lleva {pencils} lápices, gomas y un reloj.
  tables:
    heading: En cada mesa
    text: Sus hojas numeradas, y sillas y lápices para {players}. Un monitor puede atender dos mesas.
  briefing:
    heading: A los monitores
    show: Bastan dos minutos. Dibuja {dots} y juega mientras hablas.
    draw: «Por turnos se traza una línea nueva, horizontal o vertical».
    claim: «El cuarto lado gana el cuadro. Se sigue jugando mientras se cierren cuadros. Dos a la vez dan un solo turno extra».
    count: «Cuando no quedan cuadros, gana quien tenga más. Todo esto está en la primera cara de la guía. Yo aviso del tiempo».
  timetable:
    heading: Horario
    text: Horas y minutos desde el inicio, y qué decir a la sala.
  finish: Fin
  calls:
    first-game: «Jugamos en {dots}. En cada mesa se explica cómo».
    swap: «Tablero nuevo, y ahora empieza otra persona».
    extra-turn: "«¡Tablero nuevo! En el primer cuadro: ¿a quién le toca y por qué?»"
    challenge: «Pasamos a {dots}. ¿Quién gana varios cuadros seguidos?»
    full-game: «Ahora, la {score}. Hay {boxes} en juego».
    partners:
      1: «Cambio de pareja, y otra partida».
      other: «Quien ganó pasa a la mesa siguiente. De la {count}, a la 1».
    again: «Se acaba la partida, y nuevo cambio de pareja».
    finish: «A contar los cuadros. ¡Gracias! Las reglas son para llevar».
  what-if:
    heading: ¿Y si…?
    late: "**¿Alguien llega tarde?** Mira una partida y entra en la siguiente."
    odd: "**¿Son impares?** Quien sobra juega con un monitor."
    short: "**¿Una mesa incompleta?** Juegan los que haya, o con un monitor."
    early: "**¿Una mesa acaba antes?** Juega otra, y empieza otra persona."
    tie: "**¿Hay empate?** Una moneda decide quién cambia de mesa."

problems:
  people-and-tables:
    what: "{--people} y {--tables} fijan ambos el número de mesas."
    mend: Quita uno de los dos.
  seating:
    what:
      one: "Sale {count} mesa de {players}. El plan: {parts}."
      other: "Salen {count} mesas de {players}. El plan: {parts}."

form:
  title: Dirigir una sesión
  summary: Di cuántas personas y cuánto tiempo, e imprime un solo archivo. No hace falta haber jugado antes.
  options:
    people:
      label: ¿Cuántas personas?
    minutes:
      label: ¿Cuántos minutos?
      help: 15 para probar, 45 para llegar a partidas completas y 90 para toda una tarde.
