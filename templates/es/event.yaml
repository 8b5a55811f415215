table-signs: Carteles de mesa
fold: Dobla por la línea y ponlo de pie.
boxes-won:
  one: con {count} cuadro en total
  other: con {count} cuadros en total
badges: Acreditaciones
badge-tables: Tu mesa en cada ronda
bracket: Cuadro eliminatorio
play-off: Desempate
last:
  2: Final
  4: Semifinales
  8: Cuartos de final
  16: Octavos de final
  other: Ronda de {count}
winner: Gana
bye: Descansa
absent: ausente
knockout-rule: Gana quien tenga más cuadros. ¿Empate? Decidid al dorso, en 4 × 4 puntos.
left: "{name} (baja)"
teams: Equipos
team-rule:
  one: "**Los puntos de un equipo** son los de su mejor jugador. Si hay empate, se comparte el puesto."
  other: "**Los puntos de un equipo** son los de sus {count} mejores jugadores. Si hay empate, se comparte el puesto."
team-points:
  one: por equipos, con {count} punto
  other: por equipos, con {count} puntos

stage:
  during: Clasificación durante la ronda {round} de {rounds}
  after: Clasificación tras la ronda {round} de {rounds}
  final: Clasificación final
columns:
  rank: Puesto
  points: Puntos
  opponents: Rivales
  boxes: Cuadros
  section: Categoría
  team: Equipo
  left: Baja
scoring: "**Puntos:** 2 por ganar, 1 por empatar. Descansar o quedarse sin rival da una victoria y la mitad de los cuadros ({count})."
ties:
  swiss: "**¿Empate a puntos?** Primero se suman los puntos de tus rivales (Rivales): gana el camino más difícil. Una ronda sin jugar suma tus propios puntos. Luego cuentan los cuadros y el encuentro entre ambos. Si sigue el empate, se comparte el puesto."
  round-robin: "**¿Empate a puntos?** Deciden los cuadros. Si sigue el empate, se comparte el puesto."
  knockout: "**El puesto** depende de hasta dónde llegues. Quienes caen en la misma ronda lo comparten."
  final: "**Los primeros puestos** se decidieron en una eliminatoria, que no suma puntos ni cuadros."

results:
  title: Resultados
  number: N.º
  won: Ganó
  drawn: Empató
  lost: Perdió
  free: Ganó sin jugar
  against: vs. {number}
  key: Cada ronda muestra el resultado, los cuadros y el número del rival en esta tabla.
  full-names: Esta página contiene los nombres de los jugadores.
  short-names: Esta página contiene el nombre y la inicial de los jugadores.
  column: "{round}: {heading}"
  yes: sí

