title: Urkunde
awarded-to: verliehen an
reason:
  1: für den ersten Platz
  2: für den zweiten Platz
  3: für den dritten Platz
  other: für die Teilnahme
later-place:
  one: für den {place}. Platz
  two: für den {place}. Platz
  few: für den {place}. Platz
  rest: für den {place}. Platz
signed: Unterschrift

form:
  title: Urkunden
  summary: Ein Pokal für den Sieg oder eine Medaille für die Teilnahme.
  options:
    award:
      label: Wofür
      empty: Der Platz oder die Teilnahme
    rank:
      label: Platz
      empty: Teilnahme
