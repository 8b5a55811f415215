title: Diplôme
awarded-to: décerné à
reason:
  1: pour la première place
  2: pour la deuxième place
  3: pour la troisième place
  other: pour sa participation
later-place:
  one: pour la {place}e place
  two: pour la {place}e place
  few: pour la {place}e place
  rest: pour la {place}e place
signed: Signature

form:
  title: Diplômes
  summary: Une coupe pour une victoire, ou une médaille de participation.
  options:
    award:
      label: Motif
      empty: La place, ou la participation
    rank:
      label: Place
      empty: Participation
