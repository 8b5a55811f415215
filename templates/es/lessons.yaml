# Model-written. The English files explain the placeholders.
files:
  plan: "Lección {number}: guía"
  sheet: "Lección {number}: ficha"
  slides: "Lección {number}: diapositivas"
exit: Antes de salir
answer: Solución

plan:
  ages: De {from} a {to} años
  minutes: "{count} min"
  common-core: "Common Core (EE. UU.): {codes}"
  england:
    one: "Inglaterra: Year {years}"
    other: "Inglaterra: Years {years}"
  print: Una ficha por alumno, a doble cara. Proyecta las diapositivas, o copia sus dibujos en la pizarra. Cada tarea tiene su diapositiva, seguida de su solución.
  headings:
    learn: Objetivos
    print: Qué imprimir
    steps: La clase
    questions: Preguntas y respuestas esperadas
    mistakes: Errores frecuentes
    support: Refuerzo
    stretch: Ampliación
    answers: Soluciones de la ficha
    exit: Pregunta de salida
    background: Las matemáticas de fondo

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

box:
  title: Cierra un cuadro
  puzzle: Une los puntos, línea a línea. **¿Quién cerrará más cuadros?**
  idea: Un cuadrado tiene cuatro lados. Los niños lo comprueban en cada turno, y luego cuentan y comparan.
  learn: Contar los lados de un cuadrado y decir cuántos faltan. Comparar dos cantidades con «más», «menos» e «igual».
  steps:
    1: "**El cuadrado.** Muestra la diapositiva 1. Todos trazan un cuadro en el aire, contando sus lados."
    2: "**Contra la clase.** Da las reglas (diapositivas 2 y 3) y juega en 3 × 3 puntos. Tras cada línea: «¿Es un cuadro?»"
    3: "**Tareas 1 a 3.** Léelas en voz alta. Los niños tocan lo que cuentan."
    4: "**En parejas** (tarea 4). Se turnan para empezar. Detén el juego al cerrarse un cuadro: ¿quién sigue, y por qué?"
    5: "**Cierre.** Pide resultados en frases: «3 es más que 1». Haz la pregunta de salida."
  questions:
    1: "**¿Cómo sabes que es un cuadro?** Tiene 4 lados y ningún hueco."
    2: "**¿Quién gana el cuadro?** Quien traza el último lado, sin importar quién trazó los demás."
    3: "**¿Sabes quién tiene más sin contar?** Emparejo cada X con una O, y miro qué sobra."
  mistakes:
    1: "**Líneas inclinadas o largas.** Pon un dedo en un punto y busca sus vecinos."
    2: "**Olvidar volver a jugar.** Todos a coro: «¡Cuadro! Juego otra vez»."
  background: Un cuadro es un cuadrado porque tiene 4 lados iguales y ángulos rectos. De eso se encargan los puntos, así que los niños solo miran si la figura está cerrada. También descubren cómo comprobar su recuento, pues las dos puntuaciones deben sumar el total.
  support: Construye el juego con palitos y fichas. Señala las líneas posibles antes de cada turno.
  stretch: Un cuadro lleva 4 líneas. ¿Cuántas bastan para dos? (7, pues comparten un lado). ¿Y para tres en fila? (10).
  slides:
    1:
      title: Cómo se juega
      text: "**A.** En tu turno, une dos puntos vecinos, nunca en diagonal.\n**B.** El cuarto lado gana el cuadro. ¡Márcalo y juega otra vez!"
    2:
      title: ¿Quién tiene más?
      text: "¿No quedan líneas? Cuenta los cuadros.\nX tiene **3**. O tiene **1**.\n¿Quién gana?"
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

