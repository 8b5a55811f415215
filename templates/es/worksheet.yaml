name: Retos
title: Retos de timbiriche
sheet: Hoja
sheet-number: Hoja {number}
seed: Semilla {seed}
example: Ejemplo
yes: Sí
no: "No"
boxes: cuadros
chains: "Miden:"
score: "X:\u00a0{x}, O:\u00a0{o}"
to-move: "**Juega {mark}**"
so-far: X tiene {x}, O tiene {o}
no-score: Aún sin cuadros
zero: cero

choices:
  take-all: Tomarlos
  leave-two: Dejar dos
  take-four: Tomarlos
  leave-four: Dejar cuatro
  keep-loop: Cadena de 3
  open-loop: Anillo

types:
  finishes-box:
    topic: ¿Cierra un cuadro?
    question: ¿La línea de rayas cierra un cuadro?
    hint: Un cuadro tiene cuatro lados. Marca sí o no.
    example: ¡Sí! Es el cuarto lado.
  count-score:
    topic: Contar los cuadros
    question: ¿Cuántos cuadros tiene cada jugador?
    hint: Cuenta los de X y luego los de O. Solo valen los cuadros cerrados.
    example: X tiene {x}. O tiene {o}.
  two-boxes:
    topic: Ganar dos cuadros
    question: Traza la línea que gana dos cuadros.
    hint: Es el último lado de los dos.
    example: La línea gruesa gana dos.
  safe-line:
    topic: No regalar nada
    question: Traza una línea que no regale nada.
    hint: No hagas ningún tercer lado.
    example: La línea gruesa es segura.
  box-run:
    topic: Cuadros en un turno
    question: ¿Cuántos cuadros puedes tomar en este turno?
    hint: Tras cada cuadro vuelves a jugar.
    example: Puedes tomar {count}.
  count-chains:
    topic: Longitudes, en cualquier orden
    question: ¿Cuánto mide cada cadena?
    hint: Una cadena es como un pasillo. Sigue cada una y cuenta sus cuadros vacíos.
    example: Una cadena tiene {first} cuadros, y la otra {second}.
  open-chain:
    topic: Qué cadena abrir
    question: ¿Qué cadena conviene abrir?
    hint: Tu rival se la lleva, aunque sea un solo cuadro. Traza una línea. Corta una cadena de dos por el medio.
    example: Regala la cadena de {boxes} y quédate con la larga.
  double-cross:
    topic: ¿Tomarlos o dejar dos?
    question: ¿Los tomas todos o dejas dos?
    hint: Quien tome los dos cuadros con «?» debe abrir la siguiente cadena. ¿Qué te da más al final? Marca tu elección y traza tu próxima línea.
    example: "{mover} traza la línea gruesa y devuelve dos cuadros. {other} los toma y debe abrir la cadena de 3."
  who-wins:
    topic: Resultado final
    question: Si los dos juegan bien, ¿cómo acaba?
    hint: Regala primero las cadenas de 1 o 2. Devuelve dos de cada cadena más larga, salvo la última. Cuenta también los cuadros ya ganados.
    example: "{mover} regala la cadena de {first}. Luego {other} debe regalar la de {second}. Acaba {answer}."
  winning-line:
    topic: La línea ganadora
    question: Encuentra la línea que gana.
    hint: Traza una línea que gane, aun contra la mejor respuesta. ¿Quién tendrá que abrir las cadenas largas, de 3 cuadros o más?
    example: "{mover} traza una línea gruesa y puede ganar {best} a {theirs}."
  leave-four:
    topic: ¿Tomar el anillo o dejar cuatro?
    question: ¿Tomas el anillo o dejas cuatro?
    hint: Quien tome los cuatro últimos cuadros del anillo, marcados con «?», debe abrir después. Marca la mejor opción y traza tu próxima línea.
    example: "{mover} parte los cuatro en dos pares. {other} los toma y debe abrir la cadena."
  chain-or-loop:
    topic: ¿Cadena o anillo?
    question: ¿Abres una cadena o el anillo?
    hint: Para que vuelvas a abrir, te devuelven dos cuadros de una cadena, pero cuatro de un anillo. Marca y abre.
    example: "{mover} abre el anillo, aunque la cadena es más corta, y acaba con {best} cuadros."
  control:
    topic: ¿Abre X la primera cadena larga?
    question: ¿Abrirá X la primera larga?
    hint: Una cadena larga tiene 3 cuadros o más. Los dos evitan abrirla y toman todo cuadro regalado.
    example: "{mover} hace la primera de {moves} jugadas de espera (de rayas). Luego {opener} debe abrir."
  fork:
    topic: Resultado, con un cruce
    question: ¿Cómo acaba con juego perfecto?
    hint: Tres cadenas llegan a un cruce. Al tomar una, las otras dos se unen. Cuenta también los cuadros ya ganados.
    example: Se regala una cadena y las otras dos se unen. Acaba {answer}.
  losing-line:
    topic: La línea que pierde
    question: ¿Qué línea segura pierde?
    hint: Una línea segura no hace ningún tercer lado. Aquí la mayoría gana. Traza una que eche a perder la victoria.
    example: Tras una línea gruesa, {other} puede ganar. Con cualquier otra segura gana {mover}.

