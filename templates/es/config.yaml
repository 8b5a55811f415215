problems:
  empty:
    what: Este archivo está vacío.
    mend: Indica bajo outputs lo que hay que crear.
  not-a-config:
    what: "Esto no es una configuración: no tiene claves."
    mend: Comprueba que es el archivo correcto.
  indent-it: Ponla sangrada bajo defaults, o bajo una salida.
  no-default:
    what: Esto no puede ir bajo defaults.
    mend: Indícalo en cada salida.
  unknown-default:
    what: Ningún material tiene ese ajuste.
    mend: "{suggestion}"
  too-many:
    what: Hay {count} salidas, y el máximo es {max}.
    mend: Divide la configuración. Cada combinación de una matriz cuenta como una.
  newer:
    what: Esta configuración es de la versión {version}, y este dotbox solo lee la {known}.
    mend: Instala un dotbox más reciente.
  not-a-version:
    what: "{version} no es una versión."
    mend: Escribe {known}.
  not-a-list:
    what: Esto no es una lista.
    mend: Empieza cada elemento por "- ", como "- {example}".
  nothing-to-make:
    what: No hay nada que crear.
    mend: Indica al menos una salida.
  bare-output:
    what: Una salida necesita claves.
    mend: 'Escríbela como "- make: card", con un espacio tras los dos puntos.'
  no-make:
    what: Esta salida no dice qué crear.
    mend: "Añade make, con uno de estos nombres: {names}."
  no-material:
    what: No hay ningún material {name}.
    mend: "{suggestion}"
  same-option:
    what: Esto es lo mismo que {key}, en la línea {line}.
    mend: Deja solo una de las dos claves.
  no-keys:
    what: Aquí no hay claves.
    mend: 'Pon claves sangradas debajo, como "paper: a4".'
  control-character:
    what: "{text} tiene un carácter de control."
    mend: Separa las carpetas con /.
  outside-matrix:
    what: Esto también está en la línea {line}, fuera de la matriz.
    mend: Deja solo uno.
  empty-list:
    what: Esta lista está vacía.
    mend: Dale al menos un valor, como [en, fr].
  no-matrix-key:
    what: La matriz no tiene la clave {name}.
    mend: "{suggestion}"
  not-a-name:
    what: "{value} no puede rellenar {placeholder} en out."
    mend: Un valor en una ruta debe ser un nombre simple, sin barras; si no, indica cada salida por separado.
  lacks-own-key:
    what: Este grupo de ajustes no indica {key}, del que es un valor.
    mend: Añádele {key}.
  set-twice:
    what: Los valores de {key} también lo fijan, en la línea {line}.
    mend: Solo una clave de la matriz puede fijarlo.
  excludes-all:
    what: Esto excluye todas las combinaciones.
    mend: Excluye menos o quita la salida.
  excludes-nothing:
    what: Ninguna combinación de la matriz tiene estos valores.
    mend: Escríbelos como en la matriz o quita esto.
  no-matrix:
    what: Esta salida no tiene una matriz de la que excluir nada.
    mend: Añade matrix o quita esto.
  no-value:
    what: Una salida no tiene valor para rellenar {placeholder}.
    mend: Da {key} a cada salida que lo use.
  names-in-index:
    what: Esto sale de una lista de nombres, y el índice mostraría nombres y respuestas en la web.
    mend: 'Pásalo a una configuración sin índice; o, si todos pueden verlo, añádele "publish: true".'
  bare-archive:
    what: Un archivo comprimido necesita out y files.
    mend: Escríbelo como "- {example}".
  not-a-zip:
    what: "{name} no es un nombre de archivo zip."
    mend: Termina el nombre en .zip.
