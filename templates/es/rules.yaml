name: Reglas y tácticas
turn-over: Da la vuelta a la hoja para aprender a ganar.

start:
  heading: Para empezar
  text: Hacen falta un tablero de puntos y un lápiz. Una moneda decide quién empieza. Cada uno elige una marca, como su inicial, un color, X u O.

play:
  heading: Reglas y puntuación
  draw:
    caption: "**Une dos puntos** vecinos, no en diagonal. ¿No hay cuadro? Pasa el turno."
    alt: Un tablero pequeño con tres líneas. La última es gruesa y no cierra ningún cuadro.
  claim:
    caption: "**El cuarto lado** gana el cuadro. Márcalo. Tras cada uno, debes volver a jugar."
    alt: La línea gruesa es el cuarto lado del cuadro de arriba a la izquierda, que ya lleva una X.
  count:
    caption: "**¿Todos ganados?** Cada cuadro vale uno. Gana quien tenga más."
    alt: La partida terminada. X tiene tres cuadros y O tiene uno.

sizes:
  heading: Tamaños
  text: Los expertos juegan con 25 cuadros, así que nunca empatan. En un tablero grande caben tres o cuatro jugadores, cada uno con su color.
  learn:
    caption: "**Para aprender:**\n{dots}, {boxes}"
    alt: Un tablero vacío de {dots}.
  quick:
    caption: "**Partida rápida:**\n{dots}, {boxes}"
    alt: Un tablero vacío de {dots}.
  expert:
    caption: "**Para expertos:**\n{dots}, {boxes}"
    alt: Un tablero vacío de {dots}.
  long:
    caption: "**Partida larga:**\n{dots}, {boxes}"
    alt: Un tablero vacío de {dots}.

questions:
  heading: Preguntas
  must: "**¿Debo tomar un cuadro?** No. A veces conviene dejarlo."
  diagonals: "**¿Valen las diagonales?** Nunca."
  double: "**¿Dos cuadros con una línea?** Sí. Te anotas los dos, pero solo tienes un turno extra."
  tie: "**¿Y si hay empate?** Se juega otra y empieza otra persona. Entre dos, solo puede haberlo con un número par de cuadros."
  strategy: "**¿Hay una estrategia ganadora?** Las computadoras han resuelto tableros pequeños, pero ninguna regla sencilla gana siempre."

history:
  heading: Historia
  text: El matemático francés Édouard Lucas publicó el juego en el siglo XIX con el nombre de «la pipopipette».

tactics: Cinco formas de jugar mejor. En los dibujos, tú eres O.

third-side:
  heading: Evita el tercer lado
  text: Tras el tercer lado, tu rival puede tomar el cuadro. Al principio, busca una línea que no regale nada.
  given:
    caption: Tu tercer lado
    alt: Una línea gruesa es el tercer lado del cuadro de arriba a la izquierda.
  taken:
    caption: X toma el cuadro
    alt: X traza el cuarto lado y marca el cuadro.

chain:
  heading: Busca las cadenas
  text: En una **cadena**, cada cuadro lleva al siguiente. Una línea la **abre**, y tu rival puede llevársela entera. Con tres cuadros o más, es **larga**.
  chain:
    caption: Cadena de cinco, abierta
    alt: Un pasillo de cinco cuadros numerados. Una línea gruesa da al primero su tercer lado.

shortest:
  heading: Abre la más corta
  text: Si solo quedan cadenas separadas, abre la más corta. Un **anillo** de cuadros puede cambiar la cuenta.
  short:
    caption: "Corta: ganas **{you} a {them}**"
    alt: Un cuadro suelto junto a una cadena de cinco. Una línea gruesa abre el cuadro suelto.
  long:
    caption: "Larga: pierdes **{you} a {them}**"
    alt: Las mismas dos cadenas. Una línea gruesa abre la de cinco.

double-cross:
  heading: El doble regalo
  text: ¿Queda otra cadena larga? Toma esta **salvo los dos últimos** cuadros, y regálalos. Tu rival tendrá que abrir la siguiente.
  greedy:
    caption: "**O** tomas los tres y pierdes **{you} a {them}**."
    alt: El final de la partida codiciosa. O tiene la cadena de tres y X la de cinco.
  opened:
    caption: "**1.** X abre la cadena de tres."
    alt: Una cadena de tres cuadros y otra de cinco. Una línea gruesa abre la de tres.
  left:
    caption: "**2.** Tomas uno y cierras el otro extremo."
    alt: O tiene un cuadro. Una línea gruesa cierra el otro extremo de la cadena, con dos cuadros dentro.
  forced:
    caption: "**3.** X toma los dos y debe abrir la de cinco."
    alt: X tiene los dos cuadros. Una línea gruesa abre la cadena de cinco.
  won:
    caption: "**4.** Tomas los cinco y ganas **{you} a {them}**."
    alt: La partida terminada. O tiene seis cuadros y X tiene dos.

long-chains:
  heading: Cuenta las cadenas largas
  text: Quien debe abrir la primera cadena larga **suele** perder, porque el otro repite el doble regalo hasta la última. Cuenta antes, para que no te toque.
  three:
    caption: X abre, tú ganas **{you} a {them}**
    alt: Tres cadenas de tres cuadros, una sobre otra.
brief: Reglas

form:
  title: Reglas y tácticas
  summary: Una hoja ilustrada para los jugadores.
  options:
    brief:
      label: Solo las reglas, en una cara
