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
logo: Logo des Veranstalters
qr-code: QR-Code für {link}

problems:
  no-room:
    what: Die Seite ist zu klein für ihre Bilder und Texte.
    mend: Wählen Sie unter {--paper} ein größeres Format.
  runs-on:
    what: Auf {paper} passen Vorder- und Rückseite von „{name}“ nicht auf je eine Seite; es werden {pages} Seiten.
    mend: Wählen Sie A4 oder Letter, notfalls mit weniger Inhalt.
  long-name:
    what: "{name} ist für manche Seiten zu lang und wird dort gekürzt."
    mend: Geben Sie einen kürzeren Namen an.
  too-many-pages:
    what: Das wären {pages} Seiten, möglich sind höchstens {most}.
    mend: Drucken Sie weniger auf einmal.
  unknown-paper:
    what: "{text} ist kein bekanntes Papier."
    mend: "{suggestion} Auch ein Maß wie 148x210mm ist möglich."
  paper-range:
    what: Papier von {text} ist nicht möglich.
    mend: Jede Seite muss {least} bis {most} mm lang sein.
  too-narrow:
    what: Die Seite ist zu schmal für {text}.
    mend: Wählen Sie unter {--paper} ein größeres Format.
  tall-heading:
    what: Der Kopf lässt auf der Seite keinen Platz.
    mend: Kürzen Sie ihn, oder wählen Sie unter {--paper} ein größeres Format.
  full-slide:
    what: Eine Folie enthält zu viel Text.
    mend: Kürzen Sie Ihre Texte.
  try-instead:
    what: "{cause}"
    mend: Versuchen Sie {remedy}.
  either: "{first} oder {second}"
  per-page: "{count} pro Seite"
  other-paper: "{paper}"
  paper-sideways: "{paper} im Querformat"
  paper-upright: "{paper} im Hochformat"
  shorter-text: kürzeren Text
  larger-pieces: weniger Seiten pro Blattseite oder größeres Papier
