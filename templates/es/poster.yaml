name: Cartel
invitation: Ven a jugar
question: "¡Te toca!\n¿Cuántos cuadros puedes ganar en un turno?"
rules: Une dos puntos por turnos. Quien cierra un cuadro **lo gana y vuelve a jugar**. Gana quien tenga más.
answer: "Respuesta: {answer}"

problems:
  long-details:
    what: Los detalles tienen {length} caracteres, y en el cartel caben {max}.
    mend: Acórtalos y remite al resto con {--link}.
  no-room-for-details:
    what: Los detalles son demasiado largos para un cartel en {paper}.
    mend: Acórtalos o usa un {--paper} más grande.

form:
  title: Cartel
  summary: Anuncia tu evento con un reto que llame la atención.
  options:
    place:
      label: Lugar
    seed:
      help: Otro valor da otro reto.
    details:
      label: Detalles
      empty: Gratis. A partir de 6 años.
