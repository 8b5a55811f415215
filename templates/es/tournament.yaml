pairings: Emparejamientos
match-sheets: Hojas de encuentro
standings: Clasificación

player: Jugador
player-number: Jugador {number}
opponent: Rival
round: Ronda
round-number: Ronda {round}
match: Ronda {round}, mesa {table}
sits-out: Descansa esta ronda
find-table: Busca tu nombre y ve a tu mesa. Su hoja dice quién empieza.

result: "**Resultado del encuentro**"
boxes: Cuadros
points: Puntos
match-rule: "Suma tus cuadros. Quien tenga más gana 2 puntos; con empate, 1 y 1."

total: Total
points-short: Pts.
boxes-short: Cuad.
place: Pos.

scoring: "**En cada ronda**, anota los puntos (ganar 2, empatar 1, perder 0) y los cuadros."
bye: "**Descansar** vale una victoria y la mitad de los cuadros ({count})."
tie-break: "**Desempate:** más cuadros. Si sigue el empate, se comparte el puesto."

problems:
  players:
    what: Un torneo necesita al menos dos jugadores.
    mend: Añade una lista de nombres en {--roster} o indica cuántos juegan en {--count}.
  rounds:
    what: Con {players} jugadores, todos se han enfrentado tras la ronda {rounds}.
    mend: No elijas más rondas.
  one-player:
    what: La lista tiene una persona, y un torneo necesita dos.
    mend: Añade más personas.

form:
  title: Un torneo en papel
  summary: Quién juega con quién, una hoja por encuentro y una clasificación.
  options:
    roster:
      label: Jugadores
    count:
      label: O jugadores numerados
    rounds:
      label: Rondas
      empty: Hasta 5
    games:
      label: Partidas por encuentro
    seed:
      label: Sorteo
      empty: El orden de la lista
