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
so-far: X tiene {x}, O tiene {o}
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
    look: La línea de rayas es un lado de cada cuadro con «#».
    count: Cuenta los lados de cada uno, con el de rayas. ¿Hay cuatro?
  count-score:
    topic: Contar los cuadros
    question: ¿Cuántos cuadros tiene cada jugador?
    hint: Cuenta los de X y luego los de O. Solo valen los cuadros cerrados.
    example: X tiene {x}. O tiene {o}.
    look: Mira solo los cuadros que tienen una letra.
    count: Toca cada X mientras cuentas. Haz lo mismo con O.
  two-boxes:
    topic: Ganar dos cuadros
    question: Traza la línea que gana dos cuadros.
    hint: Es el último lado de los dos.
    example: La línea gruesa gana dos.
    look: Cada cuadro con «#» tiene tres lados. Busca el que falta.
    count: En cada hueco, cuenta los cuadros que cerraría una línea.
  safe-line:
    topic: No regalar nada
    question: Traza una línea que no regale nada.
    hint: No hagas ningún tercer lado.
    example: La línea gruesa es segura.
    look: Los cuadros con «#» ya tienen dos lados.
    count: Prueba una línea. Cuenta los lados de los cuadros vecinos. ¿Alguno tiene tres?
  box-run:
    topic: Cuadros en un turno
    question: ¿Cuántos cuadros puedes tomar en este turno?
    hint: Tras cada cuadro vuelves a jugar.
    example: Puedes tomar {count}.
    look: Empieza por el cuadro con «#». Tiene tres lados.
    count: Ciérralo. ¿Puedes cerrar el siguiente? Cuenta mientras puedas.
  count-chains:
    topic: Longitudes, en cualquier orden
    question: ¿Cuánto mide cada cadena?
    hint: Una cadena es como un pasillo. Sigue cada una y cuenta sus cuadros vacíos.
    example: Una cadena tiene {first} cuadros, y la otra {second}.
    look: En cada cuadro con «#» empieza una cadena.
    count: Desde ahí, sigue el pasillo hasta el otro extremo. Cuenta cada cuadro.
  open-chain:
    topic: Qué cadena abrir
    question: ¿Qué cadena conviene abrir?
    hint: Tu rival se la lleva, aunque sea un solo cuadro. Traza una línea. Corta una cadena de dos por el medio.
    example: Regala la cadena de {boxes} y quédate con la larga.
    look: En cada cuadro con «#» empieza una cadena.
    count: Cuenta los cuadros de cada cadena. ¿Cuántos regalaría cada una?
  double-cross:
    topic: ¿Tomarlos o dejar dos?
    question: ¿Los tomas todos o dejas dos?
    hint: Quien tome los dos cuadros con «?» debe abrir la siguiente cadena. ¿Qué te da más al final? Marca tu elección y traza tu próxima línea.
    example: "{mover} traza la línea gruesa y devuelve dos cuadros. {other} los toma y debe abrir la cadena de 3."
    look: Mira más allá de los cuadros con «?». En cada «#» empieza otra cadena.
    count: "Cuenta tus cuadros hasta el final dos veces: si abres tú la siguiente cadena, y si la abre tu rival."
  who-wins:
    topic: Resultado final
    question: Si los dos juegan bien, ¿cómo acaba?
    hint: Regala primero las cadenas de 1 o 2. Devuelve dos de cada cadena más larga, salvo la última. Cuenta también los cuadros ya ganados.
    example: "{mover} regala la cadena de {first}. Luego {other} debe regalar la de {second}. Acaba {answer}."
    look: En cada «#» empieza una cadena. Escribe en ella su largo.
    count: Juégalas empezando por la más corta. Suma los cuadros de cada uno a los ya ganados.
  winning-line:
    topic: La línea ganadora
    question: Encuentra la línea que gana.
    hint: Traza una línea que gane, aun contra la mejor respuesta. ¿Quién tendrá que abrir las cadenas largas, de 3 cuadros o más?
    example: "{mover} forma dos cadenas largas, que {other} debe abrir, y gana {best} a {theirs}."
    look: Los cuadros con «#» aún no están en ninguna cadena. Deciden qué cadenas habrá.
    count: Prueba una línea, aunque regale cuadros. Cuenta los turnos hasta que alguien deba abrir una larga.
  leave-four:
    topic: ¿Tomar el anillo o dejar cuatro?
    question: ¿Tomas el anillo o dejas cuatro?
    hint: Quien tome los cuatro últimos cuadros del anillo, marcados con «?», debe abrir después. Marca la mejor opción y traza tu próxima línea.
    example: "{mover} parte los cuatro en dos pares. Si los tomara, acabaría solo con {otherwise}."
    look: Mira más allá de los cuadros con «?». En cada «#» empieza otra cadena.
    count: Cuenta lo que te dan esas cadenas si abres tú, y si abre tu rival. ¿La diferencia pasa de cuatro?
  chain-or-loop:
    topic: ¿Cadena o anillo?
    question: ¿Abres una cadena o el anillo?
    hint: Para que vuelvas a abrir, te devuelven dos cuadros de una cadena, pero cuatro de un anillo. Marca y abre.
    example: "{mover} abre el anillo. Si abriera la cadena, más corta, acabaría solo con {otherwise}."
    look: Cada «#» está en una cadena o en el anillo. Anota sus largos.
    count: Juega hasta el final de las dos maneras. Cuenta también los cuadros que te devuelven.
  control:
    topic: ¿Abre X la primera cadena larga?
    question: ¿Abrirá X la primera larga?
    hint: Una cadena larga tiene 3 cuadros o más. Los dos evitan abrirla y toman todo cuadro regalado.
    example: "**{answer}.** Hay {moves} jugadas de espera, y {mover} hace la primera. Luego {opener} debe abrir."
    look: Las líneas seguras bordean los cuadros con «#». Busca también cadenas cortas.
    count: Por turnos, traza líneas seguras y regala cadenas cortas. Cuenta esas jugadas. ¿A quién le toca?
  fork:
    topic: Resultado, con un cruce
    question: ¿Cómo acaba con juego perfecto?
    hint: Tres cadenas llegan a un cruce. Al tomar una, las otras dos se unen. Cuenta también los cuadros ya ganados.
    example: Se regala una cadena y las otras dos se unen. Acaba {answer}.
    look: El cuadro con «#» es el cruce. Sigue sus tres cadenas.
    count: Prueba a regalar primero cada cadena corta. Cuenta las que quedan y juégalas.
  losing-line:
    topic: La línea que pierde
    question: ¿Qué línea segura pierde?
    hint: Una línea segura no hace ningún tercer lado. Aquí la mayoría gana. Traza una que eche a perder la victoria.
    example: La línea gruesa pierde. Con cualquier otra segura ganaría {mover}.
    look: Las líneas seguras bordean los cuadros con «#». Búscalas todas.
    count: Tras cada una, cuenta los turnos hasta que alguien deba abrir una larga. ¿Quién es?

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
  legend: Un número es el largo de una cadena, y las líneas de rayas van después. Una suma empieza por los cuadros ya ganados.
  continued: continuación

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
  shared-side: Es el cuarto lado de los dos cuadros vecinos. Ninguna otra línea gana más de uno.
  no-third-side: Cualquier otra línea es un tercer lado, y el rival se lleva ese cuadro.
  run-of-boxes: Cada cuadro da al siguiente su tercer lado, hasta llegar a {count}.
  follow-chains: Hay {chains} pasillos, con {sum} = {boxes} cuadros en total.
  shortest-chain: Tu rival se lleva lo que abres. Esta cadena solo regala {boxes}. Cualquier otra regala al menos {next}.
  shortest-in-middle: "Regala 2, y no {next} o más. Corta por el medio: desde un extremo, tu rival podría dejarte los dos, y tendrías que abrir otra vez."
  leave-two: "{other} toma los dos y debe abrir la siguiente cadena. Para {mover}, eso vale más que dos cuadros."
  take-all: "{mover} toma los dos y abre la cadena más corta. Aquí no compensa hacer que la abra {other}."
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
  throws-win: "Es segura, pero luego gana {other}. De las {safe} líneas seguras, solo pierde una gruesa."
  chains-join: Al tomar una cadena del cruce, las otras dos se unen. El resultado incluye los cuadros ya ganados.