scores:
  title: ¿Cómo puede acabar?
  puzzle: Esta partida acabó **4 a 2**. ¿De qué otro modo pudo acabar? ¿Con un empate?
  idea: Cada cuadro es de alguien, así que el resultado parte el total en dos. Un empate necesita dos partes iguales, y por eso un total par.
  learn: Hallar en orden todas las descomposiciones de un número. Distinguir par e impar repartiendo, y decir cuándo puede haber empate.
  steps:
    1: "**Observar.** Muestra las diapositivas 1 y 2, y repasa las reglas. ¿Qué resultados hay con 4 cuadros? Luego muestra la 3."
    2: "**En parejas** (tarea 1). Cada pareja anota sus resultados en la pizarra. ¿Qué tienen en común?"
    3: "**Ordenar.** Pon en orden los resultados de la clase. ¿Cuáles faltan? La tarea 2 completa la lista."
    4: "**Buscar empates** (tareas 3 y 4). Separan los tableros que permiten empatar. Presenta «par» e «impar»."
    5: "**Cierre.** Completan: «Solo puede haber empate si…». Haz la pregunta de salida."
  questions:
    1: "**¿Cómo sabes que no falta ningún resultado?** X sube de uno en uno, desde ninguno hasta todos."
    2: "**Sé cuántos tiene X. ¿Debo contar los de O?** No. Resto los de X del total."
    3: "**¿Por qué nunca hay empate con 9 cuadros?** Son 4 para cada uno, y sobra 1. Alguien se lo lleva."
  mistakes:
    1: "**Olvidar el cero.** Se pueden ganar todos los cuadros, como en la diapositiva 3."
    2: "**Contar puntos en vez de cuadros.** Pon una ficha en cada cuadro y cuéntalas."
  background: Las dos puntuaciones son partes de un todo fijo. Ordenar los resultados muestra que no falta ninguno, y es un primer paso hacia la demostración. Un total par permite el empate, pero no lo asegura. Un total impar lo impide, se juegue como se juegue.
  support: Quédate en 4 cuadros. Usa fichas de dos caras, y dales la vuelta de una en una.
  stretch: Con 9 cuadros, ¿por cuánto se puede ganar? (1, 3, 5, 7 o 9). ¿Por qué nunca por 2? (Cada cuadro que cambia de manos varía la diferencia en 2, así que sigue siendo impar).
  slides:
    1:
      title: Cada cuadro es de alguien
      text: "X tiene 3. O tiene 1.\n**3 + 1 = 4**\n¿Qué otros resultados suman 4?"
    2:
      title: Todas las formas de sumar 4
      text: "**4 + 0,  3 + 1,  2 + 2,  1 + 3,  0 + 4**\n¿Qué cambia cada vez? ¿Cuál es un empate?"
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
      ask: Cuenta los cuadros. ¿Pueden X y O ganar la misma cantidad? Prueba.
      answer: Solo en B, porque 4 es par. A tiene 3 cuadros y C tiene 9. Son impares, así que sobra uno.
    4:
      title: Comprueba el resultado
      ask: "Kim acabó una partida en este tablero. Dice: «Gané 5 a 3». ¿Cómo sabes que contó mal?"
      answer: 5 + 3 = 8, pero el tablero tiene 9 cuadros. Deben sumar 9.
    5:
      ask: Hay 12 cuadros. X gana 7. ¿Cuántos gana O? ¿Podría otra partida en este tablero acabar en empate?
      answer: "O gana 5, como en A.\nSí: 12 es par, y 6 + 6 = 12, como en B."

