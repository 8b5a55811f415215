problems:
  remove-it: Quítalo.
  no-such-key:
    what: Esa clave no existe.
    mend: "{suggestion}"
  not-text:
    what: Esto no es un texto.
    mend: Escribe un solo valor, entre "comillas" si empieza por un signo.
  not-a-text-file:
    what: Esto no es un archivo de texto.
    mend: Guárdalo como UTF-8.
  foreign-line:
    what: Una línea con {sign} no es YAML ni JSON.
    mend: "Quítala; en YAML, un comentario empieza por #."
  invalid:
    what: Esto no es YAML ni JSON válido.
    mend: "{remedy}"
  use-quotes: Pon entre "comillas" el texto que lleve dos puntos o empiece por un signo como * o una llave.
  use-spaces: Sangra con espacios.
  line-up: Alinea las claves de un mismo grupo y cierra cada corchete.
  missing-sign: Busca aquí y justo encima si faltan comillas, un corchete, una coma o dos puntos.
  one-document: Deja un solo documento y quita la línea ---.
  double-backslash: Escribe dos veces la barra invertida o usa 'comillas simples'.
  check-the-file: Comprueba que es el archivo correcto.
  aliases-too-large:
    what: Sus alias ocupan demasiado al desplegarse.
    mend: Anida menos *alias.
  colour-as-comment:
    what: "En YAML, # inicia un comentario."
    mend: Pon el color entre "comillas".
  no-anchor:
    what: Un valor que empieza por * necesita un &ancla más arriba.
    mend: Si es texto, ponlo entre "comillas".
  key-not-text:
    what: Una clave debe ser texto simple.
    mend: Pon entre "comillas" el texto que empiece por un signo.
  key-twice:
    what: Esta clave también está en la línea {line}.
    mend: Deja solo una.
  bare-key:
    what: Esto se lee como una clave sin valor.
    mend: Dale uno tras dos puntos; si es un texto con coma o llaves, ponlo entero entre "comillas".
  bad-merge:
    what: Solo se puede combinar un grupo de claves.
    mend: Indica el *alias de uno.
