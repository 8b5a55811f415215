name: Guía de la sesión
turn-over: Con esta cara basta. Al dorso hay más ayuda.

bring:
  heading: Material
  text: Papel y lápices, o el tablero en pantalla. Un adulto puede marcar.

set-up:
  heading: Preparación
  draw: "Dibuja **{dots}** a igual distancia: **{boxes}**."
  printed: "Usa la **{sheet}**: {dots}, {boxes}."
  marks: Cada uno usa una inicial o signo distinto. Se decide quién empieza.
  grid:
    caption: El tablero
    alt: Un tablero vacío de {dots}.
  allowed:
    caption: Horizontal o vertical
    alt: Dos líneas permitidas. Una es horizontal y la otra vertical, hasta el punto vecino.
  diagonal:
    caption: Nunca en diagonal
    alt: Una línea diagonal, junto a una señal de prohibido.

play:
  heading: El juego
  draw:
    caption: "**Por turnos, se traza una línea nueva** entre dos puntos vecinos, nunca en diagonal. Si no cierra un cuadro, pasa el turno. Cerrarlo no es obligatorio."
    alt: Un tablero pequeño con tres líneas. La última es gruesa y no cierra ningún cuadro.
  claim:
    caption: "**Quien traza el cuarto lado gana el cuadro**, lo marca y **debe volver a jugar**, mientras cierre cuadros. Una línea puede ganar dos: se marcan ambos, y da un turno extra, no dos."
    alt: La línea gruesa es el cuarto lado del cuadro de arriba a la izquierda, que ya lleva una marca.
  count:
    caption: "**Cuando todos los cuadros tienen dueño,** se cuentan. Gana quien tenga más. Con los mismos, hay empate."
    alt: La partida terminada. Todas las líneas están trazadas y cada cuadro lleva una marca.

session:
  heading: La sesión
  pace: Tú marcas el ritmo. Repite, salta o acorta cualquier parte.
  grids: de {columns} × {rows} a {dots}
  back-to: Ahora se juega en {dots}.
  each: "{minutes} cada una"

next-starter:
  2: Empieza el otro jugador.
  other: Empieza el siguiente jugador.

parts:
  first-game:
    title:
      1: Un cuadro
      4: Cuatro cuadros
      9: Nueve cuadros
      other: "{count} cuadros"
    do: Tras cada línea, el jugador dice si cerró un cuadro. Solo entonces se sigue.
    say: "**Di** «¿Tu línea cerró un cuadro?»"
    watch: "**Vigila** que el turno no pase antes."
  swap:
    title: Empieza otro
    do: Usa un tablero nuevo. {starter}
    say: "**Di** «¿Qué puede pasar tras esa línea?»"
    watch: "**Vigila** el tercer lado: regala un cuadro."
  extra-turn:
    title: Explicar el turno extra
    do: Tablero nuevo. Para en el primer cuadro y pregunta. Al final, compara los cuadros.
    say: "**Di** «¿Por qué vuelves a jugar?»"
    listen: "**Espera oír** «Porque cerré un cuadro»."
    watch: "**Vigila** que nadie olvide su turno extra."
  challenge:
    title: Reto
    do: "En {dots}, {boxes}. Busca una **cadena**: cuadros que se ganan seguidos."
    say: "**Di** «¿Cuántos podrías llevarte?»"
    watch: "**Vigila** la línea que regala una cadena."
  full-game:
    title: Partida completa
    do: Se juega en {dots}, con {boxes}. Propón una táctica.
    printed: "Usa la **{score}**: {dots}, {boxes}. Propón una táctica."
    say: "**Di** «Al principio, evita el tercer lado»."
    watch: "**Vigila** que se marque cada cuadro."
  partners:
    title: Cambio de pareja
    do: Quien gana pasa a la mesa siguiente. Otra partida, en {dots}.
    say: "**Di** «Dale un consejo a tu nueva pareja»."
    watch: "**Vigila** la última mesa: de ella se pasa a la 1."

two-boxes:
  heading: Una línea, dos cuadros
  text: A los dos cuadros solo les falta la línea del medio. Quien la traza se lleva ambos, con un solo turno extra.
  before:
    caption: Antes
    alt: Dos cuadros juntos. A ambos les falta solo la línea discontinua que los separa.
  after:
    caption: Después
    alt: La línea del medio está trazada y los dos cuadros llevan una X.

