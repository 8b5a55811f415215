start: Turnier starten
round: Runde {round} von {rounds}
absent: Fehlt
awaited:
  0: Alle Ergebnisse liegen vor.
  one: Noch {count} Ergebnis offen
  other: Noch {count} Ergebnisse offen
next: Runde {round} paaren
finish: Turnier beenden
winner: "Erster Platz: {name}"
undo:
  check-in: "Rückgängig: Einlass"
  final: "Rückgängig: Finale"
  play-off: "Rückgängig: Stechen"
  clear: "Rückgängig: Tisch {table} leeren"
  present: "Rückgängig: {name} ist da"
  swap: "Rückgängig: Tausch von {name}"
  seat: "Rückgängig: zusammen spielen lassen"
  rename: "Rückgängig: {name} umbenennen"
  rounds: "Rückgängig: Zahl der Runden"
  round: "Rückgängig: Runde {round}"
  result: "Rückgängig: Ergebnis von Tisch {table}"
  absent: "Rückgängig: {name} fehlt"
  join: "Rückgängig: {name} steigt ein"
  leave: "Rückgängig: {name} steigt aus"
  finish: "Rückgängig: Turnier beenden"

newcomer: Name einer neuen Person
add: Hinzufügen
drop: Abmelden
back: Anmelden

wall: Großanzeige
find-table: Such deinen Namen und deinen Tisch.
points: Platz, Name und Punkte
no-event: Starten Sie ein Turnier, dann erscheint es hier.
untitled: Turnier mit {count}

how: Tragen Sie die Kästchen beider Personen ein, von insgesamt {boxes}, jeweils mit Enter. Die zweite Zahl ist schon vorgegeben. Wählen Sie einen Namen, um ihn zu ändern, umzusetzen oder abzumelden.
go-to: Zu Tisch
boxes-of: Kästchen von {name}
enter: Eintragen
enter-unfinished: Die Zeit war um
is-unfinished: Wegen der Zeit abgebrochen
won-decider: "{name} gewinnt die Entscheidung"
discard: Verwerfen
drop-no-show: Kommt nicht mehr? {name} abmelden
no-table: Ohne Tisch
waits: Wartet
no-game: "Ohne Spiel: {names}."
seat: Zusammen spielen lassen
seat-pair: "{first} gegen {second} spielen lassen"
correcting: Sie korrigieren Runde {round}.
back-to: Zurück zu Runde {round}
print-round: Runde {round} drucken
print-certificates: Urkunden drucken
ending: Runden und Finale
rounds:
  one: Insgesamt {count} Runde
  other: Insgesamt {count} Runden
final: Finale der besten {top}
finish-now: Nach dieser Runde beenden
shared-first: "Der erste Platz ist geteilt: {names}."
play-off: Stechen spielen

name: Name
rename: Ändern
swap-with: Platz tauschen mit
swap: Tauschen
close: Schließen
plays-now: "{name} spielt sofort, an Tisch {table}."
plays-next: "{name} spielt ab der nächsten Runde."
away: Beim Einlass nicht da
check-in: Einlass
check-in-help: Haken Sie ab, wer da ist. Bis zum ersten Ergebnis lässt sich Runde 1 neu auslosen.
untick-all: Alle Haken entfernen
unticked: Alle Haken sind entfernt.
draw:
  one: Runde 1 für {count} Person auslosen
  other: Runde 1 für {count} Personen auslosen

piece: Was drucken
results-files: "Ergebnisse: Webseite und Tabelle"
short-names: Nur Vornamen und Initialen
full-names: Beide Dateien enthalten die vollen Namen.

hold: Anhalten
full-screen: Vollbild

tabs:
  name: Das Turnier
  results: Ergebnisse
  players: Teilnehmende
  paper: Drucken

clock:
  name: Verbleibende Zeit der Runde
  run: Uhr laufen lassen
  length: Dauer einer Runde
  minutes: "{count} Min."
  reset: Zurücksetzen
  was-reset: Die Uhr ist zurückgesetzt.
  over: Ende
problems:
  unentered:
    what: Die Eingabe an Tisch {table} in Runde {round} ist nicht eingetragen.
    mend: Korrigieren oder verwerfen Sie sie.
