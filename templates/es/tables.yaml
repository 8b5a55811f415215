problems:
  other-kind:
    what: Esto es {kind}, no una tabla.
    mend: Guárdelo como .xlsx, CSV o texto sin formato.
  kinds:
    pdf: un archivo PDF
    rich-text: un archivo de texto enriquecido
    markup: una página web o un archivo XML
    json: un archivo JSON
    card: una tarjeta de contacto o un calendario
    script: un script
  not-text:
    what: No es texto, o es UTF-16 sin marca de orden de bytes.
    mend: Guárdelo como .xlsx o como «CSV UTF-8».
  damaged:
    what: No es un libro, o está dañado o tiene contraseña.
    mend: Ábralo en su programa y guárdelo como .xlsx o CSV, sin contraseña.
  too-large:
    bytes:
      what: El archivo supera los {max} MB.
      mend: Copie solo las filas y las columnas necesarias en otro archivo, o divídalo.
    unpacked:
      what: Descomprimido, el libro supera los {max} MB.
      mend: Copie solo las filas y las columnas necesarias en otro archivo, o divídalo.
    cells:
      what: El libro se extiende por más de {max} celdas.
      mend: Copie solo las filas y las columnas necesarias en otro archivo, o divídalo.
    columns:
      what: Una fila tiene más de {max} columnas.
      mend: Copie solo las filas y las columnas necesarias en otro archivo, o divídalo.
    rows:
      what: La tabla tiene más de {max} filas.
      mend: Copie solo las filas y las columnas necesarias en otro archivo, o divídalo.
  guessed:
    what: El archivo no está en Unicode. Se ha leído como {encoding}, lo que da {example}.
    mend: Si esas letras están mal, elija otra codificación.
  garbled:
    what: Leídas como {encoding}, algunas letras saldrían mal.
    mend: Elija otra codificación, o guarde el archivo como .xlsx o como «CSV UTF-8».
  no-encoding:
    what: La codificación {encoding} no existe.
    mend: Pruebe, por ejemplo, utf-8 o windows-1250.
  open-quote:
    what: Unas comillas de la fila {row} no se cierran.
    mend: Ciérrelas o quítelas.
  no-sheet:
    what: El archivo no tiene la hoja {sheet}.
    mend: "Elija una de estas: {names}."
  no-sheets:
    what: El archivo no tiene la hoja {sheet}, porque no es un libro.
    mend: Borre este ajuste.