picture:
  grid: Un tablero de {columns} por {rows} puntos, con a1 arriba a la izquierda y b1 a su derecha.
  drawn: "Líneas: {list}."
  marked: "Cuadros con {mark}, por su punto de arriba a la izquierda: {list}."
  dashed: "De rayas: {list}."
  heavy: "Gruesas: {list}."
  again: La misma posición.

codes: Los códigos abren los retos en el tablero.

story:
  headings:
    answer: Cómo sigue
    taking: ¿Por qué no tomarlos?
    leaving: ¿Por qué no dejarlos?
    taking-all: ¿Por qué no tomar toda la cadena?
    a-safe-line: ¿Por qué no una línea segura?
    another-safe-line: ¿Por qué no otra línea segura?
    the-loop: ¿Por qué no el anillo?
    the-chain: ¿Por qué no la cadena de 3?
    another-start: ¿Por qué no empezar aquí?
    winning-instead: ¿Y tras otra línea segura?
  thick: "{giver} traza la línea gruesa."
  safe: "{giver} traza una segura (de rayas)."
  takes: "{taker} toma los {count} cuadros con\u00a0«?»."
  leaves: "{taker} deja a {giver} los {count} cuadros con\u00a0«?»."
  chain-taken:
    1: "{giver} regala un cuadro a {taker}."
    other: "{giver} regala a {taker} la cadena de {count}."
  chain-shared: "{giver} abre la cadena de {count}. {taker}\u00a0toma\u00a0{take} y devuelve {back}."
  chain-returned: "{giver} abre la cadena de {count} por un extremo. {taker}\u00a0devuelve los dos."
  loop-taken: "{giver} regala a {taker} el anillo de {count}."
  loop-shared: "{giver} abre el anillo de {count}. {taker}\u00a0toma\u00a0{take} y devuelve {back}."
  loop-returned: "{giver} abre el anillo de {count}. {taker}\u00a0devuelve los {back}."
  sum: "{mark} acaba con {sum}."
  wins: Así gana {mark}.
  draw: Así solo hay empate.
  fewer: Así {mark} consigue {count} menos.

hints:
  name: Pistas
  advice: ¿No te sale? Prueba el paso 1. Tapa el paso 2 hasta necesitarlo.
  look: "Paso 1: mira"
  count: "Paso 2: cuenta"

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
    hints:
      label: Pistas, en dos pasos
    bilingual:
      label: Añadir el idioma de la clase al del alumno
      help: Para que un adulto pueda ayudar con una hoja en otro idioma.
