start: Empezar el torneo
round: Ronda {round} de {rounds}
absent: Ausente
awaited:
  0: Ya están todos los resultados.
  one: Falta {count} resultado
  other: Faltan {count} resultados
next: Emparejar la ronda {round}
finish: Terminar el torneo
winner: "Primer puesto: {name}"
undo:
  check-in: Deshacer el pase de lista
  final: Deshacer el inicio de la final
  play-off: Deshacer el desempate
  clear: Deshacer el borrado de la mesa {table}
  present: Deshacer la presencia de {name}
  swap: Deshacer el cambio de {name}
  seat: Deshacer la nueva mesa
  rename: Deshacer la corrección de {name}
  rounds: Deshacer el número de rondas
  round: Deshacer la ronda {round}
  result: Deshacer el resultado de la mesa {table}
  absent: Deshacer la ausencia de {name}
  join: Deshacer el alta de {name}
  leave: Deshacer la baja de {name}
  finish: Deshacer el final

newcomer: Nombre de quien llega
add: Añadir
drop: Retirar
back: Readmitir

wall: Pantalla grande
find-table: Busca tu nombre y tu mesa.
points: Puesto, nombre y puntos
no-event: Empieza un torneo y aparecerá aquí.
untitled: Un torneo de {count}

how: Escribe los cuadros de cada jugador, sobre {boxes}, y pulsa Intro tras cada número. El segundo se rellena solo. Elige un nombre para corregirlo, moverlo o retirarlo.
go-to: Ir a la mesa
boxes-of: Cuadros de {name}
enter: Anotar
enter-unfinished: Se acabó el tiempo
is-unfinished: Parado por el reloj
won-decider: "{name} gana el desempate"
discard: Descartar
drop-no-show: ¿No vendrá? Retirar a {name}
no-table: Sin mesa
waits: Espera
no-game: "No tienen encuentro: {names}."
seat: Sentarlos juntos
seat-pair: Sentar a {first} con {second}
correcting: Estás corrigiendo la ronda {round}.
back-to: Volver a la ronda {round}
print-round: Imprimir la ronda {round}
print-certificates: Imprimir los diplomas
ending: Rondas y final
rounds:
  one: "{count} ronda en total"
  other: "{count} rondas en total"
final: Final de los {top} primeros
finish-now: Terminar tras esta ronda
shared-first: "El primer puesto está compartido: {names}."
play-off: Jugar un desempate

name: Nombre
rename: Corregir
swap-with: Cambiar el sitio con
swap: Cambiar
close: Cerrar
plays-now: "{name} juega ya, en la mesa {table}."
plays-next: "{name} juega desde la próxima ronda."
away: Ausentes al pasar lista
check-in: Pasar lista
check-in-help: Marca a quienes están. La ronda 1 se puede sortear de nuevo hasta su primer resultado.
untick-all: Desmarcar a todos
unticked: Todos están desmarcados.
draw:
  one: Sortear la ronda 1 con {count} jugador
  other: Sortear la ronda 1 con {count} jugadores

piece: Qué imprimir
results-files: "Resultados: página web y hoja de cálculo"
short-names: Solo nombres e iniciales
full-names: Ambos archivos contienen los nombres completos.

hold: Fijar
full-screen: Pantalla completa

tabs:
  name: El torneo
  results: Resultados
  players: Jugadores
  paper: Impresos

clock:
  name: Tiempo restante de la ronda
  run: Poner en marcha el reloj
  length: Duración de una ronda
  minutes: "{count} min"
  reset: Reiniciar
  was-reset: El reloj se ha reiniciado.
  over: Tiempo
problems:
  unentered:
    what: Lo escrito en la mesa {table} de la ronda {round} no se ha anotado.
    mend: Corrígelo o descártalo.
