week: Woche {week}
weeks:
  1: Woche 1
  other: Wochen 1 bis {count}
pupil-number: Kind {number}
percent: "{number}\u00a0%"

markbook:
  name: Punkteliste
  week: Wo. {week}
  before: Vorher
  absent: fehlt
  right: Richtig
  left: Abgang
  next-level: Nächste Stufe
  legend: "Kreis: die Stufe ab dieser Woche. Strich: kein Blatt."
  hard: Was der Klasse schwerfällt
  by-kind:
    one: Nach einem Blatt, bei dem jede Antwort bekannt ist.
    other: Nach {count} Blättern, bei denen jede Antwort bekannt ist.
  by-level: Die Punkte allein sagen nicht, welche Rätsel falsch waren. Tragen Sie diese ein, dann zeigt das Diagramm jede Rätselart.
  wrong: "{wrong} von {tried} falsch"

workbook:
  scores: Punkte
  levels: Stufen
  kinds: Rätselarten
  absent: fehlt
  right: Richtig
  wrong: Falsch
  tried: Versucht

report:
  name: Lernbericht
  names: Lernberichte
  intro: Unsere Klasse löst Rätsel zum Spiel Käsekästchen. Dabei üben die Kinder zu zählen, vorauszudenken und zu begründen.
  headings:
    so-far: Bisher
    secure: Das klappt schon
    shaky: Das wird noch geübt
    next: So geht es weiter
    home: Zum Spielen zu Hause
  sheets:
    0: Bisher wurde kein Blatt korrigiert.
    one: Ein Blatt wurde korrigiert.
    other: "{count} Blätter wurden korrigiert."
  right: "{score} von {outOf} richtig"
  week: "Woche\u00a0{week}:\u00a0{score}/{outOf}"
  next:
    first: Rätsel, bei denen es darum geht, {stage}.
    same: Weitere Rätsel, bei denen es darum geht, {stage}.
    up: Einen Schritt weiter, zu Rätseln, bei denen es darum geht, {stage}.
    down: Zuerst etwas Übung mit Rätseln, bei denen es darum geht, {stage}.
    more: Weitere Rätsel derselben Arten.
  rules: Verbindet abwechselnd zwei benachbarte Punkte, waagerecht oder senkrecht. Wer ein Kästchen schließt, schreibt seinen Buchstaben hinein und ist noch einmal dran. Wer die meisten Kästchen hat, gewinnt.

stages:
  1:
    name: Kästchen schließen und zählen
    about: Kästchen zu schließen und zu zählen
  2:
    name: Einen Zug vorausdenken
    about: einen Zug vorauszudenken
  3:
    name: Ketten von Kästchen sehen
    about: Ketten von Kästchen zu sehen und die richtige zu verschenken
  4:
    name: Das Ende eines Spiels planen
    about: das Ende eines Spiels zu planen
  5:
    name: Den Gewinnzug finden
    about: den Gewinnzug zu finden
  6:
    name: Die Kontrolle behalten
    about: die Kontrolle über ein Spiel zu behalten

kinds:
  finishes-box: Erkennen, ob eine Linie ein Kästchen schließt
  count-score: Zählen, wer wie viele Kästchen hat
  two-boxes: Die Linie finden, die zwei Kästchen auf einmal gewinnt
  safe-line: Eine Linie finden, die nichts verschenkt
  box-run: Zählen, wie viele Kästchen am Stück zu holen sind
  count-chains: Jeder Kette von Kästchen folgen und sie zählen
  open-chain: Wählen, welche Kette man verschenkt
  double-cross: Abwägen, wann man zwei Kästchen abgibt, um mehr zu gewinnen
  who-wins: Den Endstand ausrechnen, bevor das Spiel aus ist
  winning-line: Die Linie finden, die gegen jede Antwort gewinnt
  leave-four: Abwägen, wann man vier Kästchen eines Rings abgibt
  chain-or-loop: Wählen, ob man eine Kette oder einen Ring verschenkt
  control: Herausfinden, wer die erste lange Kette öffnen muss
  fork: Den Endstand ausrechnen, wo sich drei Ketten treffen
  losing-line: Eine Linie erkennen, die sicher aussieht, aber verliert

