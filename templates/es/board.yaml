name: Tablero de práctica
needs-script: Esta página necesita JavaScript. Actívalo o abre el archivo en otro navegador.

views:
  label: Vista
  board: Tablero
  host: Guía
  both: Ambos

player: "{name} ({mark})"
unnamed: Jugador {number}
computer: Máquina
name-field: Nombre del jugador {number}, que juega con {mark}

grid:
  keys: Las flechas pasan de una línea a otra. Intro la traza.
  part: Solo se ve una parte de los {dots}.
  all: "Todo el tablero: {dots}"
  zoom-out: Ver todo
  zoom-in: Ampliar
  across:
    open: "{from} a {to}, horizontal"
    drawn: "{from} a {to}, horizontal, trazada"
  down:
    open: "{from} a {to}, vertical"
    drawn: "{from} a {to}, vertical, trazada"

turn:
  starts: "Empieza {player}."
  next: "Juega {player}."
  again: "{player} vuelve a jugar."
  thinking: "{player} está pensando…"

result:
  win: "Gana {player}, {score}."
  draw: Empate, {score}.
  tie: "Empatan {players}, {score}."

last-line: "{player} trazó **{line}**."
why-again:
  1: Eso cierra un cuadro y da un turno extra.
  other: ¡Una línea, dos cuadros! Te llevas los dos, con un solo turno extra.
last-box:
  1: Eso cierra el último cuadro.
  other: ¡Una línea, dos cuadros! Te llevas los dos, y ya no quedan más.
after-draw: Cambia quién empieza y juega otra vez.
undo-note: «Deshacer» recupera la partida anterior.
unsaved: El almacenamiento del navegador está lleno o bloqueado. La partida solo dura hasta que cierres esta pestaña.

stale:
  text: Hola de nuevo. Aquí lo dejaste la última vez.
  go-on: Continuar
  afresh: Empezar de cero

actions:
  undo: Deshacer
  hint: Pista
  new-board: Tablero nuevo
  swap: Otro empieza
  rules: Cómo se juega

hint:
  waiting: Buscando una buena línea…
  proven: "**{line}** es una de las mejores líneas."
  unproven: Prueba **{line}**. No está demostrado que sea la mejor.
  reasons:
    takes:
      1: Cierra un cuadro.
      other: Cierra dos cuadros a la vez.
    safe: No da a ningún cuadro su tercer lado.
    declines: Cede los últimos cuadros de la serie para conservar el control.
    sacrifices:
      one: Regala un cuadro, pero toda línea segura cuesta más.
      other: Regala {count} cuadros, pero toda línea segura cuesta más.
    opens:
      one: Ninguna línea es segura, y esta regala solo un cuadro.
      other: Ninguna línea es segura, y esta regala {count} cuadros.
  outlook:
    win: Con juego perfecto, {player} gana {score}.
    draw: Con juego perfecto hay empate, {score}.

settings:
  size: Tablero
  players: Jugadores
  opponent: Rival
  person: Otra persona
  easy: Máquina, fácil
  medium: Máquina, media
  strong: Máquina, difícil
  strong-note: Juega a la perfección cuando puede calcular el resto de la partida. Si no, usa reglas prácticas.
  choose: Elegir
  initials: Mostrar las iniciales en los cuadros
  same-initials: Estos nombres empiezan por las mismas dos letras, así que siguen las marcas de siempre. Cambia uno.
  keep-names: Guardar los nombres en este dispositivo al cerrar la página

code:
  current: El código de esta posición es **{code}**
  field: Código de una hoja de retos
  open: Abrir
  mistyped: Ese código no es correcto. Compáralo con la hoja, carácter por carácter. Tu partida no ha cambiado.

host:
  ready: Cuando quieras
  welcome: ¿Nunca has jugado? Esta pantalla te guía por el objetivo, la preparación y las reglas, y luego por las partes de abajo.
  lead-in: Antes de jugar, paso {number} de {steps}
  aim:
    title: El objetivo
    say: "**Di** «Por turnos, unimos dos puntos. Quien traza el cuarto lado de un cuadro se lo queda y vuelve a jugar. Gana quien consiga más cuadros»."
    end: La partida termina cuando todos los cuadros tienen dueño. Con los mismos cuadros, hay empate.
  plan: Plan
  session-left:
    one: Queda {count} minuto en total
    other: Quedan {count} minutos en total
  parts: Partes de la sesión
  part: Parte {number} de {parts}
  round: Ronda {round}
  skipped: Saltada
  go-to: "Parte {number}: {title}"
  go-to-skipped: "Parte {number}: {title}, saltada"
  start: Empezar
  next: Siguiente
  back: Atrás
  repeat: Repetir
  skip: Saltar
  unskip: Recuperar
  undo: Deshacer «{action}»
  restart: Volver a empezar
  set-board: Preparar el tablero
  timer:
    label: Tiempo restante
    start: Iniciar el reloj
    pause: Pausar el reloj
    shorten: Un minuto menos
    lengthen: Un minuto más
    sound: Sonar al acabarse el tiempo
    dismiss: Vale
    up: Se acabó el tiempo. Sigue cuando quieras.
  topics: Consultar
  close: Cerrar
  download: Descargar la guía de la sesión (PDF)
  file-name: guia-de-la-sesion
  rounds: "{count} rondas de {minutes}"

form:
  title: Tablero de práctica
  summary: Para jugar en pantalla, con guía para quien dirige.
