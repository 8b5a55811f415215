# Model-written. The English files explain the placeholders.
files:
  plan: "Lección {number}: guía"
  sheet: "Lección {number}: ficha"
  slides: "Lección {number}: diapositivas"
  support: "Lección {number}: primeros pasos"
  stretch: "Lección {number}: un paso más"
exit: Antes de salir
answer: Solución
talk: Para comentar

plan:
  ages: De {from} a {to} años
  minutes: "{count} min"
  print: Una ficha por alumno, a doble cara. «Primeros pasos» (refuerzo) y «Un paso más» (ampliación) ocupan una cara, para quien las necesite. Proyecta las diapositivas, o dibuja en la pizarra.
  headings:
    learn: Objetivos
    print: Qué imprimir
    steps: La clase
    questions: Preguntas y respuestas esperadas
    mistakes: Errores frecuentes
    support: "Refuerzo: «Primeros pasos»"
    stretch: "Ampliación: «Un paso más»"
    answers: Soluciones de la ficha
    background: Las matemáticas de fondo
    proof: La demostración
  slide: Diapositiva {number}

labels:
  x: X
  o: O
  x-has: X tiene
  o-has: O tiene
  dots: Puntos
  lines: Líneas
  boxes: Cuadros
  tie: ¿Empate?
  safe: ¿Segura?
  side: Puntos por lado
  last-chain: Última cadena
  take-all: Tomar todo
  give-two: Regalar dos
  total: En total
  margin: Diferencia
  across: Horizontales
  down: Verticales
  area: Área
  turns: Turnos
  doubles: Dobletes
  long-chains: Cadenas largas
  triangles: Triángulos

game:
  moves:
    line: "**{player}** traza una línea."
    third-side: "**{player}** traza un tercer lado."
    gives-two: "**{player}** cierra el otro extremo, y regala dos."
    one-box: "**{player}** gana un cuadro, y juega otra vez."
    two-boxes: "**{player}** gana dos cuadros con una línea, y juega otra vez."
  score: X tiene {x}. O tiene {o}.
  tallies:
    lines: "Líneas: {count}"
    turns: "Turnos: {count}"
    doubles: "Dobletes: {count}"

picture:
  triangles: "Un tablero de {dots} puntos, con sitio para {triangles} triángulos. Líneas trazadas: {lines}. Triángulos con X: {won}."
  order: "Numeradas en el orden de juego: {list}."
  mirrors: "Ejes de simetría, de rayas: {count}."
  tree: "Un árbol de casos, con una fila de dibujos por jugada. Los resultados, con X primero: {list}."

box:
  title: Cierra un cuadro
  puzzle: Une los puntos, línea a línea. **¿Quién cerrará más cuadros?**
  idea: Un cuadrado tiene cuatro lados. Los niños lo comprueban en cada turno, y luego cuentan y comparan.
  learn: Contar los lados de un cuadrado y decir cuántos faltan. Comparar dos cantidades con «más», «menos» e «igual».
  curriculum: "España, Primaria: sentido numérico (conteo y comparación); sentido espacial"
  steps:
    1: "**El cuadrado.** Muestra la diapositiva 1. Todos trazan un cuadro en el aire, contando sus lados."
    2: "**Una partida.** Da las reglas (diapositivas 2 y 3) y pasa las diapositivas {game}. Tras cada línea: «¿Es un cuadro?»"
    3: "**Tareas 1 a 3.** Léelas en voz alta. Los niños tocan lo que cuentan."
    4: "**En parejas** (tarea 4). Se turnan para empezar. Detén el juego al cerrarse un cuadro: ¿quién sigue, y por qué?"
    5: "**Cierre.** Pide resultados en frases: «3 es más que 1». Muestra la diapositiva {summary} y la pregunta de salida."
  questions:
    1: "**¿Cómo sabes que es un cuadro?** Tiene 4 lados y ningún hueco."
    2: "**¿Quién gana el cuadro?** Quien traza el último lado, sin importar quién trazó los demás."
    3: "**¿Sabes quién tiene más sin contar?** Emparejo cada X con una O, y miro qué sobra."
  mistakes:
    1: "**Líneas inclinadas o largas.** Pon un dedo en un punto y busca sus vecinos."
    2: "**Olvidar volver a jugar.** Todos a coro: «¡Cuadro! Juego otra vez»."
  background: Un cuadro es un cuadrado porque tiene 4 lados iguales y ángulos rectos. De eso se encargan los puntos, así que los niños solo miran si la figura está cerrada. También descubren cómo comprobar su recuento, pues las dos puntuaciones deben sumar el total.
  support: Construye el juego con palitos y fichas. Señala las líneas posibles antes de cada turno.
  slides:
    1:
      title: Cómo se juega
      text: "**A.** En tu turno, une dos puntos vecinos, nunca en diagonal.\n**B.** El cuarto lado gana el cuadro. ¡Márcalo y juega otra vez!"
    2:
      title: ¿Quién tiene más?
      text: "¿No quedan líneas? Cuenta los cuadros.\nX tiene **3**. O tiene **1**.\n¿Quién gana?"
    3:
      title: Lo que hemos visto
      text: "Un cuadro tiene **4 lados** y ningún hueco.\nEl último lado lo gana.\n¡Y juegas otra vez!"
  game:
    title: Mira una partida
    start: "Empieza X. Tras cada línea, di: **¿es un cuadro?**"
    end: No quedan líneas. **X tiene más cuadros, y gana.**
  tasks:
    1:
      title: Cuatro lados
      ask: Cierra cada cuadro. ¿Cuántas líneas has trazado?
      answer: "A necesita 1, B necesita 3, C necesita 2 y D necesita 4.\nCada cuadro acaba con 4 lados."
    2:
      title: Gana un cuadro
      ask: Traza una línea que cierre un cuadro. Marca lo que ganes.
      answer: Busca tres lados y un hueco. En C, ¡una línea gana 2 cuadros!
    3:
      title: Cuenta y compara
      ask: Cuenta los cuadros de X y de O. Rodea la letra que tenga más.
      answer: "A: O tiene más, 3 a 1.\nB: tienen los mismos, 3 y 3.\nC: X tiene más, 5 a 4."
    4:
      title: Juega en pareja
      ask: Una línea por turno. ¿Un cuadro? Márcalo y juega otra vez.
      answer: Las partidas acaban de distintas formas, pero entre los dos siempre suman 4.
    5:
      ask: "Sam dice: «Esto es un cuadro». ¿Tiene razón? Explícalo."
      answer: Todavía no. Solo tiene 3 lados, y un cuadro necesita 4.
  support-sheet:
    1:
      title: Repasa el cuadro
      ask: Repasa las rayas. ¿Cuántas líneas has trazado?
      answer: A necesita 1, B necesita 2 y C necesita 3.
    2:
      title: Dos cuadros
      ask: Juega en pareja. ¿Un cuadro? Márcalo y juega otra vez.
      answer: Entre los dos siempre suman 2.
  stretch-sheet:
    1:
      title: Un lado compartido
      ask: Cierra todos los cuadros. Cuenta las líneas. ¿Cuántas más lleva cada cuadro nuevo?
      answer: 4, 7 y 10 líneas. Cada cuadro nuevo solo lleva 3 más, porque comparte un lado.
    2:
      title: Cuatro cuadros
      ask: Cierra todos los cuadros. ¿Qué forma lleva menos líneas? ¿Por qué?
      answer: A lleva 13 líneas y B lleva 12. B tiene 4 lados compartidos, y A solo 3.