counting:
  title: Puntos, líneas y cuadros
  puzzle: ¿Cuántas líneas lleva una partida entera? ¿Puedes saberlo **sin trazarlas?**
  idea: Puntos, cuadros y líneas van en filas. Ver las filas convierte el recuento en una regla para todo tablero.
  learn: Contar una cuadrícula multiplicando, y ver los cuadros como área. Pasar de una tabla a una regla, y explicarla con un dibujo.
  steps:
    1: "**¿Cuántos?** Muestra las diapositivas 1 y 2. Recoge formas de contar las líneas antes de mostrar la 3."
    2: "**Trazar y contar** (tarea 1). Si una pareja no coincide, busca una forma más segura de contar."
    3: "**Predecir** (tarea 2). Completan la tabla y comprueban una predicción dibujando."
    4: "**Una regla** (tareas 3 y 4). Cada cual prueba la regla del otro en un tablero ya contado."
    5: "**Cierre.** Alguien señala su regla en un dibujo. Haz la pregunta de salida."
  questions:
    1: "**¿Por qué una fila tiene un cuadro menos que puntos?** Los cuadros van en los huecos, como entre los dedos."
    2: "**¿Por qué no 4 líneas por cuadro?** Los lados compartidos se contarían dos veces."
    3: "**¿Tu regla vale siempre?** Deben hablar de filas y huecos. No basta «hasta ahora funciona»."
  mistakes:
    1: "**Confundir puntos y cuadros.** Di ambos: «4 por 3 puntos, 3 por 2 cuadros»."
    2: "**Duplicar las horizontales.** Solo vale en un tablero cuadrado. La tarea 3 muestra por qué."
  background: Hay otra forma de contar las líneas. Toma 4 lados por cuadro, suma las líneas del borde y divide entre dos, pues cada línea se ha contado dos veces. En 4 × 3 puntos, 24 + 10 = 34, y la mitad es 17. Dos reglas que parecen distintas pueden coincidir en todo tablero.
  support: Traza las horizontales de un color y las verticales de otro. Suma fila a fila.
  stretch: ¿Qué tableros tienen 12 cuadros? (2 × 13, 3 × 7 y 4 × 5 puntos). ¿Cuál lleva menos líneas? (El más cuadrado, pues llevan 37, 32 y 31).
  slides:
    1:
      title: ¿Cuántos?
      text: Aquí hay **4 × 3 puntos**. ¿Cuántos cuadros habrá? ¿Cuántas líneas? ¿Cómo has contado?
    2:
      title: Horizontales y verticales
      text: "**A.** 3 filas de 3 líneas.  **B.** 4 columnas de 2 líneas.\nAsí, 9 + 8 = **17 líneas** forman los 6 cuadros."
  tasks:
    1:
      title: Traza y cuenta
      ask: Traza todas las líneas. Luego cuenta puntos, cuadros y líneas.
      answer: "Puntos: 4, 9 y 16.\nCuadros: 1, 4 y 9.\nLíneas: 4, 12 y 24."
    2:
      title: El cuadrado crece
      ask: Completa la tabla de los tableros cuadrados. ¿Qué observas?
      answer: Puntos y cuadros son números cuadrados. Las líneas aumentan en 8, 12, 16, 20.
    3:
      title: Cuenta por filas
      ask: Este tablero tiene 6 × 4 puntos. Multiplica para hallar sus cuadros, sus líneas horizontales y las verticales.
      answer: "Cuadros: 5 × 3 = 15.\nHorizontales: 5 × 4 = 20.\nVerticales: 6 × 3 = 18. En total, 38 líneas."
    4:
      title: Una regla general
      ask: ¿Cuántos cuadros y líneas dan 10 × 8 puntos? ¡No los dibujes! Escribe una regla que valga para cualquier tablero.
      answer: "9 × 7 = 63 cuadros, y 72 + 70 = 142 líneas.\nCon a × b puntos:\nCuadros: (a − 1) × (b − 1)\nLíneas: (a − 1) × b + a × (b − 1)"
    5:
      ask: "Ali dice: «7 × 7 puntos dan 49 cuadros». ¿Qué le dirías?"
      answer: Eso son los puntos. Una fila de 7 puntos tiene 6 huecos, así que hay 6 × 6 = 36 cuadros.

chains:
  title: Líneas seguras y cadenas
  puzzle: ¡Una sola línea regaló **5 cuadros!** ¿Lo habrías visto venir?
  idea: Jugar bien es prever. Los niños anticipan una jugada, luego muchas, y dan una razón para cada elección.
  learn: Probar una jugada antes de hacerla. Seguir una cadena hasta el final. Explicar una elección con «Si yo…, entonces tú…».
  steps:
    1: "**Anticipar.** Muestra las diapositivas 1 a 3. Alguien toma la cadena, y la clase dicta cada línea."
    2: "**Tareas 1 y 2.** Primero predicen y luego trazan. Cada pareja se pone de acuerdo."
    3: "**Elegir el regalo** (tarea 3). Votan qué cadena abrir. Juega las dos opciones en la pizarra."
    4: "**En parejas** (tarea 4). Cuando no quedan líneas seguras, sueltan el lápiz y predicen quién gana."
    5: "**Cierre.** ¿Quién descartó una jugada, y por qué? Haz la pregunta de salida."
  questions:
    1: "**¿Cómo compruebas una línea?** Cuento los lados de cada cuadro que toca. Ninguno puede quedar con 3."
    2: "**¿Por qué cae una cadena en un turno?** Cerrar un cuadro da su tercer lado al siguiente, y vuelvo a jugar."
    3: "**¿Una línea segura es siempre la mejor?** No. Ahora no regala nada, pero quizá luego deba abrir una cadena larga."
  mistakes:
    1: "**Mirar un solo cuadro.** Una línea interior toca dos, como en la tarea 1 C."
    2: "**Parar en la curva.** Las cadenas giran. Recorre el pasillo con el dedo."
  background: Las líneas seguras siempre se acaban, y entonces alguien debe regalar cuadros. Aquí los niños toman todo lo que se les ofrece, así que con cadenas separadas lo mejor es abrir la más corta. La lección 5 presenta a un rival que devuelve cuadros. Contra él, en la tarea 3 B solo vale la línea del medio.
  support: Juega en 3 × 3 puntos. Una ficha en cada cuadro con dos lados significa «¡cuidado!».
  stretch: ¿Cuántas líneas seguras seguidas caben en 3 × 3 puntos? (8, por todo el borde. Los 4 cuadros solo pueden tener 2 lados cada uno).
  slides:
    1:
      title: El tercer lado
      text: "Tras un tercer lado (A), tu rival puede ganar el cuadro (B).\nUna **línea segura** no hace ningún tercer lado."
    2:
      title: Una cadena
      text: En una **cadena**, cada cuadro lleva al siguiente, como un pasillo. La línea gruesa la **abre**. Quien sigue puede tomar los 5.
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

