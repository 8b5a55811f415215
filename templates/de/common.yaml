# Model-written. The English files explain the placeholders.
game: Käsekästchen
summary: Verbindet abwechselnd Punkte und gewinnt so Kästchen.
dots: "{columns}\u00a0×\u00a0{rows}\u00a0Punkte"
boxes:
  one: "{count}\u00a0Kästchen"
  other: "{count}\u00a0Kästchen"
grid: "{dots}, {boxes}"
players:
  one: "{count}\u00a0Person"
  other: "{count}\u00a0Personen"
minutes:
  one: "{count}\u00a0Minute"
  other: "{count}\u00a0Minuten"
host: "Leitung: {host}"
name: Name
date: Datum
table: Tisch
table-number: Tisch {table}
page: Seite {page} von {pages}
page-number: Seite {page}