scores:
  title: ¿Cómo puede acabar?
  puzzle: Esta partida acabó **4 a 2**. ¿De qué otro modo pudo acabar? ¿Con un empate?
  idea: Cada cuadro es de alguien, así que el resultado parte el total en dos. Un empate necesita dos partes iguales, y por eso un total par.
  learn: Hallar en orden todas las descomposiciones de un número. Distinguir par e impar repartiendo, y decir cuándo puede haber empate.
  curriculum: "España, Primaria: sentido numérico (descomposición; par e impar)"
  steps:
    1: "**Observar.** Diapositivas 1 y 2: ¿qué resultados hay con 4 cuadros? Luego muestra la 3. Las diapositivas {game} repasan las reglas."
    2: "**En parejas** (tarea 1). Cada pareja anota sus resultados en la pizarra. ¿Qué tienen en común?"
    3: "**Ordenar.** Pon en orden los resultados de la clase. ¿Cuáles faltan? La tarea 2 completa la lista."
    4: "**Buscar empates** (tareas 3 y 4). Separan los tableros que permiten empatar. Presenta «par» e «impar»."
    5: "**Cierre.** Completan: «Solo puede haber empate si…». Muestra la diapositiva {summary} y la pregunta de salida."
  questions:
    1: "**¿Cómo sabes que no falta ningún resultado?** X sube de uno en uno, desde ninguno hasta todos."
    2: "**Sé cuántos tiene X. ¿Debo contar los de O?** No. Resto los de X del total."
    3: "**¿Por qué nunca hay empate con 9 cuadros?** Son 4 para cada uno, y sobra 1. Alguien se lo lleva."
  mistakes:
    1: "**Olvidar el cero.** Se pueden ganar todos los cuadros, como en la diapositiva 3."
    2: "**Contar puntos en vez de cuadros.** Pon una ficha en cada cuadro y cuéntalas."
  background: Las dos puntuaciones son partes de un todo fijo. Ordenar los resultados muestra que no falta ninguno, y es un primer paso hacia la demostración. Un total par permite el empate, pero no lo asegura. Un total impar lo impide, se juegue como se juegue.
  support: Quédate en 4 cuadros. Usa fichas de dos caras, y dales la vuelta de una en una.
  slides:
    1:
      title: Cada cuadro es de alguien
      text: "X tiene 3. O tiene 1.\n**3 + 1 = 4**\n¿Qué otros resultados suman 4?"
    2:
      title: Todas las formas de sumar 4
      text: "**4 + 0,  3 + 1,  2 + 2,  1 + 3,  0 + 4**\n¿Qué cambia cada vez? ¿Cuál es un empate?"
    3:
      title: Lo que hemos visto
      text: "**A.** 6 es par, y se puede repartir: 3 + 3.\n**B.** 9 es impar, así que alguien gana."
  game:
    title: Mira una partida
    start: Hay 4 cuadros en juego. **¡Adivina el resultado!**
    end: Todos tienen dueño. **Es un empate:** 2 + 2 = 4.
  tasks:
    1:
      title: Juega y anota
      ask: Juega en pareja. Suma las dos puntuaciones tras cada partida.
      answer: Siempre suman 6, porque hay 6 cuadros.
    2:
      title: Todos los resultados
      ask: Hay 6 cuadros. Completa la tabla. ¿Qué observas?
      answer: Cuando X tiene uno más, O tiene uno menos. Hay 7 resultados.
    3:
      title: ¿Puede haber empate?
      ask: Cuenta los cuadros. ¿Pueden X y O ganar la misma cantidad? Prueba. ¿Dónde es par el número de cuadros, y dónde es impar?
      answer: Solo en B, porque 4 es par. A tiene 3 cuadros y C tiene 9. Son impares, así que sobra uno.
    4:
      title: Comprueba el resultado
      ask: "Kim acabó una partida en este tablero. Dice: «Gané 5 a 3». ¿Cómo sabes que contó mal?"
      answer: 5 + 3 = 8, pero el tablero tiene 9 cuadros. Deben sumar 9.
    5:
      ask: Hay 12 cuadros. X gana 7. ¿Cuántos gana O? ¿Podría otra partida en este tablero acabar en empate?
      answer: "O gana 5, como en A.\nSí: 12 es par, y 6 + 6 = 12, como en B."
  support-sheet:
    1:
      title: Cuenta y suma
      ask: Cuenta los cuadros de X y de O. ¿Cuántos hay en total?
      answer: "A: 1 + 3. B: 2 + 2. C: 4 + 0. Siempre suman 4."
    2:
      title: Suma 4
      ask: Pon una ficha en cada cuadro. Da algunas a X, y el resto a O. Completa la tabla. ¿Cuál es un empate?
      answer: El empate es 2 y 2.
  stretch-sheet:
    1:
      title: ¿Por cuánto gana?
      ask: Hay 9 cuadros, y gana X. Completa la tabla. ¿Qué observas?
      answer: La diferencia siempre es impar.
    2:
      title: ¿Ganar por 2?
      ask: ¿Se puede ganar justo por 2 en este tablero? Muestra cómo, o explica por qué no.
      answer: No. Lo más ajustado es 5 a 4. Cada cuadro que cambia de manos varía la diferencia en 2, así que sigue siendo impar.