gift:
  title: Regala dos, gana más
  puzzle: ¿Puedes ganar más cuadros **regalando algunos?**
  idea: El plan que más gana ahora quizá no gane más al final. Los niños comparan los totales de dos planes.
  learn: Seguir dos planes hasta el final y comparar sus totales. Ver en una tabla dónde cambia el mejor plan. Hay que conocer las cadenas (lección 4).
  steps:
    1: "**Votar.** Diapositivas 1 y 2: ¿quién tomaría los tres? Muestra el otro plan en la 3, sin dar los resultados."
    2: "**Probar ambos** (tarea 1). Las parejas juegan cada plan. Votan otra vez: ¿quién cambió de idea?"
    3: "**¿Cuándo compensa?** (tareas 2 y 3). Escriben cada plan como una suma, y luego comparan."
    4: "**En parejas** (tarea 4). Antes de los dos últimos cuadros de una cadena, dicen ambos totales."
    5: "**Cierre.** Completan: «Regala dos cuando…». Haz la pregunta de salida."
  questions:
    1: "**¿Qué pasa si los tomas todos?** Debo volver a jugar, y abro la siguiente cadena."
    2: "**¿Qué consigues con el regalo?** Mi rival tiene que abrirme la siguiente cadena."
    3: "**¿Y si rechaza el regalo?** Abre igualmente la cadena, y yo puedo tomar también los dos."
  mistakes:
    1: "**Trazar la línea del medio.** Esa toma un cuadro. Para regalar dos, cierra el otro extremo."
    2: "**Regalar dos siempre.** Cuesta 2 cuadros, así que cuenta lo que queda por ganar."
  background: Es el doble regalo. En la tarea 2, tomarlo todo da 3 cuadros sea cual sea la última cadena, mientras que regalar dos da 1 más que su longitud. Una cantidad que crece supera a una fija. El truco necesita espacio, y nunca aporta nada en 3 × 3 puntos.
  support: Forma cada cadena con cubos. Pásalos al montón de X o al de O según avanza el plan.
  stretch: Hay 5 cadenas de 6 cuadros, y X abre una. ¿Cómo acaba si O regala dos de cada una, salvo de la última? (X tiene 4 × 2 = 8, y O tiene 22).
  slides:
    1:
      title: ¿Qué harías tú?
      text: Eres O. X ha abierto una cadena de **3**. Queda una cadena de **5**. Si tomas los 3, ¿qué debes hacer después?
    2:
      title: Otro plan
      text: "**A.** Toma un cuadro. Cierra el otro extremo, y **regala dos**.\n**B.** X los toma, y debe volver a jugar."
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
      answer: No pasa en todas las partidas. Busca dos cadenas largas, de 3 cuadros o más.
    5:
      ask: Eres O. X ha abierto la última cadena. ¿Debes regalar dos? ¿Por qué?
      answer: No, tómalos todos. No queda otra cadena, así que el regalo no sirve de nada.