key:
  name: Soluciones
  level: Nivel {level}
  entry: "**{number}.** {topic}"
  lines:
    1: La línea gruesa
    2: Una de las dos gruesas
    other: Cualquier línea gruesa
  take-all: Tomarlos
  leave-two: Dejar dos

reasons:
  fourth-side:
    1: Es el cuarto lado de un cuadro.
    other: Es el cuarto lado de dos cuadros a la vez.
  third-side: Es solo el tercer lado, y hacen falta cuatro.
  too-few-sides:
    1: Es solo el primer lado, y hacen falta cuatro.
    other: Es solo el segundo lado, y hacen falta cuatro.
  count-marks: Cuenta los cuadros con X y luego los que tienen O.
  three-sides-trap:
    1: El cuadro con solo tres lados aún no es de nadie.
    other: Los {count} cuadros con solo tres lados aún no son de nadie.
  shared-side: Es el cuarto lado de los dos cuadros vecinos.
  no-third-side: Cualquier otra línea es un tercer lado.
  run-of-boxes: Cada cuadro da al siguiente su tercer lado, hasta llegar a {count}.
  follow-chains: Hay {chains} pasillos, con {boxes} cuadros en total.
  shortest-chain: Regala la cadena de {boxes} y ganas {best} de los {left} cuadros que quedan. Si abres otra, ganas {otherwise} como mucho.
  shortest-in-middle: Corta la cadena de 2 por el medio, para que no te la devuelvan. Ganas {best} de los {left} cuadros que quedan. Si abres otra, {otherwise} como mucho.
  leave-two: "{other} toma los dos y debe abrir la siguiente cadena. {mover} gana {leave} de los {left} cuadros que quedan; si los toma, solo {take}."
  take-all: "{mover} toma los dos, abre la cadena más corta y gana {take} de los {left} cuadros que quedan; si los deja, solo {leave}."
  one-long-chain: Tras las cadenas cortas, {opener} debe abrir la larga y {taker} toma los {boxes}.
  long-chains: "{opener} debe abrir. {taker} devuelve dos cuadros de cada cadena, salvo la última."
  short-then-long: Primero las cortas. {taker} toma las largas y devuelve dos cuadros para seguir al mando.
  wins-quietly: "{mover} aún no regala nada y gana {best} a {theirs}."
  wins-by-gift:
    one: "{mover} sacrifica un cuadro y gana {best} a {theirs}."
    other: "{mover} sacrifica {count} cuadros y gana {best} a {theirs}."
  leave-four: "Dejar cuatro obliga a {other} a abrir. {mover} acaba con {best}; si los toma, solo con {otherwise}."
  take-four: "Cuatro cuadros es un precio muy alto. {mover} acaba con {best}; si los deja, solo con {otherwise}."
  open-loop: "{mover} abre el anillo y acaba con {best}; si abre una cadena, con {otherwise} como mucho."
  keep-loop: "{mover} abre la cadena de {boxes} cuadros y acaba con {best}; de otro modo, con {otherwise} como mucho."
  waiting-moves: "Jueguen como jueguen, quedan {moves} jugadas de espera, como las de rayas: líneas seguras o cadenas cortas regaladas. {mover} hace la primera, así que {opener} debe abrir una cadena larga."
  fork-joins: Las cadenas van numeradas en el orden del juego perfecto.
  throws-win: "Es segura, pero luego gana {other}. De las {safe} líneas seguras, solo pierde una gruesa."