counting:
  title: Puntos, líneas y cuadros
  puzzle: ¿Cuántas líneas lleva una partida entera? ¿Puedes saberlo **sin trazarlas?**
  idea: Puntos, cuadros y líneas van en filas. Ver las filas convierte el recuento en una regla para todo tablero.
  learn: Contar una cuadrícula multiplicando, y ver los cuadros como área. Pasar de una tabla a una regla, y explicarla con un dibujo.
  curriculum: "España, Primaria: sentido de la medida (área); sentido algebraico (patrones)"
  steps:
    1: "**¿Cuántos?** Muestra las diapositivas 1 y 2. Recoge formas de contar, y muestra la 3. Cuentan en las diapositivas {game}."
    2: "**Trazar y contar** (tarea 1). Si una pareja no coincide, busca una forma más segura de contar."
    3: "**Predecir** (tarea 2). Completan la tabla y comprueban una columna en el tablero de abajo."
    4: "**Una regla** (tareas 3 y 4). Cada cual prueba la regla del otro en un tablero ya contado."
    5: "**Cierre.** Alguien señala su regla en la diapositiva {summary}. Haz la pregunta de salida."
  questions:
    1: "**¿Por qué una fila tiene un cuadro menos que puntos?** Los cuadros van en los huecos, como entre los dedos."
    2: "**¿Por qué no 4 líneas por cuadro?** Los lados compartidos se contarían dos veces."
    3: "**¿Tu regla vale siempre?** Deben hablar de filas y huecos. No basta «hasta ahora funciona»."
  mistakes:
    1: "**Confundir puntos y cuadros.** Di ambos: «4 por 3 puntos, 3 por 2 cuadros»."
    2: "**Duplicar las horizontales.** Solo vale en un tablero cuadrado. La tarea 3 muestra por qué."
  background: Hay otra forma de contar las líneas. Toma 4 lados por cuadro, suma las líneas del borde y divide entre dos, pues cada línea se ha contado dos veces. En 4 × 3 puntos, 24 + 10 = 34, y la mitad es 17. Dos reglas que parecen distintas pueden coincidir en todo tablero.
  support: Traza las horizontales de un color y las verticales de otro. Suma fila a fila.
  slides:
    1:
      title: ¿Cuántos?
      text: Aquí hay **4 × 3 puntos**. ¿Cuántos cuadros habrá? ¿Cuántas líneas? ¿Cómo has contado?
    2:
      title: Horizontales y verticales
      text: "**A.** 3 filas de 3 líneas.  **B.** 4 columnas de 2 líneas.\nAsí, 9 + 8 = **17 líneas** forman los 6 cuadros."
    3:
      title: Lo que hemos visto
      text: "Una fila tiene un cuadro menos que puntos.\nAsí, 5 × 4 puntos tienen un **área** de 4 × 3 = 12 cuadros."
  game:
    title: Cuenta las líneas
    start: ¿Cuántas líneas llevará esta partida? **¿Importa quién gane?**
    end: Fueron 4 horizontales y 3 verticales. **Aquí siempre son 7.**
  tasks:
    1:
      title: Traza y cuenta
      ask: Traza todas las líneas. Luego cuenta puntos, cuadros y líneas.
      answer: "Puntos: 4, 9 y 16.\nCuadros: 1, 4 y 9.\nLíneas: 4, 12 y 24."
    2:
      title: El cuadrado crece
      ask: Completa la tabla de los tableros cuadrados. Comprueba una columna dibujando. ¿Qué observas?
      answer: Puntos y cuadros son números cuadrados. Las líneas aumentan en 8, 12, 16, 20.
    3:
      title: Cuenta por filas
      ask: Este tablero tiene 6 × 4 puntos. Multiplica para hallar su área en cuadros, sus líneas horizontales y las verticales.
      answer: "Área: 5 × 3 = 15 cuadros.\nHorizontales: 5 × 4 = 20.\nVerticales: 6 × 3 = 18. En total, 38 líneas."
    4:
      title: Una regla general
      ask: Un tablero tiene 10 × 8 puntos. ¡No lo dibujes! Halla su área en cuadros, y sus líneas. Escribe reglas para cualquier tablero.
      answer: "9 × 7 = 63 cuadros, y 72 + 70 = 142 líneas.\nCon a × b puntos:\nÁrea: (a − 1) × (b − 1)\nLíneas: (a − 1) × b + a × (b − 1)"
    5:
      ask: "Ali dice: «7 × 7 puntos dan 49 cuadros». ¿Qué le dirías?"
      answer: Eso son los puntos. Una fila de 7 puntos tiene 6 huecos, así que hay 6 × 6 = 36 cuadros.
  support-sheet:
    1:
      title: Horizontales y verticales
      ask: Traza todas las horizontales, y cuéntalas. Cambia de color para las verticales.
      answer: A tiene 6 horizontales y 6 verticales. B tiene 6 horizontales y 4 verticales.
    2:
      title: Halla el área
      ask: Divide cada figura en cuadros. Su área es el número de cuadros. Escribe una operación para cada una.
      answer: "A: 2 filas de 3 son 6. B: 2 filas de 4 son 8."
  stretch-sheet:
    1:
      title: La misma área
      ask: ¿Qué rectángulos tienen un área de 12 cuadros? Uno es tan largo que no cabe aquí. ¿Cuál lleva menos líneas?
      answer: 12 × 1, 6 × 2 (A) y 4 × 3 (B) cuadros. Llevan 37, 32 y 31 líneas, así que el más cuadrado lleva menos.
    2:
      title: De otra forma
      ask: Cuenta 4 lados por cuadro. Suma las líneas del borde. Halla la mitad. ¿Qué obtienes, y por qué?
      answer: "32 + 12 = 44, y la mitad es 22: el número de líneas. Cada una se contó dos veces."

