name: Guía de la sesión
turn-over: Con esta cara basta. Al dorso hay más ayuda.

bring:
  heading: Material
  text: Papel y lápices, o el tablero en pantalla. Un adulto puede marcar los cuadros de los más pequeños.

set-up:
  heading: Preparación
  draw: "Dibuja **{dots}** a igual distancia: **{boxes}**."
  marks: Cada jugador elige una inicial o un signo. Se decide quién empieza.
  grid:
    caption: El tablero
    alt: Un tablero vacío de {dots}.
  allowed:
    caption: Horizontal o vertical
    alt: Dos líneas permitidas. Una es horizontal y la otra vertical, hasta el punto vecino.
  diagonal:
    caption: Nunca en diagonal
    alt: Una línea diagonal, tachada porque no está permitida.

play:
  heading: El juego
  draw:
    caption: "**Traza una línea** al punto vecino. ¿Sin cuadro? Pasa el turno."
    alt: Un tablero pequeño con tres líneas. La última es gruesa y no cierra ningún cuadro.
  claim:
    caption: "**¿Cuarto lado?** Marca el cuadro. Debes volver a jugar."
    alt: La línea gruesa es el cuarto lado del cuadro de arriba a la izquierda, que ya lleva una marca.
  count:
    caption: "**¿No quedan líneas?** Gana quien tenga más cuadros."
    alt: La partida terminada. Todas las líneas están trazadas y cada cuadro lleva una marca.

session:
  heading: La sesión
  pace: Tú marcas el ritmo. Repite, salta o acorta cualquier parte.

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
    do: Tras cada línea, el jugador dice si cerró un cuadro. Luego se sigue.
    say: "**Di** «¿Tu línea cerró un cuadro?»"
    watch: "**Vigila** que el turno no pase antes de la respuesta."
  swap:
    title: Otro empieza
    do: Usa un tablero nuevo. {starter}
    say: "**Di** «Si trazas esa línea, ¿qué puede pasar después?»"
    watch: "**Vigila** el tercer lado, porque regala un cuadro."
  extra-turn:
    title: Explicar el turno extra
    do: Para el juego en el primer cuadro. Luego se termina y se compara.
    say: "**Di** «¿Por qué vuelve a jugar este jugador?»"
    watch: "**Vigila** que nadie olvide su turno extra."
  challenge:
    title: Reto
    do: Se juega en {dots}, por {boxes}. Busca cadenas.
    say: "**Di** «¿Cuántos cuadros podrías llevarte seguidos?»"
    watch: "**Vigila** la línea que abre una cadena larga."

two-boxes:
  heading: Una línea, dos cuadros
  text: Una línea puede cerrar dos cuadros a la vez. Cuentan los dos, y solo hay un turno extra.
  before:
    caption: Antes
    alt: Dos cuadros juntos. A ambos les falta solo la línea discontinua que los separa.
  after:
    caption: Después
    alt: La línea del medio está trazada y los dos cuadros llevan una X.

support:
  heading: Más apoyo
  text: Usa 3 × 3 puntos, con cuatro cuadros. Un adulto marca cada cuadro en cuanto se gana. Antes de cada jugada, señala las líneas que aún son posibles.
  possible:
    caption: Líneas posibles
    alt: Una partida en un tablero pequeño. Las líneas que aún se pueden trazar son discontinuas.

challenge:
  heading: Un reto
  text: Usa **{dots}**, con **{boxes}**. ¿Quién ve una **cadena**, en la que cada cuadro lleva al siguiente? Un solo jugador podría llevársela entera.
  chain:
    caption: Una cadena de cinco
    alt: Un pasillo de cinco cuadros numerados. Una línea gruesa da al primero su tercer lado.

wrong:
  heading: Si algo falla
  three-sides: "**¿Solo tres lados?** Aún no es un cuadro. Borra la marca."
  double: "**¿Dos cuadros con una línea?** Anota los dos a la vez."
  full: "**¿No quedan líneas?** La partida acaba, aun tras ganar un cuadro."
  untaken: "**¿Un cuadro sin tomar?** Está permitido. Nadie tiene que tomarlo."

finish:
  heading: Para terminar
  check: Cuenta los cuadros con el grupo. Deben sumar **{count}**.
  draw: Tras un empate, se juega otra y empieza el otro jugador.
  no-draw: Es un número impar, así que siempre gana alguien.
  tie: Tras un empate, se juega otra y empieza otra persona.
  talk: "**Pregunta** «¿Cuándo se abrió una cadena larga? ¿Con qué línea?»"
  talk-small: "**Pregunta** «¿Qué línea regaló un cuadro?»"

best-play:
  heading: Juego perfecto
  outer-line: Con juego perfecto, quien empieza por una línea del borde gana {more} a {fewer}. Una línea interior solo empata.
  starter: Con juego perfecto, quien empieza gana {more} a {fewer} en este tablero. Conviene turnarse para empezar.
  second: Con juego perfecto, quien empieza pierde {fewer} a {more} en este tablero, trace lo que trace. Conviene turnarse para empezar.
  draw: Con juego perfecto, este tablero acaba en empate, {more} a {fewer}.