support:
  heading: Más apoyo
  text: "{small-grid} Un adulto marca cada cuadro al momento y dice «Te toca otra vez». Antes de cada jugada, señala las líneas posibles y deja elegir una."
  possible:
    caption: Líneas posibles
    alt: Una partida en un tablero pequeño. Las líneas que aún se pueden trazar son discontinuas.
  stay: "Sigue con 3\u00a0×\u00a03 puntos mientras haga falta."
  move: "Pasa a 3\u00a0×\u00a03 puntos, con cuatro cuadros."

challenge:
  heading: Un reto
  text: Usa **{dots}**, con **{boxes}**. ¿Quién ve una **cadena**, cuadros que un jugador puede llevarse seguidos? La línea que regala el primero la **abre**.
  chain:
    caption: Una cadena de cinco
    alt: Un pasillo de cinco cuadros numerados. Una línea gruesa da al primero su tercer lado.
  in-part: En la parte {number}, para cuando una línea regale el primer cuadro de una cadena, y así la **abra**. ¿Quién sabe contar sus cuadros antes de que caigan?

wrong:
  heading: Si algo falla
  three-sides: "**¿Solo tres lados?** Aún no es un cuadro. Borra la marca."
  double: "**¿Dos cerrados y solo uno marcado?** Cuentan los dos a la vez."
  full: "**¿Turno extra, pero no quedan cuadros?** La partida ha terminado."
  untaken: "**¿Un cuadro sin tomar?** Está permitido. Nadie tiene que tomarlo."

finish:
  heading: Para terminar
  check: Cuenta con el grupo los cuadros de la última partida. Deben sumar **{count}**.
  draw: Tras un empate, se juega otra y empieza el otro jugador.
  no-draw: Es un número impar, así que siempre gana alguien.
  tie: Tras un empate, se juega otra y empieza otra persona.
  talk: "**Pregunta** «¿Cuándo se abrió una cadena larga? ¿Con qué línea?»"
  talk-small: "**Pregunta** «¿Qué línea regaló un cuadro?»"

best-play:
  heading: Juego perfecto
  outer-line: En {dots}, quien empieza por una línea del borde puede ganar {more} a {fewer}. Una línea interior solo empata.
  starter: Con juego perfecto en {dots}, quien empieza gana {more} a {fewer}. Conviene turnarse para empezar.
  second: Con juego perfecto en {dots}, quien empieza pierde {fewer} a {more}, trace lo que trace. Conviene turnarse para empezar.
  draw: Con juego perfecto en {dots}, hay empate, {more} a {fewer}.

kit:
  heading: Las hojas
  session: "**{session}:** {grids}."
  score: "**{score}:** partidas completas en {dots}, {boxes}."
  rules: "**{rules}:** para llevar a casa."
  run: "**{run}:** para quien dirige la sala."

problems:
  parts:
    what: Una sesión no puede tener {count} partes.
    mend: Indica de 1 a {most}, por ejemplo 1,2,3.
  part-minutes:
    what: Una parte dura de 1 a {most} minutos enteros.
    mend: Escribe 1:5 para dar cinco minutos a la parte 1.
  minutes-differ:
    what: Las partes suman {minutes} min, que no es la duración de la sesión.
    mend: Deja {--minutes} en blanco.
  too-short:
    what: Estas partes necesitan al menos {minutes} minutos.
    mend: Da más tiempo o elige menos partes.
  one-box:
    what: La parte 3 explica el turno extra, pero con un solo cuadro nunca lo hay.
    mend: Quítala o elige más puntos.
  no-part:
    what: No hay ninguna parte {part}.
    mend: Las partes van del 1 al 6.
  plan-and-parts:
    what: "{--plan} y {--parts} eligen ambos las partes de la sesión."
    mend: Quita uno de los dos. Para cambiar la duración de un plan, usa {--minutes}.
  drawn-out:
    what: La parte {number} da {minutes} min a una partida de solo {lines} líneas.
    mend: "{advice}"
  rushed:
    what: La parte {number} solo da {minutes} min a una partida de {lines} líneas.
    mend: "{advice}"
  try-plan: "Prueba el plan de {length} minutos, que empieza en 3\u00a0×\u00a03 puntos, o da a estas partes unos {needed} minutos."
  allow-minutes: A estas partes les van bien unos {needed} minutos en total.
  only-plan: "Prueba el plan de {length} minutos, que empieza en 3\u00a0×\u00a03 puntos."
  crowded:
    what: "{players} jugadores comparten un tablero con muy pocos cuadros: {count}."
    mend: Prueba el plan de 45 minutos en 4 × 4 puntos, o dos jugadores por tablero.
  crowded-start:
    what: "{players} jugadores empiezan en un tablero con muy pocos cuadros: {count}."
    mend: Empieza este plan en 4 × 4 puntos.

form:
  title: Guía de la sesión
  summary: Toda la sesión en una hoja.