chains:
  title: Líneas seguras y cadenas
  puzzle: ¡Una sola línea regaló **5 cuadros!** ¿Lo habrías visto venir?
  idea: Jugar bien es prever. Los niños anticipan una jugada, luego muchas, y dan una razón para cada elección.
  learn: Probar una jugada antes de hacerla. Seguir una cadena hasta el final. Explicar una elección con «Si yo…, entonces tú…».
  curriculum: "España, Primaria: resolución de problemas; razonamiento y prueba"
  steps:
    1: "**Anticipar.** Muestra las diapositivas 1 a 3. Toma la cadena en las diapositivas {game}, y la clase dicta cada línea."
    2: "**Tareas 1 y 2.** Primero predicen y luego trazan. Cada pareja se pone de acuerdo."
    3: "**Elegir el regalo** (tarea 3). Votan qué cadena abrir. Juega las dos opciones en la pizarra."
    4: "**En parejas** (tarea 4). Cuando no quedan líneas seguras, sueltan el lápiz y predicen quién gana."
    5: "**Cierre.** ¿Quién descartó una jugada, y por qué? Muestra la diapositiva {summary} y la pregunta de salida."
  questions:
    1: "**¿Cómo compruebas una línea?** Cuento los lados de cada cuadro que toca. Ninguno puede quedar con 3."
    2: "**¿Por qué cae una cadena en un turno?** Cerrar un cuadro da su tercer lado al siguiente, y vuelvo a jugar."
    3: "**¿Una línea segura es siempre la mejor?** No. Ahora no regala nada, pero quizá luego deba abrir una cadena larga."
  mistakes:
    1: "**Mirar un solo cuadro.** Una línea interior toca dos, como en la tarea 1 C."
    2: "**Parar en la curva.** Las cadenas giran. Recorre el pasillo con el dedo."
  background: Las líneas seguras siempre se acaban, y entonces alguien debe regalar cuadros. Aquí los niños toman todo lo que se les ofrece, así que con cadenas separadas lo mejor es abrir la más corta. La lección 5 presenta a un rival que devuelve cuadros. Contra él, en la tarea 3 B solo vale la línea del medio.
  support: Juega en 3 × 3 puntos. Una ficha en cada cuadro con dos lados significa «¡cuidado!».
  slides:
    1:
      title: El tercer lado
      text: "Tras un tercer lado (A), tu rival puede ganar el cuadro (B).\nUna **línea segura** no hace ningún tercer lado."
    2:
      title: Una cadena
      text: En una **cadena**, cada cuadro lleva al siguiente, como un pasillo. La línea gruesa la **abre**. Quien sigue puede tomar los 5.
    3:
      title: Lo que hemos visto
      text: "Busca una **línea segura**.\nSi no queda ninguna, cuenta cada cadena, y abre **la más corta**."
  game:
    title: Toma la cadena
    start: X ha abierto una cadena. **¿Qué línea debe trazar O primero?**
    end: O tomó los 5 cuadros **en un solo turno**, y aún debe trazar una línea.
  tasks:
    1:
      title: ¿Es segura?
      ask: Una línea segura no hace un tercer lado. ¿Es segura la línea de rayas?
      answer: A es segura. B y C no, porque dejan un cuadro con 3 lados.
    2:
      title: Sigue la cadena
      ask: Es tu turno. Numera los cuadros que puedes tomar.
      answer: Puedes tomar 2 en A, 4 en B y 3 en C.
    3:
      title: Elige tu regalo
      ask: No quedan líneas seguras. Traza la que jugarías. ¿Por qué esa?
      answer: "Abre la cadena corta, con cualquier línea de rayas.\nA: regalas 1 y ganas 5. B: regalas 2 y ganas 7."
    4:
      title: Juega y predice
      ask: Juega en pareja. ¿No quedan líneas seguras? ¡Alto! ¿Quién ganará?
      answer: Por turnos, cada cual regala la cadena más corta. Quien toma la última gana casi siempre. ¿Pasó en tu partida?
    5:
      ask: Busca la única línea segura. ¿Cómo sabes que lo es?
      answer: Toca un solo cuadro, que queda con 2 lados. Cualquier otra hace un tercer lado.
  support-sheet:
    1:
      title: Cuenta los lados
      ask: "Escribe en cada cuadro cuántos lados tiene. Rodea cada 3: ¡ese cuadro se puede ganar!"
      answer: En A no hay nada que ganar. En B y en C hay un cuadro.
    2:
      title: Recorre la cadena
      ask: Empieza por el cuadro con 3 lados. Ciérralo y juega otra vez. Numera los que ganes.
      answer: Ganas 3 en A y 4 en B.
  stretch-sheet:
    1:
      title: Sin riesgo
      ask: Traza solo líneas seguras, hasta que no queden. ¿Cuántas puedes trazar como mucho? ¿Por qué no más?
      answer: 8, por todo el borde. Los 4 cuadros solo pueden tener 2 lados cada uno, y cada línea gasta al menos uno.
    2:
      title: ¿Quién ganará?
      ask: X debe abrir una cadena. Cada cual toma todo lo que puede, y abre la más corta. Predice el resultado, y juega.
      answer: O toma 2, X toma 3 y O toma 4. Así que O gana 6 a 3.

gift:
  title: Regala dos, gana más
  puzzle: ¿Puedes ganar más cuadros **regalando algunos?**
  idea: El plan que más gana ahora quizá no gane más al final. Los niños comparan los totales de dos planes.
  learn: Seguir dos planes hasta el final y comparar sus totales. Ver en una tabla dónde cambia el mejor plan. Hay que conocer las cadenas (lección 4).
  curriculum: "España, Primaria: resolución de problemas; razonamiento y prueba"
  steps:
    1: "**Votar.** Diapositivas 1 y 2: ¿quién tomaría los tres? Muestra el otro plan en la 3, sin dar los resultados."
    2: "**Probar ambos** (tarea 1). Las parejas juegan cada plan. Votan otra vez, y ven el regalo en las diapositivas {game}."
    3: "**¿Cuándo compensa?** (tareas 2 y 3). Escriben cada plan como una suma, y luego comparan."
    4: "**En parejas** (tarea 4). Antes de los dos últimos cuadros de una cadena, dicen ambos totales."
    5: "**Cierre.** Completan: «Regala dos cuando…». Muestra la diapositiva {summary} y la pregunta de salida."
  questions:
    1: "**¿Qué pasa si los tomas todos?** Debo volver a jugar, y abro la siguiente cadena."
    2: "**¿Qué consigues con el regalo?** Mi rival tiene que abrirme la siguiente cadena."
    3: "**¿Y si rechaza el regalo?** Abre igualmente la cadena, y yo puedo tomar también los dos."
  mistakes:
    1: "**Trazar la línea del medio.** Esa toma un cuadro. Para regalar dos, cierra el otro extremo."
    2: "**Regalar dos siempre.** Cuesta 2 cuadros, así que cuenta lo que queda por ganar."
  background: Es el doble regalo. En la tarea 2, tomarlo todo da 3 cuadros sea cual sea la última cadena, mientras que regalar dos da 1 más que su longitud. Una cantidad que crece supera a una fija. El truco necesita espacio, y nunca aporta nada en 3 × 3 puntos.
  support: Forma cada cadena con cubos. Pásalos al montón de X o al de O según avanza el plan.
  slides:
    1:
      title: ¿Qué harías tú?
      text: Eres O. X ha abierto una cadena de **3**. Queda una cadena de **5**. Si tomas los 3, ¿qué debes hacer después?
    2:
      title: Otro plan
      text: "Toma un cuadro. Cierra el otro extremo, y **regala dos**.\nX los toma, y debe volver a jugar."
    3:
      title: Lo que hemos visto
      text: El regalo cuesta 2 cuadros. Obliga a tu rival a abrir la siguiente cadena. **Suma los dos planes** antes de elegir.
  game:
    title: El regalo, línea a línea
    start: X ha abierto la cadena corta. **Mira quién tiene que abrir la larga.**
    end: O regaló 2 cuadros, y **ganó 6 a 2**.
  tasks:
    1:
      title: Prueba los dos planes
      ask: Eres O. En A, toma los 3 cuadros. En B, toma 1 y regala dos. Luego termina cada partida.
      answer: "A: O toma 3 y pierde 3 a 5.\nB: O toma 1 + 5 y gana 6 a 2."
    2:
      title: ¿Cuándo compensa?
      ask: X abre una cadena de 3. Queda una última cadena. ¿Cuántos cuadros ganas con cada plan? ¿Cuándo es mejor regalar dos?
      answer: Regalar dos es mejor si la última cadena tiene 3 o más. Con 2, los planes dan lo mismo.
    3:
      title: Tres cadenas
      ask: Eres O. X ha abierto una de las tres cadenas de 4. ¿Cuántos cuadros puedes ganar? Escribe tu suma.
      answer: "Haz el regalo dos veces, y toma entera la última cadena: 2 + 2 + 4 = 8. X se lleva 4."
    4:
      title: Úsalo en una partida
      ask: Juega en pareja. Busca el momento en que compensa regalar dos.
      answer: ¿Alguien regaló dos? No compensa en todas las partidas. Busca dos cadenas largas, de 3 cuadros o más.
    5:
      ask: Eres O. X ha abierto la última cadena. ¿Debes regalar dos? ¿Por qué?
      answer: No, tómalos todos. No queda otra cadena, así que el regalo no sirve de nada.
  support-sheet:
    1:
      title: Deja dos
      ask: Eres O. Toma cuadros hasta que queden dos. Luego traza la línea que los regala.
      answer: Toma 1 en A y 2 en B. Luego cierra el otro extremo.
    2:
      title: Haz la cuenta
      ask: Eres O. En A, toma toda la cadena abierta. En B, regala dos. Termina cada partida. ¿Qué plan es mejor?
      answer: A es un empate, 4 a 4. En B, O toma 2 + 4 y gana 6 a 2.
  stretch-sheet:
    1:
      title: Cinco cadenas largas
      ask: Hay 5 cadenas de 6 cuadros, y X abre una. O regala dos de cada una, salvo de la última. ¿Cómo acaba?
      answer: X tiene 4 × 2 = 8, y O tiene 22.
    2:
      title: Un anillo
      ask: Eres O. X ha abierto un anillo de 4 cuadros. Queda una cadena de 6. ¿Puedes obligar a X a abrirla? ¿Cuánto cuesta?
      answer: Traza la línea gruesa, y regala los 4. X los toma, y debe abrir la cadena. O gana 6 a 4.

