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
    example: X tiene {x} y O tiene {o}.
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
    topic: Largos, en cualquier orden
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
    hint: Hay dos cuadros a tu alcance. Quien los tome debe abrir la siguiente cadena. Traza solo tu próxima línea, para acabar con más cuadros.
    example: La línea gruesa deja dos. El rival los toma y debe abrir.
  who-wins:
    topic: Resultado final
    question: ¿Cómo acaba con juego perfecto?
    hint: Primero se abren las cadenas cortas. Puede convenir dejar los dos últimos cuadros de una larga. Cuenta también los ya ganados.
    example: "{mover} regala la cadena de {first} y luego recibe la de {second}. Acaba {answer}."
  winning-line:
    topic: La línea ganadora
    question: Encuentra la línea que gana.
    hint: Traza una línea que gane la partida, aun contra la mejor respuesta. Piensa quién tendrá que abrir las cadenas largas.
    example: "{mover} traza una línea gruesa y puede ganar {best} a {theirs}."

key:
  name: Soluciones
  level: Nivel {level}
  entry: "**{number}.** {topic}"
  lines:
    1: La línea gruesa
    2: Una de las dos gruesas
    other: Cualquier línea gruesa
  take-all: Tomarlos (línea gruesa)
  leave-two: Dejar dos (línea gruesa)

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
  shortest-chain: Abrir la más corta te da {best} de los {left} que quedan; otra, {otherwise} como mucho.
  shortest-in-middle: Parte la cadena de dos, o te la devuelven. Logras {best} de los {left} que quedan.
  leave-two: Dejar dos te da {leave} de los {left} cuadros que quedan; tomarlos, {take}.
  take-all: Tomarlos te da {take} de los {left} cuadros que quedan; dejarlos, {leave}.
  one-long-chain: Tras las cadenas cortas, {opener} debe abrir la larga y {taker} toma los {boxes}.
  long-chains: "{opener} debe abrir. {taker} devuelve dos cuadros de cada cadena, salvo la última."
  short-then-long: Primero las cortas. {taker} toma las largas y devuelve dos cuadros para seguir al mando.
  wins-quietly: "{mover} no regala nada y gana {best} a {theirs}. Otra línea da {otherwise} como mucho."
  wins-by-gift:
    one: "{mover} regala un cuadro y gana {best} a {theirs}. Otra línea da {otherwise} como mucho."
    other: "{mover} regala {count} cuadros y gana {best} a {theirs}. Otra línea da {otherwise} como mucho."

picture:
  grid: Un tablero de {columns} por {rows} puntos, con a1 arriba a la izquierda y b1 a su derecha.
  drawn: "Líneas: {list}."
  marked: "Cuadros con {mark}, por su punto de arriba a la izquierda: {list}."
  dashed: "De rayas: {list}."
  heavy: "Gruesas: {list}."
