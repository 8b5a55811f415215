start: Klasse anlegen
untitled: Klasse mit {count} Namen
tabs:
  name: Diese Klasse
  print: Drucken
  mark: Korrigieren
  next: Nächste Woche
  pupils: Namen
  reports: Berichte
  settings: Einstellungen
week: Woche
this-week: Woche {week}, aktuell
earlier-week: Woche {week}, früher
to-this-week: Zur aktuellen Woche
level: Stufe {level}
sheet: Blatt {number} · Stufe {level}
sheets-for: Blätter für
everyone: Alle
lost-sheet: Für ein verlorenes Blatt wählen Sie den Namen. Die Rätsel bleiben dieselben.
no-sheet: "Diese Woche noch ohne Blatt: {names}"
deal-late:
  one: Das Blatt erstellen
  other: Die Blätter erstellen
mark-week: Woche {week} korrigieren
marked: "{marked} von {all} korrigiert"
how-to-tap: Tippen Sie die falschen Rätsel an, oder ✓, wenn alle richtig sind.
how-to-type: "Oder geben Sie die Punkte ein und drücken Enter. „a“ heißt abwesend, und „x 2 5“ heißt: Rätsel 2 und 5 falsch."
all-right: Alles richtig
wrong: Rätsel {number} falsch
absent: Fehlte
workbook: Oder füllen Sie die Punktetabelle dieser Woche aus. Sie liegt unter Drucken bei den Blättern.
read-marks: Punktetabelle einlesen
marks-read:
  one: "{count} Ergebnis wurde gelesen."
  other: "{count} Ergebnisse wurden gelesen."
going-up: "Steigen auf: {names}"
going-down: "Steigen ab: {names}"
nobody: niemand
unmarked:
  one: "{count} Blatt ist nicht korrigiert und ändert keine Stufe."
  other: "{count} Blätter sind nicht korrigiert und ändern keine Stufe."
rule:
  one: Eine Woche mit mindestens fünf Sechsteln führt nach oben, eine mit höchstens einem Drittel nach unten. Sie können unten eine andere Stufe wählen.
  other: "{count} Wochen in Folge mit mindestens fünf Sechsteln führen nach oben, eine mit höchstens einem Drittel nach unten. Sie können unten eine andere Stufe wählen."
next-level: "Stufe der nächsten Woche: {name}"
deal: Woche {week} beginnen
newcomer: Neuer Name
newcomer-level: Stufe für den neuen Namen
add: Hinzufügen
own-language: Sprache der Klasse
has-left: Ausgetreten
reports: Die Punkteliste zeigt alle Namen nach Wochen, und welche Rätselarten der Klasse schwerfallen. Die Berichte haben für jedes Kind eine Seite zum Mitgeben.
settings: Die Rätsel schon begonnener Wochen bleiben, wie sie sind.
apply: Übernehmen
use-names: Oder die Namen einer Klasse übernehmen
kept-list: Ihre gespeicherte Liste braucht einen Blick, bevor sie zur Klasse wird
change:
  week: "Zuletzt: neue Woche"
  late: "Zuletzt: Blätter für Neue"
  score: "Zuletzt: Punkte für {name}"
  scores: "Zuletzt: {count} Ergebnisse"
  join: "Zuletzt: {name} aufgenommen"
  leave: "Zuletzt: {name} ausgetreten"
  rename: "Zuletzt: {name} umbenannt"
  set: "Zuletzt: Einstellung für {name}"
  settings: "Zuletzt: Einstellungen der Klasse"