proof:
  title: Resuelve un juego pequeño
  puzzle: Dos cuadros, siete líneas. Empieza X. Si nadie se equivoca, **¿quién gana?** ¿Cómo puedes saberlo con certeza?
  idea: Jugar sugiere una respuesta, y una demostración da la certeza. La simetría deja pocos casos que revisar.
  learn: Agrupar jugadas en familias por simetría. Examinar todos los casos, uno a uno. Distinguir conjetura y demostración.
  curriculum: "España, Primaria y ESO: sentido espacial (simetrías); razonamiento y prueba"
  steps:
    1: "**Conjeturar.** Muestra la diapositiva 1, y resuelve el juego de un cuadro en la 2. Tras la tarea 1, anota las conjeturas."
    2: "**Ahorrar trabajo.** Muestra la diapositiva 3. Hallan los ejes y agrupan las primeras líneas (tarea 2)."
    3: "**Una línea del borde** (tarea 3). Uno intenta salvar a X, y otro responde por O. ¿Falta algún caso?"
    4: "**La línea del medio** (tarea 4). Cada pareja escribe su argumento, y otra lo revisa. Luego, las diapositivas {game}."
    5: "**Cierre.** Buscan cada caso en el árbol (diapositiva {summary}). Vuelve a las conjeturas, y haz la pregunta de salida."
  questions:
    1: "**¿Por qué la tarea 3 cubre las dos familias del borde?** X juega arriba y O en el lateral, o al revés. El dibujo es el mismo."
    2: "**¿Bastan ahí tres casos?** A X le quedan 5 líneas. Los 3 bordes del cuadro vacío son equivalentes, pues solo tocan ese cuadro."
    3: "**¿Hay que probar todas las jugadas de O?** Para ver que O gana, basta una buena respuesta a cada jugada de X."
  mistakes:
    1: "**Creer que unos ejemplos bastan.** «¿Y si X hubiera jugado en otro sitio?»"
    2: "**Confundirse de turno.** Quien gana un cuadro vuelve a jugar."
  background: La demostración tiene dos mitades. Quien empieza en el borde pierde, según la tarea 3. Quien empieza en el medio empata, según la tarea 4, donde las 6 respuestas de O son equivalentes. Así que nadie puede forzar la victoria. Las computadoras resuelven así tableros mayores, retrocediendo desde el final de cada caso.
  support: Compara las primeras líneas con papel de calco o un espejo. Juega con palitos, para poder deshacer jugadas.
  slides:
    1:
      title: El juego más pequeño
      text: X, O, X, O. Un cuadro lleva 4 líneas, así que O traza la última. **O gana, haga lo que haga X.** ¡Es una demostración!
    2:
      title: Lo mismo, en un espejo
      text: Refleja A en su **eje de simetría** y obtienes B. Los dos se juegan igual, así que **basta comprobar uno**.
    3:
      title: El árbol de casos
      text: X va primero en cada resultado. Solo un camino salva a X.
  game:
    title: La mejor partida
    start: Nadie se va a equivocar. **¿Dónde debe empezar X?**
    end: "**Empate.** Nadie podía hacerlo mejor."
  tasks:
    1:
      title: Juega y adivina
      ask: Empieza X. Juega cuatro partidas. ¿Quién crees que debería ganar?
      answer: Cualquier conjetura es un buen comienzo. Ahora la pondremos a prueba en todos los casos.
    2:
      title: Agrupa las primeras líneas
      ask: Traza los ejes de simetría del tablero H. De A a G, ¿qué dibujos coinciden si los reflejas o los giras?
      answer: "H tiene 2 ejes de simetría. Hay 3 familias: A, C, E y G; luego B y F; y D sola."
    3:
      title: X empieza en el borde
      ask: X trazó la línea 1, y O la 2, en el mismo cuadro. Ahora X prueba la 3. Termina cada caso. ¿Cómo gana O?
      answer: O gana siempre 2 a 0. En A y B, O toma un cuadro y luego traza una línea segura. En C, O traza una línea segura, y X debe abrir los dos cuadros.
    4:
      title: X empieza en el medio
      ask: X trazó la línea 1, y O la 2. Ahora X prueba la 3. Termina cada caso. ¿Cuál debe elegir X, y por qué?
      answer: En A, O gana 2 a 0. En B, O debe regalar un cuadro, y X devuelve otro. Así que X elige B y empata 1 a 1.
    5:
      ask: "Jo ganó cinco partidas como O y dice: «O siempre puede ganar». ¿Tiene razón?"
      answer: No. Cinco partidas no son todos los casos. Si X empieza en el medio y nadie se equivoca, hay empate.
  support-sheet:
    1:
      title: En el espejo
      ask: Pon un espejo sobre las rayas. Traza el reflejo de la línea gruesa.
      answer: Cada reflejo está tan lejos del espejo como su línea, al otro lado.
    2:
      title: Casi al final
      ask: Le toca a X. Termina cada partida, jugando bien por los dos. ¿Podía X hacerlo mejor?
      answer: "En A, toda línea da a O los dos cuadros. En B, X toma uno y debe dar el otro: empate."
  stretch-sheet:
    1:
      title: Cuatro cuadros
      ask: "Traza los ejes de simetría de este tablero. Agrupa sus 12 primeras líneas en familias. Juega: ¿cuál le conviene a X?"
      answer: Tiene 4 ejes. Las familias son las 8 líneas exteriores y las 4 interiores. Una búsqueda completa muestra que la exterior gana 3 a 1, y la interior empata.
    2:
      title: Tres en fila
      ask: Este tablero tiene 10 primeras líneas. ¿Cuántas bastaría comprobar en una demostración?
      answer: 4, una de cada familia. A y B valen por 2 líneas cada una, C por 4 y D por 2.

