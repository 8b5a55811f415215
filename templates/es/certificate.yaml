title: Diploma
awarded-to: otorgado a
reason:
  1: por el primer puesto
  2: por el segundo puesto
  3: por el tercer puesto
  other: por su participación
later-place:
  one: por el {place}.º puesto
  two: por el {place}.º puesto
  few: por el {place}.º puesto
  rest: por el {place}.º puesto
signed: Firma

form:
  title: Diplomas
  summary: Una copa para quien gana, o una medalla por participar.
  options:
    award:
      label: Motivo
      empty: El puesto, o la participación
    rank:
      label: Puesto
      empty: Participación