form:
  title: Eine Klasse anlegen
  summary: Jede Woche neue Rätsel auf der Stufe jedes Kindes, mit Punkten, Lösungen und Berichten an einem Ort.
  options:
    title:
      label: Name der Klasse
      empty: Zum Beispiel 4b
    max-level:
      label: Höchste Stufe
      help: Niemand steigt höher.
    move-after:
      label: Gute Wochen in Folge bis zum Aufstieg

problems:
  needs-roster:
    what: Eine Klasse braucht ihre Kinder.
    mend: Fügen Sie eine Namensliste hinzu.
  too-many:
    what: Eine Klasse hat höchstens {most} Kinder, Abgänge mitgezählt.
    mend: Legen Sie mehrere Klassen an.
  full:
    what: "Die Klasse ist voll: Sie fasst höchstens {weeks} Wochen oder {puzzles} Rätsel."
    mend: Legen Sie eine neue an. Diese lässt sich weiter bewerten und drucken.
  nobody:
    what: Alle haben die Klasse verlassen.
    mend: Fügen Sie zuerst ein Kind hinzu.
  no-week:
    what: Es gibt keine Woche {week}.
    mend: Die letzte ist Woche {count}.
  no-pupil:
    what: In der Klasse heißt niemand {name}.
    mend: Wählen Sie aus {names}.
  unclear-pupil:
    what: "{name} passt auf mehrere Kinder."
    mend: "Geben Sie an, welches: {names}."
  no-name:
    what: Der Name ist leer.
    mend: Geben Sie den Namen des Kindes ein.
  name-taken:
    what: In der Klasse gibt es schon {name}.
    mend: Für ein zweites Kind dieses Namens geben Sie {other} ein.
  has-left:
    what: "{name} hat die Klasse verlassen."
    mend: Fügen Sie den Namen wieder hinzu, um das Kind zurückzuholen.
  above-top:
    what: Stufe {level} liegt über der höchsten Stufe der Klasse, Stufe {top}.
    mend: Wählen Sie eine niedrigere, oder erhöhen Sie die höchste Stufe.
  held-at-top:
    what: "{name} beginnt auf der höchsten Stufe, {top}, obwohl die Liste eine höhere nennt."
  no-sheet:
    what: "{name} hat in Woche {week} kein Blatt."
    mend: Wählen Sie eine andere Woche.
  no-sheet-number:
    what: Es gibt kein Blatt {number}.
    mend: Die Blätter gehen von 1 bis {last}.
  odd-sheet:
    what: Blatt {number} der Woche {week} ist das zweite eines Kindes oder hat eine andere Zahl von Rätseln als die übrigen.
  impossible:
    what: "Das geht nicht für {name}: Das Blatt hat {count} Rätsel."
    mend: Geben Sie 0 bis {count} Punkte an, „fehlt“ oder die Nummern der falschen Rätsel, von 1 bis {count}.
  twice:
    what: "{name} kommt zweimal vor."
    mend: Geben Sie jedem Kind nur ein Ergebnis.
  disagree:
    what: Die Punkte von {name} passen nicht zu den Rätseln in der Spalte Wrong.
    mend: Berichtigen oder leeren Sie eine der beiden Zellen.
  lone-dash:
    what: "Bei {name} steht nur ein Strich in der Spalte Wrong. Das kann volle Punktzahl oder keine Bewertung bedeuten."
    mend: Tragen Sie 0 ein, wenn nichts falsch war, oder leeren Sie die Zelle.
  other-week:
    what: Diese Punkte gehören zu Woche {written}, nicht zu Woche {week}.
    mend: Wählen Sie jene Woche oder eine andere Datei.
  no-score-column:
    what: Keine Spalte heißt Score oder Wrong.
    mend: Füllen Sie die Punktetabelle der Woche aus, oder ergänzen Sie diese Überschrift.
  no-scores:
    what: Die Datei enthält keine Punkte.
    mend: Füllen Sie die Spalte Score aus, und speichern Sie sie.
