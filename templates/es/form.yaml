options:
  title:
    label: Título
    empty: El nombre del evento o de la clase
  host:
    label: Organiza
  date:
    label: Fecha
  logo:
    label: Logotipo
    help: Una imagen PNG, JPEG o SVG.
  link:
    label: Dirección web
    help: Se imprime con su código QR.
  accent:
    label: Color de los títulos
  paper:
    label: Papel
    custom: Otro tamaño, como 148x210mm
    choices:
      a4: A4
      letter: Carta
      legal: Legal
      tabloid: Tabloide
      a6: A6
      a5: A5
      a3: A3
      a2: A2
      a1: A1
      a0: A0
      b5: B5
      b4: B4
  landscape:
    label: Papel apaisado
  large-print:
    label: Letra grande
  colour:
    label: Color
  lang:
    label: Idioma de las páginas
    custom: Otro, de tus propios textos, como nl
    choices:
      en: English
      en-US: English (US)
      fr: Français
      de: Deutsch
      es: Español
  templates:
    label: Tus propios textos
    help: Una carpeta de plantillas de dotbox.
  font:
    label: Fuentes
    help: Para nombres en chino, japonés, coreano y otras escrituras que dotbox no tiene.
  up:
    label: Páginas por cara
    choices:
      1: 1
      2: 2, para cortar por la mitad
      4: 4, para cortar en cuatro
  combine:
    label: Todo en un PDF
    help: En el orden en que se reparte, para imprimir a doble cara.
  format:
    label: Tipo de archivo
    choices:
      pdf: PDF, para imprimir
      svg: SVG, un dibujo por página
      png: PNG, una imagen por página
  dpi:
    label: Píxeles por pulgada, para PNG
  dots:
    label: Tablero
  players:
    label: Jugadores por tablero
  parts:
    label: Tu propio plan
    choices:
      1: Una primera partida
      2: Otro empieza
      3: Explicar el turno extra
      4: Reto
      5: Partida completa
      6: Cambio de pareja
  minutes:
    label: Minutos en total
    empty: Lo previsto
  tables:
    label: Mesas numeradas
    empty: Ninguna
  names:
    label: Nombres
    empty: Separados por comas
  roster:
    label: Lista de nombres
  seed:
    label: Semilla
  plan:
    label: Plan
    choices:
      short: "15 minutos: primeras partidas"
      hour: "45 minutos: hasta partidas completas"
      evening: "90 minutos: toda una tarde"
      auto: Según la duración
problems:
  too-long:
    what: "{text} tiene {length} caracteres."
    mend: Déjalo en {max} o menos.
  not-opened:
    what: "{name} no está abierto en el estudio."
    mend: Elígelo aquí o quítalo.
  too-large:
    what: "{name} supera los {size} MB."
    mend: Comprueba que es el archivo correcto.
  not-a-colour:
    what: "{text} no es un color."
    mend: "Escríbelo con # y seis caracteres, como #004488."
  too-pale:
    what: Este color es demasiado claro para leerse en papel blanco.
    mend: Elige uno más oscuro.
  not-a-link:
    what: "{link} no es una dirección web."
    mend: Escríbela como example.org/juegos o https://example.org/juegos, sin espacios.
  logo-kind:
    what: "{name} no es una imagen PNG, JPEG ni SVG."
    mend: Guarda o exporta el archivo como PNG.
  logo-damaged:
    what: "{name} está incompleto, dañado o es de un tipo poco común."
    mend: Ábrelo en un editor de imágenes y guárdalo como PNG.
  logo-size:
    what: "{name} supera los {megabytes} MB o los {megapixels} megapíxeles."
    mend: Guarda una copia más pequeña.
  logo-blank:
    what: "{name} no se vería en papel blanco."
    mend: Usa la versión pensada para fondo claro.
  empty-seed:
    what: La semilla está vacía.
    mend: Escribe una palabra o un número, o quítala.
  long-link:
    what: La dirección ocupa {length} caracteres en un código QR, y el máximo es {max}.
    mend: Usa una dirección más corta.
  logo-complex:
    what: "{name} supera el límite de un SVG: {megabytes} MB, {elements} elementos, {depth} niveles de grupos o {effects} filtros y máscaras."
    mend: Simplifica el archivo o expórtalo como PNG.
  logo-linked:
    what: "{name} toma parte de su imagen de {file}, y dotbox no descarga nada."
    mend: Incrusta esa parte en el archivo o expórtalo como PNG.
  logo-effect:
    what: "{name} tiene un efecto que dotbox no dibuja ({effect})."
    mend: Exporta el archivo como PNG.
  logo-text:
    what: Las palabras del logotipo van en Noto Sans, y no en su propia fuente.
    mend: Para conservar su aspecto, guárdalo con el texto convertido en trazados.
  logo-letter:
    what: "{name} tiene la letra {letter} como texto, y falta su fuente."
    mend: Guarda el archivo con el texto convertido en trazados, o expórtalo como PNG.
