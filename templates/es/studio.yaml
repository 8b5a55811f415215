needs-script: El estudio necesita JavaScript. Actívalo o abre este archivo en otro navegador.
language: Idioma
all: Inicio
undo: Deshacer
dismiss: Cerrar
home:
  heading: Timbiriche, listo para imprimir
  lead: Elige lo que necesitas, mira las páginas reales e imprime. Para jugar bastan papel y lápices.
  singles: Por separado
  private: Nada sale de este dispositivo
  private-text: El estudio es un solo archivo y funciona sin conexión. Recuerda aquí tus ajustes. Al cerrar la pestaña, los nombres solo quedan en las clases y los torneos que empieces.
  forget: Olvidarlo todo
  own: Tus clases y torneos
  tasks: Empezar algo nuevo
  forget-anyway: Olvidarlo de todos modos
form:
  more: Más ajustes
  reset: Restablecer estos ajustes
  more-warnings:
    one: Y {count} aviso más.
    other: Y {count} avisos más.
  less: "Menos: {label}"
  greater: "Más: {label}"
  shuffle: Barajar
  across: Puntos a lo ancho
  down: a lo alto
  minutes-short: min
  part-minutes: "Minutos: {name}"
  earlier: "Antes: {name}"
  later: "Después: {name}"
  choose-file: Elegir un archivo
  choose-folder: Elegir una carpeta
  remove: Quitar
  own: Mostrar mis ajustes
  as-printed: Última impresión
  from-sheet: Rehacer una hoja ya impresa
  new-puzzles: Retos nuevos
font:
  add: Añadir un archivo de fuente
  local: Usar una fuente de este dispositivo
  borrowed: Puede que otro dispositivo no tenga esta fuente. Para obtener el mismo archivo en todos, guarda el archivo de la fuente y añádelo también allí.
  refused: El navegador no ha mostrado sus fuentes. Añade un archivo de fuente.
preview:
  name: Vista previa
  waiting: Preparando las páginas…
  none: Las páginas aparecerán aquí cuando corrijas el ajuste.
  alt: "Página {page}: {name}"
  files: Archivos
  previous: Página anterior
  next: Página siguiente
  zoom: Ampliar
  marks: Hoja de notas
  spreadsheet: Hoja de cálculo
  workbook: Esto es un libro de cálculo. Descárgalo y ábrelo en una hoja de cálculo.
actions:
  print: Imprimir
  download: Descargar
  download-all: Descargar todo
  working: Creando los archivos
  cancel: Cancelar
  mend: Hay que revisar un ajuste
command:
  heading: Para la línea de comandos
  text: Este comando crea los mismos archivos.
  copy: Copiar
  copied: Copiado
  save: Guardar {name}
  open: Abrir {name}
  which:
    0: Este archivo no contiene nada que haga el estudio.
    other: "Este archivo contiene {count} imprimibles. Abre uno:"
list:
  add: Añadir nombres
  ways: De un archivo, pegados o escritos
  people:
    one: "{count} nombre"
    other: "{count} nombres"
  left-out-count:
    one: "{count} fila omitida"
    other: "{count} filas omitidas"
  drop: Suelta aquí un archivo de Excel, CSV o texto
  private: Se lee en este dispositivo y no se envía a ninguna parte.
  type: O pega o escribe un nombre por línea
  typed-name: la lista
  read: Leer estos nombres
  another: Usar otra lista
  sheet: Hoja
  encoding: ¿Acentos erróneos? Otra codificación
  columns: Columnas
  columns-help: Se han tomado las columnas sombreadas. Si alguna está mal, pulsa un botón encima de la correcta.
  name: Nombre
  family-name: "+ Apellido"
  level: Nivel
  include: Incluir
  cell: "{heading}, línea {number}"
  newcomer: Añadir un nombre
  show-more: Mostrar más
  not-kept: Estos nombres se quedan hasta que cierres esta pestaña.
  clear: Quitar la lista
  use:
    one: Usar este nombre
    other: Usar estos {count} nombres
problems:
  address:
    what: Esa dirección no corresponde a nada que haga el estudio.
    mend: Elige aquí abajo.
  strays:
    what: "Estos ajustes no existen aquí y no se usan: {list}."
  long-print:
    what: Son más de {max} páginas.
    mend: Descarga el archivo e imprímelo desde un lector de PDF.
  unknown:
    what: Esto no se puede usar tal como está.
  bug:
    what: El estudio no ha podido hacerlo.
    mend: "Tus ajustes siguen ahí: prueba otros o recarga la página."
  from-link:
    what: Estos ajustes vienen de un enlace o un marcador. Los tuyos se conservan.
  other-list:
    what:
      one: La última hoja impresa era para otra lista, de un solo nombre.
      other: Las últimas hojas impresas eran para otra lista, de {count} nombres.
    mend: Para sus soluciones, vuelve a dar esa lista.
  bad-level:
    what: El nivel no es un número entero del 1 al {max}.
  changed:
    what: Esto acaba de cambiar en otra pestaña.
    mend: Vuelve a mirar y repite el paso si aún hace falta.
  gone:
    what: Esto se ha quitado o está en otro navegador.
    mend: Recupéralo o abre su archivo desde el inicio.
  not-stored:
    what: El almacenamiento de este navegador está lleno o bloqueado.
    mend: Guarda {name} antes de cerrar la pestaña.
  unsaved:
    what:
      one: Hay una clase o un torneo sin guardar como archivo, y se perdería al cerrar esta pestaña.
      other: Hay {count} clases y torneos sin guardar como archivo, y se perderían al cerrar esta pestaña.
  without:
    what: Las páginas se hacen sin {name}, que no está en este navegador.
    mend: Elígelo aquí.
old-browser: Este navegador es demasiado antiguo para el estudio. Hace falta al menos Chrome o Edge {chrome}, Firefox {firefox} o Safari {safari}.
label: «{label}»
at: "{place}: {problem}"
removed:
  heading: Deshacer un paso anterior
  everything: Se ha olvidado todo.
  settings: Ajustes restablecidos.
  by-config: Estos son los ajustes del archivo.
  by-link: Los ajustes del enlace son ahora los tuyos.
  by-printed: Las páginas son las de la última impresión.
  puzzles: Las páginas se han barajado de nuevo.
  file: Se ha quitado el archivo.
  list: Se ha quitado la lista.
  by-list: Se ha sustituido la lista.
  by-paste: Se han pegado varias filas.
  displaced: Al deshacer se ha sustituido algo más reciente.
  record: Se ha quitado.
  erased: Se ha borrado de este dispositivo.
  begun: Los nombres han pasado a una clase nueva.
record:
  will-keep: Al empezar, se guarda en este navegador, con sus nombres. Puedes guardarlo como archivo y quitarlo.
  kept: Se guarda en este navegador, con sus nombres. Un archivo se conserva aunque se vacíe el navegador, y se abre en cualquier dispositivo.
  never-saved: Aún sin guardar como archivo.
  saved: "Archivo guardado: {time}"
  changed-since: Hay cambios desde el archivo del {time}
  changed: "Último cambio: {time}"
  unreadable: No se puede leer
  remove: Quitar de este navegador
  removed: Quitados, pero aún en este dispositivo ({count})
  bring-back: Recuperar
  erase: Borrar del todo
redo: Rehacer