strips:
  title: Tiras
  puzzle: Una fila de cuadros, y empieza X. **¿Puedes saber quién ganará** solo por su longitud?
  idea: Los casos pequeños sugieren una regla, y el siguiente la rompe. De esa sorpresa nace una afirmación que se puede demostrar.
  learn: Resolver casos pequeños y hacer una conjetura. Probarla, y usar un contraejemplo. Demostrar con una estrategia.
  curriculum: "España, Primaria y ESO: formular y comprobar conjeturas"
  steps:
    1: "**El problema.** Muestra las diapositivas 1 a 3. ¿Cómo empezar? Espera a oír «con una corta»."
    2: "**Casos pequeños** (tareas 1 y 2). Cada pareja busca el mejor juego de ambos. Anota cada conjetura, con su autor."
    3: "**Comprobar** (tarea 3). Sin pistas. La pareja que salve a X reta a la clase. ¿Qué conjeturas resisten?"
    4: "**Demostrar** (tarea 4). Una pareja escribe un plan para X, y otra intenta vencerlo. Solo después, las diapositivas {game}."
    5: "**Cierre.** Predicen los resultados de 5 a 8 cuadros. Muestra la diapositiva {summary} y la pregunta de salida."
  questions:
    1: "**¿Ganó O, o falló X?** Cambian de papel. Un resultado solo cuenta si quien pierde lo ha probado todo."
    2: "**¿Cuántos casos refutan una regla?** Uno. Ningún número de casos la demuestra para toda longitud."
    3: "**¿Qué tiene la línea del medio?** Deja dos mitades iguales, y ninguna cadena la cruza."
  mistakes:
    1: "**Copiar demasiado pronto.** X toma primero todo lo que puede, y luego copia."
    2: "**Esconder una conjetura falsa.** Elógiala: mostró qué había que comprobar."
  background: La bandeja deja tan pocas líneas que los primeros casos se resuelven a mano. Aquí los patrones engañan. X gana las primeras bandejas impares por 1, 3, 1 y 3 cuadros, pero la de 9 otra vez por 3. En una tira vacía de hasta 6 cuadros, una búsqueda completa muestra que O gana las impares por un cuadro, y que las pares acaban en empate.
  proof:
    1: "**Afirmación.** En una bandeja par de 4 cuadros o más, X siempre puede evitar perder. X traza la línea del medio, que no regala nada y deja dos mitades iguales."
    2: "**El plan.** Cuando O acaba su turno con una línea, X toma lo que puede, y traza el reflejo de esa línea. Siempre está libre, porque las mitades eran iguales antes de que O jugara."
    3: "**Por qué empata.** Si la línea de O dio cuadros a X, su reflejo da otros tantos a O, que debe tomarlos. Las mitades vuelven a ser iguales, el marcador también, y le toca a O. Y así hasta el final."
  support: Construye la bandeja con palitos, para poder deshacer jugadas. Pon un espejo sobre la línea del medio.
  slides:
    1:
      title: Una bandeja
      text: El fondo y los extremos ya están trazados. Empieza X, con una línea de rayas. Hoy, **si puedes tomar un cuadro, debes hacerlo**.
    2:
      title: Empieza por poco
      text: "Resuelve primero las bandejas cortas. Luego haz una **conjetura**: una regla que crees cierta, pero no has demostrado."
    3:
      title: Una búsqueda completa
      text: Así acaba el mejor juego. ¿Qué patrones se mantienen? ¿Cuáles hemos **demostrado**?
  game:
    title: El imitador
    start: X empieza en el medio. Tras cada línea de O, **di qué hará X**.
    end: "**Empate.** Todo lo que dio O, X lo devolvió en el espejo."
  tasks:
    1:
      title: Bandejas cortas
      ask: Empieza X. Si puedes tomar un cuadro, debes hacerlo. Cambia cada vez la primera línea. ¿Qué es lo mejor que logra X?
      answer: "A: X gana 1 a 0. B y C: O toma los dos. D y E: X gana 2 a 1. Lo mejor es F: X gana 3 a 0."
    2:
      title: Haz una conjetura
      ask: Anota los resultados cuando los dos juegan lo mejor posible. ¿Qué crees que pasa en bandejas más largas?
      answer: "Por ejemplo: «X gana las impares, y O las pares», o «Quien gana se lo lleva todo». ¿Cómo podemos comprobarlo?"
    3:
      title: Ponla a prueba
      ask: ¿Qué dice tu conjetura sobre 4 cuadros? Intenta refutarla.
      answer: La línea del medio empata 2 a 2. Cualquier otra lo pierde todo. Es un **contraejemplo** de «O gana las pares».
    4:
      title: No perder nunca
      ask: Busca un plan con el que X nunca pierda con 6 cuadros. Explica por qué sirve con 8, o incluso con 100.
      answer: "Traza la línea del medio. Toma lo que dé O, y **copia su línea** en la otra mitad. O recibe lo mismo que X: empate."
    5:
      ask: "Ravi dice: «X siempre puede evitar perder una bandeja par». Busca un contraejemplo, y corrige su frase."
      answer: Con 2 cuadros, hasta la línea del medio da los dos a O. Es cierto en toda bandeja par de 4 o más.
  support-sheet:
    1:
      title: Todos los comienzos
      ask: X trazó la línea gruesa. Termina cada partida. ¿Puede X empezar de otra forma?
      answer: O gana siempre 2 a 0. X solo tiene estas 3 líneas, así que es una demostración.
    2:
      title: Imita
      ask: "X trazó la línea del medio, y O la gruesa. Traza su reflejo por X. Sigue: X toma lo que puede, y luego copia."
      answer: Juegue como juegue O, acaba 3 a 3.
  stretch-sheet:
    1:
      title: Sin bandeja
      ask: Ahora no hay nada trazado al empezar. ¿Sigue sirviendo el plan de X? ¿Y en una tira de 2 cuadros?
      answer: Sí, empata toda tira par. Aquí la línea del medio no regala nada, ni con 2 cuadros.
    2:
      title: Bandejas impares
      ask: ¿Puede X ganar con 5 cuadros? Busca una buena primera línea. ¿Crees que X gana todas las bandejas impares?
      answer: "Cada línea de rayas gana 3 a 2. Una búsqueda completa muestra que X gana las impares hasta 9. No tenemos una demostración para todas: ¿la encontrará el club?"

