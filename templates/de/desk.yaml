start: Turnier starten
round: Runde {round} von {rounds}
how: Tragen Sie die Kästchen einer Person ein, von insgesamt {boxes}. Der Rest wird ergänzt.
absent: Fehlt
sits-out: "{name} setzt diese Runde aus."
awaited:
  0: Alle Ergebnisse liegen vor.
  one: Noch {count} Ergebnis offen
  other: Noch {count} Ergebnisse offen
next: Runde {round} paaren
finish: Turnier beenden
winner: "Erster Platz: {name}"
undo:
  round: "Rückgängig: Runde {round}"
  result: "Rückgängig: Ergebnis von Tisch {table}"
  absent: "Rückgängig: {name} fehlt"
  join: "Rückgängig: {name} steigt ein"
  leave: "Rückgängig: {name} steigt aus"
  finish: "Rückgängig: Turnier beenden"

players: Teilnehmende und Tabelle
newcomer: Name einer neuen Person
add: Hinzufügen
drop: Abmelden
back: Anmelden

wall: Großanzeige
find-table: Such deinen Namen und deinen Tisch.
points: Platz, Name und Punkte
no-event: Starten Sie ein Turnier, dann erscheint es hier.
untitled: Turnier mit {count}
