pairings: Paarungen
match-sheets: Spielbögen
standings: Tabelle

player: Name
player-number: Person {number}
opponent: Spielt gegen
round: Runde
round-number: Runde {round}
match: Runde {round}, Tisch {table}
sits-out: Setzt diese Runde aus
find-table: Such deinen Namen und geh zum Tisch. Der Bogen sagt, wer beginnt.

result: "**Ergebnis der Begegnung**"
boxes: Kästchen
points: Punkte
match-rule: "Kästchen addieren. Wer mehr hat, bekommt 2 Punkte, bei Gleichstand je 1."

total: Summe
points-short: Pkt.
boxes-short: Käst.
place: Platz

scoring: "**Pro Runde:** Punkte (Sieg 2, Remis 1, sonst 0) und Kästchen eintragen."
bye: "**Aussetzen** zählt als Sieg, mit der Hälfte der Kästchen ({count})."
tie-break: "**Bei Gleichstand** zählen die Kästchen, danach wird der Platz geteilt."

problems:
  players:
    what: Ein Turnier braucht mindestens zwei Personen.
    mend: Geben Sie unter {--roster} eine Namensliste oder unter {--count} die Anzahl an.
  rounds:
    what: Bei {players} Personen haben nach Runde {rounds} alle gegeneinander gespielt.
    mend: Wählen Sie nicht mehr Runden.
  one-player:
    what: In der Liste steht eine Person, ein Turnier braucht zwei.
    mend: Fügen Sie weitere hinzu.

form:
  title: Ein Turnier auf Papier
  summary: Wer gegen wen spielt, ein Bogen je Begegnung und eine Tabelle.
  options:
    roster:
      label: Teilnehmende
    count:
      label: Oder nummerierte Teilnehmende
    rounds:
      label: Runden
      empty: Bis zu 5
    games:
      label: Spiele je Begegnung
    seed:
      label: Auslosung
      empty: Reihenfolge der Liste