problems:
  finished:
    what: El torneo ha terminado.
    mend: Deshacer lo vuelve a abrir.
  awaited:
    what:
      one: En la ronda {round} falta el resultado de la mesa {tables}.
      other: En la ronda {round} faltan los resultados de las mesas {tables}.
    mend: Anota cada resultado o marca quién falta.
  last-round:
    what: "La ronda {round} es la última: no queda otra por jugar."
    mend: Añade una ronda, juega una final o termina el torneo.
  too-few:
    what: Quedan menos de dos jugadores.
    mend: Añade uno o termina el torneo.
  too-many:
    what: Un torneo admite {max} jugadores como máximo.
    mend: Divídelo en grupos.
  too-long:
    what: Para que se enfrenten {players} jugadores hacen falta {rounds} rondas, y el máximo es {max}.
    mend: Elige el sistema suizo en {--system} o indica {--rounds}.
  impossible:
    what: "El resultado de la mesa {table} es imposible: un encuentro tiene {boxes} cuadros."
    mend: Escribe números enteros de 0 a {boxes} que sumen {boxes}.
  no-name:
    what: Escribe el nombre del jugador.
  cleared:
    what:
      one: La ronda {round} ya no tiene el resultado de la mesa {tables}.
      other: La ronda {round} ya no tiene los resultados de las mesas {tables}.
    mend: Vuelve a esa ronda y anota lo que falta.
  decided:
    what: No queda ningún encuentro de la eliminatoria.
    mend: Termina el torneo.
  no-round:
    what: La ronda {round} no se ha emparejado.
    mend: Elige una ronda de 1 a {last}.
  no-table:
    what: La ronda {round} no tiene mesa {table}.
    mend: Elige una mesa de 1 a {last}.
  no-match:
    what: "{name} no tiene encuentro en la ronda {round}."
    mend: Elige a alguien que tenga mesa o descanse. Si se ha ido, retíralo.
  gone:
    what: "{name} ya se ha retirado."
    mend: Puedes readmitir a este jugador.
  boxes-missing:
    what: El resultado de la mesa {table} suma {won}, y un encuentro tiene {boxes} cuadros.
    mend: Vuelve a contar o, si se acabó el tiempo, márcalo como inacabado.
  needs-winner:
    what: Una eliminatoria necesita un ganador, y en la mesa {table} hay empate.
    mend: Que jueguen un desempate; luego indica si gana {first} o {second}.
  no-decider:
    what: La mesa {table} no necesita desempate.
    mend: Indica un ganador solo en una eliminatoria empatada.
  gone-on:
    what: Eso cambiaría quién ganó en la ronda {round}, y la ronda {next} ya se ha emparejado con ello.
    mend: Deshaz hasta antes de la ronda {next}. Un resultado con el mismo ganador aún se puede corregir.
  nothing-to-clear:
    what: La mesa {table} no tiene resultado en la ronda {round}.
    mend: Elige una mesa con un resultado o una ausencia.
  not-absent:
    what: "{name} no figura como ausente en la ronda {round}."
    mend: Elige a un jugador ausente, u otra ronda.
  has-result:
    what: La mesa {table} ya tiene resultado.
    mend: Solo se puede cambiar de sitio en mesas sin resultado. Bórralo primero.
  same-player:
    what: "{name} aparece dos veces."
    mend: Elige a dos jugadores distintos.
  other-section:
    what: "{first} y {second} están en categorías distintas."
    mend: Elige a dos jugadores de la misma categoría.
  bracket-fixed:
    what: El cuadro eliminatorio fija quién juega con quién.
    mend: Tras su primera ronda, solo pueden cambiar de sitio los dos de una mesa.
  nobody-to-seat:
    what: No hay dos jugadores sin encuentro que puedan sentarse juntos.
    mend: Deben ser de la misma categoría y no haberse enfrentado, y la ronda no puede ser eliminatoria.
  no-player:
    what: Ningún jugador se llama {name}.
    mend: Usa un nombre entero, como {names}.
  unclear-player:
    what: "{name} podría ser {count} jugadores."
    mend: Usa un nombre entero, como {names}.
  name-taken:
    what: "{name} ya está en el torneo."
    mend: Para otra persona con ese nombre, añade algo que las distinga, como {other}.
  same-name:
    what: "{name} ya se llama así."
    mend: Escribe el nombre como debe quedar.
  listed-twice:
    what: "{name} aparece dos veces entre los jugadores."
    mend: Da a cada jugador un nombre distinto.
  bad-round:
    what: La ronda {round} no sienta a cada jugador una vez, como pide su sistema.
    mend: Usa otra copia del archivo.
  needs-section:
    what: Un jugador nuevo necesita una categoría del torneo.
    mend: Elige entre {sections}.
  no-sections:
    what: Este torneo no tiene categorías.
    mend: Añade al jugador sin categoría.
  keeps-section:
    what: "{name} ya tiene emparejamientos en otra categoría."
    mend: Haz que vuelva a esa, o añade al jugador a esta con otro nombre.
  no-teams:
    what: Este torneo no tiene equipos.
    mend: Añade al jugador sin equipo.
  blank-section:
    what: "{name} no tiene categoría en la lista."
    mend: Pon una a cada jugador.
  lone-section:
    what: La categoría {section} solo tiene un jugador, {name}.
    mend: Hacen falta dos. Revisa cómo está escrita en la lista o pásalo a otra.
  team-size-alone:
    what: "{--team-size} necesita equipos."
    mend: Elige su columna en {--team-column} o quita este ajuste.
  no-place:
    what: La eliminatoria no tiene ningún puesto libre.
    mend: Quien llega solo puede jugar con alguien que descanse, durante la primera ronda del torneo.
  check-in-over:
    what: Ya se ha empezado a jugar, así que la ronda 1 no se puede sortear de nuevo.
    mend: Marca como ausentes a quienes no han venido y retíralos.
  rounds-range:
    what: El número de rondas no puede ser {rounds}.
    mend: Elige entre {least}, las ya emparejadas, y {most}.
  knockout-rounds:
    what: Una eliminatoria tiene tantas rondas como su cuadro.
    mend: No cambies el número de rondas. Se puede terminar tras cualquier ronda completa.
  has-knockout:
    what: El torneo ya tiene su eliminatoria.
    mend: Juégala hasta el final o deshaz hasta antes de ella.
  final-size:
    what: Una final reúne a los 2, 4 u 8 primeros.
    mend: Elige uno de esos números.
  no-tie:
    what: Ningún primer puesto está compartido, así que no hay desempate.
    mend: Juega una final entre los primeros o termina el torneo.
  rematch:
    what:
      one: Los jugadores de la mesa {tables} ya se han enfrentado.
      other: Los jugadores de las mesas {tables} ya se han enfrentado.
  team-mates:
    what:
      one: En la mesa {tables} se enfrentan compañeros de equipo.
      other: En las mesas {tables} se enfrentan compañeros de equipo.
  ends-early:
    what: El torneo termina tras {round} de sus {rounds} rondas.
    mend: Deshacer lo vuelve a abrir.
  level-at-cut:
    what: La última plaza de la final se ha dado por el orden del sorteo, por delante de {names}.
    mend: Para evitarlo, deshazlo y juega otra ronda o una final más amplia.
  holds-names:
    what: "{file} contiene los nombres completos de los jugadores."
    mend: Antes de publicarlo, {--short-names} puede reducirlos al nombre y una inicial.
  no-bracket:
    what: Este torneo no tiene cuadro eliminatorio.
    mend: Empieza antes una final.
  needs-both:
    what: El encuentro de la mesa {table} está inacabado, así que hacen falta los cuadros de ambos.
    mend: Escribe los dos números.
  nobody-played:
    what: Nadie ha jugado un encuentro, así que no hay diplomas.
    mend: Anota antes los resultados.

form:
  title: Organizar un torneo
  summary: Empareja cada ronda, anota los resultados e imprime los diplomas.
  options:
    rounds:
      label: Rondas
      empty: Las justas
    system:
      label: Quién juega con quién
      choices:
        swiss: "Suizo: con puntos parecidos"
        round-robin: Todos contra todos
        knockout: Eliminatoria
    section-column:
      label: Columna de categorías, como la edad
      empty: Sin categorías
    team-column:
      label: Columna de equipos, como el colegio
      empty: Sin equipos
    list-section:
      label: Categoría
    list-team:
      label: Equipo
    team-size:
      label: Jugadores que puntúan por equipo
    roster:
      label: Jugadores
    count:
      label: O jugadores numerados
    games:
      label: Partidas por encuentro
    seed:
      label: Sorteo
      empty: El orden de la lista
    short-names:
      label: Solo nombres e iniciales
