name: Guía de la sesión
turn-over: Con esta cara basta. Al dorso hay más ayuda.

bring:
  heading: Material
  text: Papel y lápices, o el tablero en pantalla. Un adulto puede marcar.

set-up:
  heading: Preparación
  draw: "Dibuja **{dots}** a igual distancia: **{boxes}**."
  printed: "Usa los tableros impresos: **{dots}**, **{boxes}**."
  marks: Cada jugador elige una inicial o un signo. Se decide quién empieza.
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
    caption: "**Traza una línea** al punto vecino. ¿No cierra un cuadro? Pasa el turno."
    alt: Un tablero pequeño con tres líneas. La última es gruesa y no cierra ningún cuadro.
  claim:
    caption: "**¿Cuarto lado?** Marca el cuadro, o los dos si cierras dos. Debes volver a jugar."
    alt: La línea gruesa es el cuarto lado del cuadro de arriba a la izquierda, que ya lleva una marca.
  count:
    caption: "**¿No quedan líneas?** Gana quien tenga más cuadros. Si tienen los mismos, hay empate."
    alt: La partida terminada. Todas las líneas están trazadas y cada cuadro lleva una marca.

session:
  heading: La sesión
  pace: Tú marcas el ritmo. Repite, salta o acorta cualquier parte.
  repeated: "{times} × {minutes}"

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
    do: Se juega una partida entera. Tras cada línea, el jugador dice si cerró un cuadro. Solo se sigue tras la respuesta.
    say: "**Di** «¿Tu línea cerró un cuadro?»"
    watch: "**Vigila** que el turno no pase antes de la respuesta."
  swap:
    title: Empieza otro
    do: Usa un tablero nuevo. {starter}
    say: "**Di** «Si trazas esa línea, ¿qué puede pasar después?»"
    watch: "**Vigila** el tercer lado, porque regala un cuadro."
  extra-turn:
    title: Explicar el turno extra
    do: Tablero nuevo. Para en el primer cuadro, pregunta y deja terminar.
    say: "**Di** «¿Por qué vuelve a jugar este jugador?»"
    listen: "**Espera oír** «Porque su línea cerró un cuadro»."
    watch: "**Vigila** que nadie olvide su turno extra."
  challenge:
    title: Reto
    do: "Se juega en {dots}, con {boxes}. Busca una **cadena**: cada cuadro lleva al siguiente, y un solo jugador se los queda todos."
    say: "**Di** «¿Cuántos cuadros podrías llevarte seguidos?»"
    watch: "**Vigila** la línea que abre una cadena larga."

ending:
  heading: Cierre
  check: "Cuenta en voz alta la última partida: debe sumar **{count}**."
  talk: "**Pregunta** «¿Qué línea regaló un cuadro?»"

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
  check: Cuenta con el grupo los cuadros de la última partida. Deben sumar **{count}**.
  draw: Tras un empate, se juega otra y empieza el otro jugador.
  no-draw: Es un número impar, así que siempre gana alguien.
  tie: Tras un empate, se juega otra y empieza otra persona.
  chain: En una **cadena**, cada cuadro lleva al siguiente. La línea que regala el primero la **abre**.
  talk: "**Pregunta** «¿Cuándo se abrió una cadena larga? ¿Con qué línea?»"
  talk-small: "**Pregunta** «¿Qué línea regaló un cuadro?»"

best-play:
  heading: Juego perfecto
  outer-line: Con juego perfecto, quien empieza por una línea del borde gana {more} a {fewer}. Una línea interior solo empata.
  starter: Con juego perfecto, quien empieza gana {more} a {fewer} en este tablero. Conviene turnarse para empezar.
  second: Con juego perfecto, quien empieza pierde {fewer} a {more} en este tablero, trace lo que trace. Conviene turnarse para empezar.
  draw: Con juego perfecto, este tablero acaba en empate, {more} a {fewer}.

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
    mend: Las partes van del 1 al 4.

form:
  title: Guía de la sesión
  summary: Toda la sesión en una hoja.
