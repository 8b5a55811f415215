teacher: "Lehrkraft: {host}"
score: Punkte
slides: Folien
puzzle: Rätsel {number}
table:
  lines: "**b2-c2** ist die Linie von Punkt b2 zu Punkt c2: Buchstaben laufen nach rechts, Zahlen nach unten. Stehen mehrere Linien da, ist jede davon richtig."

moves:
  heading: "Nächste Woche"
  up: "{name}: steigt von Stufe {from} auf {to}"
  down: "{name}: geht von Stufe {from} zurück auf {to}"
  nobody: "Niemand wechselt die Stufe."
  start: "Nächste Woche beginnen"
  help: "Das trägt die neuen Stufen in die Liste ein, löscht die Punkte und erzeugt neue Rätsel."
  done: "Die Liste ist bereit für nächste Woche."

problems:
  seed: "Der Startwert ist {seed}. Damit lassen sich diese Blätter wieder erstellen."
  needs-seed: "Ein Nachdruck braucht den Startwert des ersten Drucks. Er steht unten auf jedem Blatt."
  no-sheet: "Für „{name}“ gibt es kein Blatt. Geben Sie einen Namen aus der Klassenliste oder eine Blattnummer an."
  no-type: "Die Rätselart „{name}“ gibt es nicht. Wählen Sie aus der Liste."
  mix-and-types: "Wählen Sie entweder ein Wiederholungsblatt oder eigene Rätselarten."
  types-for-all: "Alle bekommen die gewählten Rätselarten, unabhängig von ihrer Stufe."
  slides-need-same: "Die Folien zeigen nur einen Satz Rätsel. Geben Sie allen dieselben Rätsel oder erstellen Sie nur ein Blatt."
  ran-short: "Es gibt zu wenige verschiedene Rätsel, daher sind manche Blätter unausgewogen oder ähnlich. Wählen Sie ein größeres Gitter oder weniger Rätsel."
  too-wide:
    what: Die Rätsel sind zu breit für dieses Papier.
    mend: Wählen Sie ein kleineres Gitter, größeres Papier oder das Querformat.
  too-tall:
    what: Ein Rätsel passt mit seinem Text nicht auf dieses Papier.
    mend: Wählen Sie ein kleineres Gitter, größeres Papier oder das Hochformat.
  no-scores: "Die Liste enthält keine Punkte. Tragen Sie sie neben den Namen ein oder schalten Sie dies aus."
  scores-unused: "Die Liste enthält Punkte. Die Stufen können ihnen folgen."
  bad-score: "Die Punkte von {name} sind nicht lesbar. Geben Sie eine Zahl oder „fehlt“ ein oder lassen Sie das Feld leer."
  high-score: "{name} hat mehr als {outOf} Punkte. Korrigieren Sie die Punkte oder die Höchstzahl."
  bad-out-of: "Bei {name} muss unter „Von“ die Zahl der Rätsel stehen."
  bad-level: "Die Zeile von {name} ist nicht lesbar. Geben Sie eine Stufe von 1 bis 6 an."
  bad-language: "In der Sprache von {name} gibt es keine Blätter. Wählen Sie in der Liste eine andere."
  bad-large-print: "Geben Sie in der Liste an, ob {name} Großdruck braucht."
