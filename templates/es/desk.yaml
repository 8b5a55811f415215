start: Empezar el torneo
round: Ronda {round} de {rounds}
how: Escribe los cuadros de un jugador, sobre {boxes}. Los del otro se rellenan solos.
absent: Ausente
sits-out: "{name} descansa esta ronda."
awaited:
  0: Ya están todos los resultados.
  one: Falta {count} resultado
  other: Faltan {count} resultados
next: Emparejar la ronda {round}
finish: Terminar el torneo
winner: "Primer puesto: {name}"
undo:
  round: Deshacer la ronda {round}
  result: Deshacer el resultado de la mesa {table}
  absent: Deshacer la ausencia de {name}
  join: Deshacer el alta de {name}
  leave: Deshacer la baja de {name}
  finish: Deshacer el final

players: Jugadores y clasificación
newcomer: Nombre de quien llega
add: Añadir
drop: Retirar
back: Readmitir

wall: Pantalla grande
find-table: Busca tu nombre y tu mesa.
points: Puesto, nombre y puntos
no-event: Empieza un torneo y aparecerá aquí.
untitled: Un torneo de {count}
