problems:
  not-json:
    what: "El archivo está dañado: no es JSON válido."
    mend: Se queda como está. Corrige esa línea o usa otra copia.
  bad-key:
    what: El archivo está dañado o es de otro tipo. Esta clave falta, es desconocida o tiene un valor incorrecto.
    mend: Se queda como está. Corrige esa clave o usa otra copia.
  broken-rule:
    what: El archivo está dañado. {cause}
    mend: Se queda como está. Corrígelo o usa otra copia.
  newer:
    what: El archivo es de un dotbox más reciente. Su versión es la {version}, y este lee hasta la {newest}.
    mend: Se queda como está. Ábrelo con el dotbox más reciente.
  nothing-to-undo:
    what: No hay nada que deshacer.
    mend: El comienzo no se puede deshacer. Empieza de nuevo en su lugar.
