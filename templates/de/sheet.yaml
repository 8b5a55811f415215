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
  differences: Minusaufgaben bis {most}
  times: Einmaleins bis {most} · {most}
  divisions: "Geteiltaufgaben bis {product} : {most}"
  missing: Platzhalteraufgaben
  fractions: Bruchteile
  mixed: Gemischte Aufgaben
  own: Aufgaben
  chosen:
    times:
      one: Die {tables}er-Reihe
      other: Einmaleins mit {tables}
    divisions: Teilen durch {tables}
    with-tables:
      one: "{name}: {tables}er-Reihe"
      other: "{name}: Reihen {tables}"
  facts:
    sum: "{a} + {b}"
    difference: "{a} − {b}"
    product: "{a} · {b}"
    quotient: "{a} : {b}"
    missing-term: "{a} + {b} = {c}"
    missing-factor: "{a} · {b} = {c}"
    fraction: "{a}/{b} von {c}"
  rule-numbers: Verbindet abwechselnd zwei Punkte. Kästchen zu? Markiere es, **schreib dir seine Zahl gut** und zieh noch einmal. Die höchste Summe gewinnt.
  rule-facts: Verbindet abwechselnd zwei Punkte. Kästchen zu? Markiere es, **nenne das Ergebnis, schreib es dir gut** und zieh noch einmal. Die höchste Summe gewinnt.
  point-numbers: Verbindet abwechselnd zwei Punkte. Kästchen zu? **Nenne seine Zahl**, markiere es und zieh noch einmal. Wer die meisten Kästchen hat, gewinnt.
  point-facts: Verbindet abwechselnd zwei Punkte. Kästchen zu? **Nenne die Lösung**, markiere es und zieh noch einmal. Wer die meisten Kästchen hat, gewinnt.
  total: Zusammen **{count}**
  score: Summe
  add-up: Platz zum Rechnen
  grid: "Ein Spielfeld: {grid}. Reihe für Reihe steht in den Kästchen: {list}."
  key: Lösungen

boards:
  grid: "Ein Spielfeld: {grid}."
  swedish:
    name: Schwedischer Start
    rule: Der Rand ist schon gezogen.
  icelandic:
    name: Isländischer Start
    rule: Der linke und der untere Rand sind schon gezogen.
  triangles:
    name: Dreiecke
    size:
      one: "{dots}\u00a0Punkte, {count}\u00a0Dreieck"
      other: "{dots}\u00a0Punkte, {count}\u00a0Dreiecke"
    total: Zusammen **{count}** Dreiecke
    rule: Verbindet zwei Nachbarpunkte, waagerecht oder schräg. Kleines Dreieck zu? Markieren und noch mal! Wer die meisten hat, gewinnt.