parity:
  title: La regla de las cadenas largas
  puzzle: Quien tiene el último turno toma la última cadena. **¿Puedes planear que seas tú?**
  idea: Partidas muy distintas cumplen una misma suma. Los alumnos la descubren, y la convierten en la regla de los expertos.
  learn: Hallar una fórmula en unos datos, y comprobarla. Razonar con par e impar. Hay que conocer el regalo (lección 5).
  curriculum: "España, ESO: formular y comprobar conjeturas; sentido algebraico (patrones)"
  steps:
    1: "**Qué contar.** Muestra las diapositivas 1 a 3. Cuentan turnos y dobletes en las diapositivas {game}."
    2: "**Reunir datos** (tarea 1). Las parejas juegan, y anotan en la pizarra: puntos, dobletes, turnos."
    3: "**Conjeturar** (tarea 2). Déjales buscar. Repiten toda partida que rompa su regla."
    4: "**Usarla** (tareas 3 y 4). Regalar cuatro es partir en dos parejas el final de un anillo. Escriben un consejo para X, y lo prueban."
    5: "**Cierre.** Muestra la diapositiva {summary}. Si hay tiempo, demuéstralo con la clase. Haz la pregunta de salida."
  questions:
    1: "**Mismo tablero, más turnos: ¿por qué?** Por los dobletes. Cada uno añade un turno."
    2: "**¿Quién tiene el último turno?** X tiene los impares, así que es X si su número es impar."
    3: "**¿Por qué no cuentan los anillos?** Cada uno añade 2 dobletes, y eso no cambia la paridad."
  mistakes:
    1: "**Contar líneas en vez de turnos.** Una marca al empezar, y otra cada vez que el lápiz cambia de mano."
    2: "**Llamar doblete a dos cuadros cualesquiera.** Una sola línea debe cerrar los dos."
  background: "La suma se cumple en toda partida, por mal que se juegue. La regla de las cadenas largas pide más: cadenas separadas, al menos una larga, y alguien que mantenga el control hasta el final. Dice quién tiene el último turno, no quién gana. Con muchas cadenas cortas, o de solo 3 cuadros, los regalos pueden salir muy caros."
  proof:
    1: "**Contar las líneas.** En a × b puntos hay (a − 1) × b + a × (b − 1) líneas. Al desarrollar, eso es puntos + cuadros − 1."
    2: "**Contarlas otra vez.** Cada turno, salvo el último, acaba con una línea que no gana nada. Cada una de las demás gana un cuadro, o dos si es un doblete. Hay, pues, (turnos − 1) + (cuadros − dobletes) líneas. Las dos cuentas coinciden, así que turnos = puntos + dobletes."
    3: "**Contar los dobletes.** Cada cadena larga, salvo la última, da uno, y cada anillo añade 2. Las cortas no dan ninguno, si una pareja se abre por el medio. Así que X tiene el último turno justo cuando puntos + cadenas largas es par."
  support: Cada pareja comparte un lápiz, y otro alumno lleva la cuenta. Usa un solo tablero, para que solo cambien los dobletes.
  slides:
    1:
      title: Turnos y dobletes
      text: "Un **turno** dura hasta que juega tu rival.\nUn **doblete** es una línea que cierra dos cuadros, como en B."
    2:
      title: Cadenas largas y anillos
      text: Una **cadena larga** (A) tiene 3 cuadros o más. Un **anillo** (B) es cerrado. Para **mantener el control**, regala dos de una cadena, o cuatro de un anillo.
    3:
      title: La regla de las cadenas largas
      text: "Para el último turno, X quiere que **puntos + cadenas largas** sea par. O lo quiere impar.\nAquí, 12 + 2 es par."
  game:
    title: Cuenta los turnos
    start: Lleva la cuenta. **¿Cuándo empieza un turno nuevo?**
    end: La última línea fue un **doblete**. No empezó otro turno.
  tasks:
    1:
      title: Reúne resultados
      ask: Juega en pareja, y cuenta los turnos. Un turno dura hasta que juega tu rival. Un doblete es una línea que cierra dos cuadros.
      answer: Anotemos todo en la pizarra. En un mismo tablero, ¿hay siempre el mismo número de turnos?
    2:
      title: Haz una conjetura
      ask: Mira todos los resultados. Escribe una regla para el número de turnos. Úsala para completar esta tabla.
      answer: "**Turnos = puntos + dobletes.** ¿La rompe alguna partida de la clase?"
    3:
      title: ¿De dónde salen los dobletes?
      ask: Uno abre. El otro regala dos de cada cadena, o cuatro de un anillo, pero al final lo toma todo. Cuenta los dobletes.
      answer: "A: 2 cadenas largas, 1 doblete. B: 3 cadenas largas, 2 dobletes. C: 1 cadena larga y un anillo, 2 dobletes."
    4:
      title: Halla la regla
      ask: X empieza aquí, y quiere el último turno. ¿Le conviene un número par o impar de cadenas largas? ¿Y en 5 × 5 puntos?
      answer: X necesita un número impar de turnos. Sin anillos, turnos = puntos + cadenas largas − 1. Así que quiere un número **par** con 16 puntos, e **impar** con 25.
    5:
      ask: "Solo hay 5 cadenas de 3 cuadros. Mia regala dos de cada una, salvo de la última. Dice: «El último turno siempre gana». ¿Gana ella?"
      answer: No. Regala 4 × 2 = 8 cuadros, y se queda 7. El control tiene un precio, así que hay que hacer la cuenta.
  support-sheet:
    1:
      title: Lee una partida
      ask: Los números dan el orden de las líneas. Empezó X. Di quién trazó cada una. Cuenta los dobletes y los turnos.
      answer: A tiene 1 doblete y 7 turnos. B no tiene dobletes, y tiene 6 turnos, porque O trazó las dos últimas líneas en uno.
    2:
      title: Seis puntos
      ask: Juega tres partidas. Intenta que en una haya un doblete. ¿Qué les hace un doblete a los turnos?
      answer: Sin doblete, siempre hay 6 turnos. Con un doblete, hay 7.
  stretch-sheet:
    1:
      title: ¿Por qué funciona?
      ask: Completa las líneas de estos tableros, y halla una regla. ¿Cuántas líneas de una partida no ganan nada? Demuestra así la regla de los turnos.
      answer: Líneas = puntos + cuadros − 1. En cada turno, salvo el último, una línea no gana nada. El resto está en la demostración.
    2:
      title: Solo una línea gana
      ask: Eres X, y es tu turno. Hay 3 líneas seguras. Elige una con la regla de las cadenas largas. ¿Cuál será el resultado?
      answer: La línea gruesa deja 2 cadenas largas, y 16 + 2 es par. O abre la de 4. X regala dos, y gana 7 a 2.

