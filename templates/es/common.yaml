# Model-written. The English files explain the placeholders.
game: Timbiriche
summary: Une puntos por turnos y gana cada cuadro que cierres.
dots: "{columns}\u00a0×\u00a0{rows}\u00a0puntos"
boxes:
  one: "{count}\u00a0cuadro"
  other: "{count}\u00a0cuadros"
grid: "{dots}, {boxes}"
players:
  one: "{count}\u00a0jugador"
  other: "{count}\u00a0jugadores"
minutes:
  one: "{count}\u00a0minuto"
  other: "{count}\u00a0minutos"
host: "Organiza: {host}"
name: Nombre
date: Fecha
table: Mesa
table-number: Mesa {table}
page: Página {page} de {pages}
page-number: Página {page}
logo: Logotipo de la organización
qr-code: Código QR de {link}

problems:
  no-room:
    what: La página es demasiado pequeña para sus dibujos y su texto.
    mend: Elige un {--paper} más grande.
  runs-on:
    what: En {paper}, cada cara de «{name}» no cabe en una página, y salen {pages} páginas.
    mend: Elige A4 o carta, con menos contenido si hace falta.
  long-name:
    what: "{name} es demasiado largo para algunas páginas y en ellas se abrevia."
    mend: Escribe un nombre más corto.
  too-many-pages:
    what: Serían {pages} páginas, y el máximo es {most}.
    mend: Imprime menos de una vez.
  unknown-paper:
    what: "{text} no es un papel conocido."
    mend: "{suggestion} También sirve un tamaño como 148x210mm."
  paper-range:
    what: No es posible un papel de {text}.
    mend: Cada lado debe medir de {least} a {most} mm.
  too-narrow:
    what: La página es demasiado estrecha para {text}.
    mend: Elige un {--paper} más grande.
  tall-heading:
    what: El encabezado no deja sitio en la página.
    mend: Acórtalo o elige un {--paper} más grande.
  full-slide:
    what: Una diapositiva tiene demasiado texto.
    mend: Acorta tus textos.
  try-instead:
    what: "{cause}"
    mend: Prueba con {remedy}.
  either: "{first}, o con {second}"
  per-page: "{count} por página"
  other-paper: "{paper}"
  paper-sideways: "{paper} en horizontal"
  paper-upright: "{paper} en vertical"
  shorter-text: un texto más corto
  larger-pieces: menos páginas por cara o un papel más grande
