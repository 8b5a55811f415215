teacher: "Lehrkraft: {host}"
score: Punkte
slides: Folien
puzzle: Rätsel {number}
table:
  pictures: Richtig ist die dicke Linie. Sind mehrere dick, zählt jede davon.

problems:
  seed:
    what: Der Startwert ist {seed}.
    mend: Damit lassen sich diese Blätter wieder erstellen.
  needs-seed:
    what: Ein Nachdruck braucht den Startwert des ersten Drucks.
    mend: Er steht unten auf jedem Blatt.
  no-sheet:
    what: Für {name} gibt es kein Blatt.
    mend: "{suggestion}"
  no-type:
    what: Die Rätselart {name} gibt es nicht.
    mend: "{suggestion}"
  mix-and-types:
    what: "{--mix} und {--types} bestimmen beide die Rätselarten."
    mend: Lassen Sie eines davon weg.
  types-for-all:
    what: Alle bekommen die gewählten Rätselarten, unabhängig von ihrer Stufe.
  slides-need-same:
    what: Die Folien zeigen nur einen Satz Rätsel, und diese {sheets} Blätter sind alle verschieden.
    mend: Geben Sie allen dieselben Rätsel oder erstellen Sie nur ein Blatt.
  ran-short:
    what: Die Rätsel wurden knapp, daher sind Arten oder Antworten auf manchen Blättern ungleich verteilt.
    mend: Wählen Sie ein größeres Feld oder weniger Rätsel.
  too-wide:
    what: Die Rätsel sind zu breit für dieses Papier.
    mend: Wählen Sie ein kleineres Gitter, größeres Papier oder das Querformat.
  too-tall:
    what: Ein Rätsel passt mit seinem Text nicht auf dieses Papier.
    mend: Wählen Sie ein kleineres Gitter, größeres Papier oder das Hochformat.
  no-scores:
    what: Die Spalte für die Punkte ist leer.
    mend: Füllen Sie sie aus und speichern Sie die Datei.
  scores-unused:
    what: Die Liste enthält Punkte.
    mend: Mit {--adapt} folgen ihnen die Stufen.
  no-room-for:
    what: Das Blatt für {name} lässt sich nicht erstellen. {cause}
    mend: Nehmen Sie größeres Papier.
  repeats:
    what: Dieses Feld ergab nur {found} verschiedene Rätsel für {places} Plätze, daher wiederholen sie sich.
    mend: Wählen Sie ein größeres Feld.
  no-score-column:
    what: Die Liste hat keine Spalte „Score“, der die Stufen folgen könnten.
    mend: Fügen Sie eine hinzu oder schalten Sie {--adapt} aus.
  nobody-moves:
    what: Niemand wechselt die Stufe.
  moves-up:
    what: "{name} (Blatt {number}) hat {score} von {outOf} und steigt von Stufe {from} auf {to}."
  moves-down:
    what: "{name} (Blatt {number}) hat {score} von {outOf} und geht von Stufe {from} zurück auf {to}."
  no-sheet-number:
    what: Es gibt kein Blatt {name}.
    mend: Die Blätter gehen von 1 bis {last}.
  bad-score:
    what: Die Punkte von {name}, {cell}, sind nicht lesbar.
    mend: Geben Sie die Zahl der richtigen Antworten oder „fehlt“ ein oder lassen Sie das Feld leer.
  date-score:
    what: Die Punkte von {name}, {cell}, sind ein Datum, das aus verschiedenen Eingaben entstanden sein kann.
    mend: Geben Sie nur die Zahl der richtigen Antworten neu ein.
  bare-share:
    what: Die Punkte von {name}, {cell}, sind vielleicht Prozent; aus einer .xls-Datei ist das nicht zu erkennen.
    mend: Speichern Sie die Datei als .xlsx.
  high-score:
    what: Die Punkte von {name}, {cell}, sind mehr als {outOf}.
    mend: Korrigieren Sie die Punkte oder die Höchstzahl.
  bad-out-of:
    what: Bei {name} steht unter „Von“ {cell} und keine Zahl über 0.
    mend: Geben Sie die Zahl der Rätsel an.
  bad-language:
    what: In der Sprache von {name}, {cell}, gibt es keine Blätter.
    mend: Wählen Sie aus {known} oder lassen Sie das Feld leer.
  home-language:
    what: In der Sprache von {name}, {cell}, gibt es keine Blätter; das Blatt ist in der Sprache der Klasse.
    mend: Die Sprachen sind {known}.
  bad-large-print:
    what: Bei {name} steht unter „Großdruck“ {cell}, also weder ja noch nein.
    mend: Schreiben Sie ja oder lassen Sie das Feld leer.
  share-score:
    what: Die Punkte von {name}, {cell}, sind vielleicht Prozent ohne das Zeichen.
    mend: Schreiben Sie die Werte mit % oder als Zahl der richtigen Antworten.