variants:
  title: Cambia las reglas
  puzzle: Cambia una regla del juego. ¿Qué deja de valer, y **qué sigue siendo cierto?**
  idea: Preguntar «¿y si…?» muestra qué es lo esencial. Los alumnos prueban lo que saben en tres juegos nuevos, e inventan un reto.
  learn: Comprobar un resultado en otra situación, y corregirlo. Plantear un problema y revisar su solución. Hay que conocer la regla de los turnos (lección 8).
  curriculum: "España, ESO: comprobar conjeturas; plantear variantes de un problema"
  steps:
    1: "**¿Y si…?** Muestra las diapositivas 1 a 3. Ante cada cambio, votan qué seguirá siendo cierto."
    2: "**Otros tableros** (tareas 1 y 2). Reúnen resultados y corrigen la regla. Compruébala en las diapositivas {game}."
    3: "**Otra meta** (tarea 3). Pregunta antes: «¿Solo se invierte el ganador?». Las parejas prueban casos."
    4: "**Un reto** (tarea 4). Cada cual resuelve el suyo en secreto, y lo intercambia. Muestra los mejores."
    5: "**Cierre.** Vuelve a los votos. Muestra la diapositiva {summary} y la pregunta de salida."
  questions:
    1: "**¿En qué se basaba la regla?** En contar puntos, líneas y casillas. Nunca usó su forma."
    2: "**¿Por cuánto falla con un borde?** Siempre por el número de puntos del borde."
    3: "**¿Solo se invierte el ganador?** No. Dos cuadros daban un empate, y ahora gana X."
  mistakes:
    1: "**Tomar un triángulo grande.** Solo cuentan los más pequeños, y cada línea une vecinos."
    2: "**Un reto sin solución segura.** Traza más líneas. Cuantas menos queden, menos casos hay."
  background: El juego con el borde trazado se llama sueco, y el que solo tiene los lados izquierdo e inferior, islandés. Lo que se deduce contando resiste un cambio de forma o de meta. Los consejos para ganar, en cambio, hay que buscarlos de nuevo.
  proof:
    1: "**Toda forma.** Parte de un punto, y dibuja el tablero entero de una sola pieza. Cada línea llega a un punto nuevo o cierra una casilla nueva. Así que líneas = (puntos − 1) + casillas. Es la fórmula de Euler."
    2: "**Toda meta.** Cada turno, salvo el último, acaba con una línea que no gana nada. Así que líneas = (turnos − 1) + (casillas − dobletes), se quieran las casillas o no. De ambas sale turnos = puntos + dobletes."
    3: "**Todo comienzo.** Cada línea trazada de antemano, si no cierra ninguna casilla, quita un turno. Un borde tiene tantas líneas como puntos. Esos puntos se cancelan, y solo quedan los interiores."
  support: Forma primero los triángulos con palitos. Cambia una sola regla cada vez, y dila antes de cada partida.
  slides:
    1:
      title: Lo que sabemos
      text: "Entre los dos suman todos los cuadros.\nUn empate necesita un total par.\n**Turnos = puntos + dobletes.**"
    2:
      title: ¿Y si…?
      text: "**A.** El tercer lado gana un triángulo.\n**B.** El borde ya está trazado.\n**C.** Gana quien tiene menos cuadros."
    3:
      title: Lo que sigue siendo cierto
      text: La regla de los turnos vale para **toda forma** y **toda meta**. Cada línea trazada de antemano quita un turno.
  game:
    title: Una partida con borde
    start: Hay 12 puntos, pero solo 2 son interiores. **¿Cuántos turnos habrá?**
    end: 2 puntos interiores + 1 doblete = **3 turnos**.
  tasks:
    1:
      title: Triángulos
      ask: El tercer lado gana un triángulo pequeño. Juega, y cuenta. ¿Puede haber empate? ¿Sigue valiendo turnos = puntos + dobletes?
      answer: "Hay 9 triángulos. Es impar, así que no hay empate. La regla de los turnos también vale: turnos = 10 + dobletes."
    2:
      title: Con el borde trazado
      ask: Juega, y cuenta. ¿Vale la regla de los turnos? Si no, corrígela.
      answer: "Cuenta solo los puntos interiores: 1 en A, 2 en B y 4 en C. Entonces, **turnos = puntos interiores + dobletes**."
    3:
      title: Gana quien tiene menos
      ask: Empieza X. No tienes que tomar un cuadro si queda otra línea. ¿Quién gana seguro con un cuadro? ¿Y con dos?
      answer: X, las dos veces. En A, O debe trazar el cuarto lado. En B y C, X empieza en el medio y no cierra nada, así que O se lleva los dos.
    4:
      title: Inventa un reto
      ask: Elige tus reglas. Dibuja una partida con 5 o 6 líneas libres, y escribe una pregunta. Resuélvela, e intercámbiala.
      answer: Un buen reto tiene una solución segura, y una falsa que tienta. ¿Probaste todas las líneas? ¿Halló tu pareja otra solución?
    5:
      ask: X empieza aquí una partida de triángulos. Tiene un doblete. ¿Quién tiene el último turno? ¿Por qué?
      answer: 7 puntos + 1 doblete son 8 turnos. X tiene los impares, así que O tiene el último.
  support-sheet:
    1:
      title: Cuatro triángulos
      ask: El tercer lado gana un triángulo pequeño. Juega en pareja. Suma las dos puntuaciones. ¿Qué observas?
      answer: Siempre suman 4, el número de triángulos.
    2:
      title: Dentro del borde
      ask: El borde está trazado, y empieza X. Gana quien tiene más cuadros. ¿Quién será? Prueba cada primera línea.
      answer: O gana 4 a 0. Toda línea abre el anillo.
  stretch-sheet:
    1:
      title: El triángulo crece
      ask: Completa la tabla. ¿Cómo dan los puntos y los triángulos el número de líneas? ¿Por qué?
      answer: Líneas = puntos + triángulos − 1, igual que con cuadros. La demostración da la razón.
    2:
      title: Medio borde
      ask: Predice los turnos, y juega. Halla una regla para las líneas trazadas de antemano.
      answer: A lleva 5 + dobletes, y B lleva 7 + dobletes. Cada línea trazada de antemano quita un turno.

problems:
  no-lesson:
    what: No hay ninguna lección {lesson}.
    mend: Elige de la 1 a la {most}, por ejemplo 1,3.
  none-chosen:
    what: No hay ninguna lección elegida.
    mend: Elige al menos una, de la 1 a la {most}.

form:
  title: Lecciones
  summary: Seis lecciones y tres investigaciones, cada una con su guía, sus fichas para la clase y sus diapositivas.
  options:
    host:
      label: Docente
    lessons:
      label: Lecciones
      choices:
        1: "1 · Cierra un cuadro (de 5 a 7 años)"
        2: "2 · ¿Cómo puede acabar? (6 a 8)"
        3: "3 · Puntos, líneas y cuadros (8 a 11)"
        4: "4 · Líneas seguras y cadenas (7 a 10)"
        5: "5 · Regala dos, gana más (9 a 12)"
        6: "6 · Resuelve un juego pequeño (10 a 14)"
        7: 7 · Tiras (10 a 14)
        8: 8 · La regla de las cadenas largas (11 a 14)
        9: 9 · Cambia las reglas (11 a 14)
    roster:
      label: Lista de la clase, para fichas con nombre
    list-lang:
      label: Idioma
    list-large-print:
      label: Letra grande