problems:
  empty-boxes:
    what: Die Kästchen sind leer.
    mend: Wählen Sie, was darin stehen soll.
  no-working:
    what: Das Feld lässt keinen Platz zum Rechnen.
    mend: Wählen Sie dafür ein kleineres Feld oder größeres Papier.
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
  no-kind:
    what: Es gibt keine Aufgabenart {name}.
    mend: "{suggestion}"
  no-table:
    what: "{name} ist keine Reihe von 1 bis {max}."
    mend: Geben Sie Reihen wie 6,7,9 oder 2-5 an.
  tables-unused:
    what: Reihen gelten nur für das Einmaleins, Geteilt- und Platzhalteraufgaben.
    mend: Wählen Sie eine dieser Arten, oder geben Sie keine Reihen an.
  facts-alone:
    what: Ihre eigenen Aufgaben füllen alle Kästchen; diese Einstellung passt nicht dazu.
    mend: Lassen Sie eines von beiden weg.
  facts-in-triangles:
    what: In ein Dreieck passen Aufgabe und Anfangsbuchstabe nicht.
    mend: Wählen Sie Quadrate, oder lassen Sie die Kästchen leer.
  icelandic-triangles:
    what: Ein Feld aus Dreiecken hat keinen linken Rand für den isländischen Start.
    mend: Wählen Sie den schwedischen Start oder Quadrate.
  tall-triangles:
    what: Mit {columns} Punkten in der Breite hat ein Feld aus Dreiecken höchstens {most} Reihen.
    mend: Wählen Sie mehr Punkte in der Breite oder weniger in der Höhe.
  nothing-to-draw:
    what: Auf einem so kleinen Feld lässt der Rand keine Linie übrig.
    mend: Wählen Sie mehr Punkte.
  large-total:
    what: Im ersten Spiel ergeben die Punkte zusammen {total}.
    mend: Weniger zu rechnen ist mit einem Punkt je Kästchen oder einem kleineren Feld.
  facts-taken:
    what:
      one: "{count} Aufgabe wurde gelesen: {first}."
      other: "{count} Aufgaben wurden gelesen, von {first} bis {last}."
  no-facts:
    what: Die Datei enthält keine Aufgaben.
    mend: Schreiben Sie in jede Zeile eine Aufgabe und ihre Lösung.
  no-question:
    what: In Zeile {row} fehlt die Aufgabe.
    mend: Ergänzen Sie sie vor der Lösung, oder löschen Sie die Zeile.
  no-answer:
    what: Die Aufgabe {question} in Zeile {row} hat keine Lösung.
    mend: Schreiben Sie die Lösung in die nächste Spalte, oder löschen Sie die Zeile.
  extra-cells:
    what: Zeile {row} hat mehr Zellen als Aufgabe und Lösung.
    mend: Überschreiben Sie diese zwei Spalten mit „Aufgabe“ und „Lösung“, und setzen Sie Zellen mit Komma in Anführungszeichen.
  changed-cell:
    what: Ein Tabellenprogramm hat die Eingabe in Zeile {row} zu {cell} gemacht.
    mend: Geben Sie sie mit einem Apostroph davor neu ein, etwa '3/4.
  long-question:
    what: "{question} ist zu lang für ein Kästchen."
    mend: Kürzen Sie den Text, oder wählen Sie weniger Punkte oder größeres Papier.
  wrong-answer:
    what: Zeile {row} nennt {answer} für {question}; das ergibt aber {worked}.
    mend: Berichtigen Sie die Lösung. Ist sie so gemeint, ergänzen Sie die Frage, etwa „9 + 5 auf der Uhr“.
  two-answers:
    what: Die Zeilen {first} und {second} nennen verschiedene Lösungen für {question}.
    mend: Behalten Sie eine davon.
  not-a-number:
    what: Die Lösung {answer} in Zeile {row} ist keine einfache Zahl und lässt sich nicht addieren.
    mend: Korrigieren Sie sie, oder zählen Sie einen Punkt je Kästchen.
  left-out:
    what: "Zeile {row} wird ausgelassen: {reason}."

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
    shape:
      label: Form
      choices:
        squares: Quadrate
        triangles: Dreiecke
    start:
      label: Schon gezogen
      choices:
        empty: Nichts
        swedish: Der Rand (schwedisch)
        icelandic: Links und unten (isländisch)
    boxes:
      label: In den Kästchen
      choices:
        numbers: Zahlen
        sums: Plusaufgaben
        differences: Minusaufgaben
        times: Einmaleins
        divisions: Geteiltaufgaben
        missing: Platzhalteraufgaben
        fractions: Bruchteile
    times-tables:
      label: Welche Reihen
      help: Zum Beispiel 6, 7, 9 oder 2-5.
      empty: Alle
    up-to:
      label: Bis
      help: Die größte Zahl, die größte Summe oder der größte Faktor.
      empty: 10
    facts:
      label: Oder eigene Aufgaben
      help: Eine Tabelle oder Textdatei mit einer Aufgabe und ihrer Lösung in jeder Zeile.
    score:
      label: Ein Kästchen zählt
      choices:
        values: Sein Ergebnis
        boxes: Einen Punkt
    seed:
      action: Neue Zahlen
      help: Derselbe Startwert füllt die Kästchen gleich. Er steht unten auf jedem Bogen.
    answers:
      label: Lösungen
