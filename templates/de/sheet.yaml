name: Spielbogen
session: Bogen zum Ablauf
game: Spiel {game}
part: "Teil {number}: {title}"
extra: Zusatzspiel
total: Zusammen **{count}** Kästchen
mark: Zeichen
score: Anzahl
starts: beginnt
grid: "Ein leeres Spielfeld: {grid}."
rules: Punkte verbinden. Kästchen zu? Noch mal! Wer die meisten hat, gewinnt.

arithmetic:
  numbers: Zahlen bis {most}
  sums: Plusaufgaben bis {most}
  times: Einmaleins bis {most}
  rule-numbers: Verbindet abwechselnd zwei Punkte. Kästchen zu? Markiere es, **schreib dir seine Zahl gut** und zieh noch einmal. Die höchste Summe gewinnt.
  rule-facts: Verbindet abwechselnd zwei Punkte. Kästchen zu? Markiere es, **nenne das Ergebnis, schreib es dir gut** und zieh noch einmal. Die höchste Summe gewinnt.
  total: Zusammen **{count}**
  score: Summe
  add-up: Platz zum Rechnen
  grid: "Ein Spielfeld: {grid}. Reihe für Reihe steht in den Kästchen: {list}."
  key: Lösungen

problems:
  empty-boxes:
    what: Die Kästchen sind leer.
    mend: Wählen Sie dafür Zahlen, Plusaufgaben oder das Einmaleins.
  no-working: Das Feld lässt keinen Platz zum Rechnen. Wählen Sie dafür ein kleineres Feld oder größeres Papier.
  too-tight:
    what:
      one: "Ein Feld mit {columns} × {rows} Punkten passt nicht auf {paper}: {why}."
      other: "{count} Felder mit {columns} × {rows} Punkten passen nicht auf {paper}: {why}."
    mend: Wählen Sie unter {--paper} ein größeres Format.
  too-many-names:
    what: Es sind {names} Namen für {players} Personen.
    mend: Geben Sie je Person einen Namen an.
  dots-too-close: die Punkte hätten {apart} mm Abstand (mindestens {least} mm)
  scores-fill-it: Namen und Punkte lassen keinen Platz

form:
  title: Spielbögen
  summary: Felder zum Spielen, in jeder Größe.
  options:
    per-page:
      label: Felder pro Seite
      empty: Automatisch
    pages:
      label: Seiten
    players:
      empty: 2
    boxes:
      label: In den Kästchen
      choices:
        empty: Nichts
        numbers: Zahlen
        sums: Plusaufgaben
        times: Einmaleins
    up-to:
      label: Bis
      help: Die größte Zahl, die größte Summe oder die höchste Reihe.
      empty: 10
    seed:
      action: Neue Zahlen
      help: Derselbe Startwert füllt die Kästchen gleich. Er steht unten auf jedem Bogen.
    answers:
      label: Lösungen