proof:
  title: Resuelve un juego pequeño
  puzzle: Dos cuadros, siete líneas. Empieza X. Si nadie se equivoca, **¿quién gana?** ¿Cómo puedes saberlo con certeza?
  idea: Jugar sugiere una respuesta, y una demostración da la certeza. La simetría deja pocos casos que revisar.
  learn: Agrupar jugadas en familias por simetría. Examinar todos los casos, uno a uno. Distinguir conjetura y demostración.
  steps:
    1: "**Conjeturar.** Muestra la diapositiva 1, y resuelve el juego de un cuadro en la 2. Tras la tarea 1, anota las conjeturas."
    2: "**Ahorrar trabajo.** Muestra la diapositiva 3. Agrupan las primeras líneas (tarea 2) y lo justifican."
    3: "**Una línea del borde** (tarea 3). Uno intenta salvar a X, y otro responde por O. ¿Falta algún caso?"
    4: "**La línea del medio** (tarea 4). Cada pareja escribe su argumento, y otra le busca un fallo."
    5: "**Cierre.** Dibuja el árbol de casos y vuelve a las conjeturas. Haz la pregunta de salida."
  questions:
    1: "**¿Por qué la tarea 3 cubre las dos familias del borde?** X juega arriba y O en el lateral, o al revés. El dibujo es el mismo."
    2: "**¿Bastan ahí tres casos?** A X le quedan 5 líneas. Los 3 bordes del cuadro vacío son equivalentes, pues solo tocan ese cuadro."
    3: "**¿Hay que probar todas las jugadas de O?** Para ver que O gana, basta una buena respuesta a cada jugada de X."
  mistakes:
    1: "**Creer que unos ejemplos bastan.** «¿Y si X hubiera jugado en otro sitio?»"
    2: "**Confundirse de turno.** Quien gana un cuadro vuelve a jugar."
  background: La demostración tiene dos mitades. Quien empieza en el borde pierde, según la tarea 3. Quien empieza en el medio empata, según la tarea 4, donde las 6 respuestas de O son equivalentes. Así que nadie puede forzar la victoria. Las computadoras resuelven así tableros mayores, retrocediendo desde el final de cada caso.
  support: Compara las primeras líneas con papel de calco o un espejo. Juega con palitos, para poder deshacer jugadas.
  stretch: Agrupa las 12 primeras líneas de 3 × 3 puntos. (8 exteriores, 4 interiores). ¿Cuál es mejor? (Una búsqueda completa muestra que la exterior gana 3 a 1, y la interior empata).
  slides:
    1:
      title: El juego más pequeño
      text: X, O, X, O. Un cuadro lleva 4 líneas, así que O traza la última. **O gana, haga lo que haga X.** ¡Es una demostración!
    2:
      title: Lo mismo, en un espejo
      text: Refleja A y obtienes B. Lo que sirve en uno sirve en el otro, así que **basta comprobar uno**.
  tasks:
    1:
      title: Juega y adivina
      ask: Empieza X. Juega cuatro partidas. ¿Quién crees que debería ganar?
      answer: Cualquier conjetura es un buen comienzo. Ahora la pondremos a prueba en todos los casos.
    2:
      title: Agrupa las primeras líneas
      ask: ¿Qué dibujos coinciden si los reflejas o los giras?
      answer: "Hay 3 familias: A, C, E y G; luego B y F; y D sola."
    3:
      title: X empieza en el borde
      ask: O responde en el borde del mismo cuadro. Luego X traza la línea gruesa. Termina cada caso. ¿Cómo gana O?
      answer: O gana siempre 2 a 0. En A y B, O toma un cuadro y luego traza una línea segura. En C, O traza una línea segura, y X debe abrir los dos cuadros.
    4:
      title: X empieza en el medio
      ask: O debe jugar en el borde. Luego X traza la línea gruesa. Termina cada caso. ¿Cuál debe elegir X, y por qué?
      answer: En A, O gana 2 a 0. En B, O debe regalar un cuadro, y X devuelve otro. Así que X elige B y empata 1 a 1.
    5:
      ask: "Jo ganó cinco partidas como O y dice: «O siempre puede ganar». ¿Tiene razón?"
      answer: No. Cinco partidas no son todos los casos. Si X empieza en el medio y nadie se equivoca, hay empate.

problems:
  no-lesson:
    what: No hay ninguna lección {lesson}.
    mend: Elige de la 1 a la {most}, por ejemplo 1,3.
  none-chosen:
    what: No hay ninguna lección elegida.
    mend: Elige al menos una, de la 1 a la {most}.

form:
  title: Lecciones
  summary: Seis lecciones, cada una con su guía, su ficha para la clase y sus diapositivas.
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