sequel:
  top: Empieza por la línea gruesa de arriba.
  bottom: Empieza por la línea gruesa de abajo.
  left: Empieza por la línea gruesa de la izquierda.
  dashed:
    one: El juego perfecto añade la línea de rayas.
    other: El juego perfecto añade las líneas de rayas.
  thick:
    one: Otra línea gruesa se traza después.
    other: Las otras líneas gruesas se trazan después.
  takes:
    1: "{mark} toma la cadena {last} ({boxes})."
    other: "{mark} toma las cadenas {list} y {last} ({boxes})."
  hands-back: "{mark} devuelve {back} cuadros de la cadena {number}."

picture:
  grid: Un tablero de {columns} por {rows} puntos, con a1 arriba a la izquierda y b1 a su derecha.
  drawn: "Líneas: {list}."
  marked: "Cuadros con {mark}, por su punto de arriba a la izquierda: {list}."
  dashed: "De rayas: {list}."
  heavy: "Gruesas: {list}."

problems:
  grid-too-large:
    what: Un tablero de {columns} × {rows} puntos es demasiado grande para estos retos.
    mend: Usa {boxes} cuadros como mucho, como con {dots} puntos, o deja {--dots} vacío.
  grid-too-small:
    what: Un tablero de {columns} × {rows} puntos es demasiado pequeño o estrecho para estos retos.
    mend: Usa al menos {dots} puntos, o deja {--dots} vacío.
  too-few:
    what: Cada hoja necesita {wanted} retos distintos y el tablero solo dio {found}.
    mend: Pide {found} como mucho o elige un tablero mayor.
  none-left:
    what: Este tablero ya no da retos nuevos.
    mend: Elige un tablero mayor en {--dots}.
  not-a-puzzle:
    what: La posición {code} no es un reto del tipo {type}.
    mend: El archivo se ha modificado. Usa una copia anterior.

form:
  title: Fichas para una clase
  summary: Retos distintos para cada alumno, a su nivel, y soluciones que nunca fallan.
  options:
    roster:
      label: Lista de clase
    list-level:
      label: Nivel
    list-score:
      label: Nota
    list-out-of:
      label: Sobre
    list-lang:
      label: Idioma
    list-large-print:
      label: Letra grande
    host:
      label: Docente
    count:
      label: O fichas sin nombre
      empty: 1
    level:
      label: Nivel
      help: Para quien no tenga nivel en la lista.
      choices:
        1: "1 · Desde 5 años: cerrar una caja"
        2: "2 · Desde 6: líneas seguras"
        3: "3 · Desde 8: cadenas"
        4: "4 · Desde 10: finales"
        5: "5 · Jóvenes y adultos: jugadas ganadoras"
        6: "6 · Expertos: el control"
    types:
      label: Tipos de reto, en lugar de los del nivel
    puzzles:
      label: Retos por ficha
    dots:
      empty: El adecuado para cada reto
    spares:
      label: Fichas de reserva
    seed:
      help: La misma semilla da los mismos retos. Aparece al pie de cada ficha.
    only:
      label: Reimprimir una ficha
      empty: El nombre de un alumno o un número de ficha
    split:
      label: Un archivo por alumno
    duplex:
      label: Impresión a doble cara
    mix:
      label: "Repaso: mezclar todos los niveles hasta este"
    same:
      label: Los mismos retos para todo un nivel
    key:
      label: Soluciones
      choices:
        full: Cada respuesta, con su razón
        table: Una tabla para corregir rápido
    slides:
      label: Diapositivas, para comentarlos en clase
    adapt:
      label: Los niveles siguen las notas de la lista
    marks:
      label: Una hoja de cálculo para las notas
    levels:
      label: Qué significan los niveles con nombre de la lista
      empty: Apoyo=1,Base=2
