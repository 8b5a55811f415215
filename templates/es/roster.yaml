problems:
  taken:
    what: "{summary}"
  summary:
    one: "{count} persona, {first}: {names}{levels}{sheet}."
    other: "{count} personas, de {first} a {last}: {names}{levels}{sheet}."
  names-from:
    one: nombres de la columna {last}
    other: nombres de las columnas {others} y {last}
  levels-from: ", niveles de la columna {column}"
  on-sheet: ", en la hoja {sheet}"
  empty:
    what: La lista está vacía.
    mend: Escriba un nombre en cada fila.
  too-many:
    what: La lista tiene más de {max} personas.
    mend: Divídala.
  two-separators:
    what: "Las celdas están separadas por comas y por puntos y comas: una hoja de cálculo puso cada fila entera en su primera columna."
    mend: Divida esa columna con Datos > Texto en columnas, ponga lo que escribió bajo su encabezado y guarde como .xlsx.
  unclear-sheets:
    what: Las hojas {first} y {second} tienen una lista, y un .xls no indica si una está oculta.
    mend: Elija la hoja.
  no-column:
    what: La lista no tiene la columna {column}.
    mend: Elija una de la A a la {last}.
  same-heading:
    what: Varias columnas se titulan {column}.
    mend: Elija una por su letra.
  name-columns:
    what: "{column} no indica de una a {max} columnas distintas."
    mend: Elija una columna de nombres completos, o las columnas de las partes del nombre, con el de pila primero.
  unclear-names:
    what: Los nombres pueden estar en la columna {first}, en la {second} o en ambas.
    mend: Indique dónde están.
  unclear-levels:
    what: Los niveles pueden estar en la columna {first} o en la {second}.
    mend: Elija una, o ninguna.
  no-names:
    what: No se ha encontrado ninguna columna de nombres.
    mend: Elíjala, o titúlela «Nombre».
  figures:
    what: Los nombres llevan cifras, como en la fila {row}. Puede ser una tabla con las celdas separadas por un solo espacio.
    mend: Sepárelas con comas o tabuladores, o confirme la columna de nombres.
  logins:
    what: Estos nombres parecen nombres de usuario.
    mend: Elija otra columna o confirme esta.
  may-be-title:
    what: "{name}, en la fila {row}, se lee como una persona, pero puede ser un título."
    mend: Una línea que diga «Nombre», justo encima de la primera persona, lo aclara.
  header-only:
    what: No hay nadie bajo los encabezados de la fila {row}.
    mend: Escriba una persona en cada fila.
  nobody:
    what: "Se han omitido todas las filas (fila {row}: {reason})."
    mend: Recupere alguna, o elija otra columna.
  long-name:
    what: El nombre de la fila {row} supera los {max} caracteres.
    mend: Acórtelo.
  bad-name:
    what: El nombre de la fila {row} falta, o tiene un carácter no imprimible.
    mend: Escríbalo de nuevo.
  cut-number:
    what: La fila {row} tiene más celdas que el encabezado. Puede que una coma haya partido un número en dos.
    mend: Ponga esa celda entre comillas, o dé un título a la última columna.
  cut-name:
    what: Puede que el nombre de la fila {row} se haya partido en dos.
    mend: Póngalo entre comillas, o elija la columna de nombres.
  bad-level:
    what: El nivel{shown} de la fila {row} no es un entero del 1 al {max}.
    mend: Corríjalo, o elija otra columna.
  named-levels:
    what: "La lista da sus niveles por nombre: {names}."
    mend: Indique a qué nivel corresponde cada uno.
  unknown-level:
    what: El nivel {name} de la fila {row} no está definido.
    mend: Defínalo, o corrija la fila.
  level-meanings:
    what: "{item} no da un solo nivel a un nombre."
    mend: Dé a cada nombre un nivel del 1 al {max}, por ejemplo Refuerzo=1, Básico=2.
  needs-roster:
    what: Este ajuste necesita una lista de personas.
    mend: Añada una, o borre el ajuste.
  count-too:
    what: La lista ya indica cuántas personas hay.
    mend: Borre este número.
  left-out:
    what: "Se omite la fila {row}: {reason}."
  more-left-out:
    what:
      one: Se omite {count} fila más.
      other: Se omiten {count} filas más.
  other-sheet: toda la hoja {sheet}
  hidden-sheet: toda la hoja oculta {sheet}
  reasons:
    above-header: está encima de los encabezados
    header: se ha tomado por los encabezados
    header-again: repite los encabezados
    other-table: pertenece a otra tabla
    table-beside: también encabeza otra tabla, que no se lee
    no-name: no tiene nombre
    number: tiene un número o una raya en vez de un nombre
    address: tiene una dirección en vez de un nombre
    nobody: es un descanso o una plaza vacía
    note: parece un título o una nota
    summary: contiene totales, puntos o fechas
    test-pupil: es el alumno de prueba de un cuaderno de notas
    adult: es personal del centro o un familiar
    gone: esta persona ha cancelado, o no tiene la asistencia confirmada
