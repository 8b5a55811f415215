form:
  title: Rechenfelder
  summary: Die Aufgaben der Woche in den Kästchen, mit Lösungen.
