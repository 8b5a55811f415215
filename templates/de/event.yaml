table-signs: Tischschilder
fold: An der Strichlinie falten und aufstellen.
boxes-won:
  one: mit insgesamt {count} Kästchen
  other: mit insgesamt {count} Kästchen
badges: Namensschilder
badge-tables: Dein Tisch in jeder Runde
bracket: Turnierbaum
play-off: Stechen
last:
  2: Finale
  4: Halbfinale
  8: Viertelfinale
  16: Achtelfinale
  other: Runde der letzten {count}
winner: Sieg
bye: Freilos
absent: fehlt
knockout-rule: Mehr Kästchen gewinnt. Gleichstand? Hinten auf 4 × 4 Punkten entscheiden.
left: "{name} (ausgestiegen)"
teams: Teams
team-rule:
  one: "**Für ein Team** zählen die Punkte seines besten Mitglieds. Bei Gleichstand wird der Platz geteilt."
  other: "**Für ein Team** zählen die Punkte seiner besten {count} Mitglieder. Bei Gleichstand wird der Platz geteilt."
team-points:
  one: als Team, mit {count} Punkt
  other: als Team, mit {count} Punkten

stage:
  during: Tabelle während Runde {round} von {rounds}
  after: Tabelle nach Runde {round} von {rounds}
  final: Endstand
columns:
  rank: Platz
  points: Punkte
  opponents: Gegner
  boxes: Kästchen
  section: Gruppe
  team: Team
  left: Ausgestiegen
scoring: "**Punkte:** 2 für einen Sieg, 1 für ein Remis. Wer aussetzt oder kampflos gewinnt, bekommt den Sieg und die Hälfte der Kästchen ({count})."
ties:
  swiss: "**Punktgleich?** Zuerst zählen die Punkte aller, gegen die du gespielt hast (Gegner): Der schwerere Weg liegt vorn. Eine Runde ohne Spiel zählt mit deinen eigenen Punkten. Dann die Kästchen, dann der direkte Vergleich. Sonst wird der Platz geteilt."
  round-robin: "**Punktgleich?** Dann zählen die Kästchen. Sonst wird der Platz geteilt."
  knockout: "**Der Platz** richtet sich danach, wie weit du gekommen bist. Wer in derselben Runde ausscheidet, teilt ihn."
  final: "**Die vorderen Plätze** wurden im K.-o.-System ausgespielt. Dafür gibt es keine Punkte oder Kästchen."

results:
  title: Ergebnisse
  number: Nr.
  won: Sieg
  drawn: Remis
  lost: Niederlage
  free: Kampflos
  against: gg. {number}
  key: Jede Runde zeigt den Ausgang, die Kästchen und die Nummer des Gegenübers in dieser Tabelle.
  full-names: Diese Seite enthält die Namen der Teilnehmenden.
  short-names: Diese Seite enthält Vornamen und Initialen der Teilnehmenden.
  column: "{round}: {heading}"
  yes: ja

problems:
  finished:
    what: Das Turnier ist beendet.
    mend: Mit Rückgängig geht es weiter.
  awaited:
    what:
      one: In Runde {round} fehlt das Ergebnis von Tisch {tables}.
      other: In Runde {round} fehlen die Ergebnisse der Tische {tables}.
    mend: Tragen Sie jedes Ergebnis ein oder vermerken Sie, wer fehlt.
  last-round:
    what: Runde {round} ist die letzte, es folgt keine weitere.
    mend: Fügen Sie eine Runde hinzu, spielen Sie ein Finale oder beenden Sie das Turnier.
  too-few:
    what: Es sind weniger als zwei Personen übrig.
    mend: Fügen Sie jemanden hinzu oder beenden Sie das Turnier.
  too-many:
    what: Ein Turnier fasst höchstens {max} Personen.
    mend: Teilen Sie es in Gruppen.
  too-long:
    what: Bis {players} Personen alle gegeneinander gespielt haben, braucht es {rounds} Runden, höchstens {max} sind möglich.
    mend: Wählen Sie unter {--system} das Schweizer System oder setzen Sie {--rounds}.
  impossible:
    what: "Das Ergebnis an Tisch {table} ist unmöglich: Eine Begegnung hat {boxes} Kästchen."
    mend: Geben Sie ganze Zahlen von 0 bis {boxes} an, die zusammen {boxes} ergeben.
  no-name:
    what: Geben Sie den Namen ein.
  cleared:
    what:
      one: In Runde {round} wurde das Ergebnis von Tisch {tables} gelöscht.
      other: In Runde {round} wurden die Ergebnisse der Tische {tables} gelöscht.
    mend: Gehen Sie zu dieser Runde zurück und tragen Sie ein, was fehlt.
  decided:
    what: In der K.-o.-Runde ist keine Begegnung mehr offen.
    mend: Beenden Sie das Turnier.
  no-round:
    what: Runde {round} ist nicht gepaart.
    mend: Wählen Sie eine Runde von 1 bis {last}.
  no-table:
    what: In Runde {round} gibt es keinen Tisch {table}.
    mend: Wählen Sie einen Tisch von 1 bis {last}.
  no-match:
    what: "{name} hat in Runde {round} keine Begegnung."
    mend: Wählen Sie jemanden mit Tisch oder Freilos. Wer gegangen ist, wird abgemeldet.
  gone:
    what: "{name} ist schon abgemeldet."
    mend: Sie können die Person wieder anmelden.
  boxes-missing:
    what: Das Ergebnis an Tisch {table} ergibt {won}, eine Begegnung hat aber {boxes} Kästchen.
    mend: Zählen Sie nach oder vermerken Sie die Begegnung als abgebrochen, falls die Zeit um war.
  needs-winner:
    what: Eine K.-o.-Begegnung braucht einen Sieg, und an Tisch {table} steht es unentschieden.
    mend: Lassen Sie ein Entscheidungsspiel spielen und geben Sie an, ob {first} oder {second} gewonnen hat.
  no-decider:
    what: Tisch {table} braucht kein Entscheidungsspiel.
    mend: Geben Sie nur bei einer unentschiedenen K.-o.-Begegnung an, wer gewonnen hat.
  gone-on:
    what: Das würde ändern, wer in Runde {round} gewonnen hat, und Runde {next} ist schon danach gepaart.
    mend: Machen Sie alles bis vor Runde {next} rückgängig. Ein Ergebnis mit demselben Ausgang lässt sich weiter korrigieren.
  nothing-to-clear:
    what: Tisch {table} hat in Runde {round} kein Ergebnis.
    mend: Wählen Sie einen Tisch mit Ergebnis oder mit jemandem, der fehlt.
  not-absent:
    what: "{name} ist in Runde {round} nicht als fehlend vermerkt."
    mend: Wählen Sie jemanden, der fehlt, oder eine andere Runde.
  has-result:
    what: Tisch {table} hat schon ein Ergebnis.
    mend: Plätze lassen sich nur an Tischen ohne Ergebnis tauschen. Löschen Sie es zuerst.
  same-player:
    what: "{name} ist zweimal genannt."
    mend: Wählen Sie zwei verschiedene Personen.
  other-section:
    what: "{first} und {second} sind in verschiedenen Gruppen."
    mend: Wählen Sie zwei Personen aus derselben Gruppe.
  bracket-fixed:
    what: Der Turnierbaum legt fest, wer gegen wen spielt.
    mend: Nach seiner ersten Runde können nur die beiden an einem Tisch die Plätze tauschen.
  nobody-to-seat:
    what: Es gibt keine zwei Personen ohne Spiel, die zusammen spielen können.
    mend: Sie müssen aus einer Gruppe sein und dürfen sich noch nicht begegnet sein. In K.-o.-Runden geht es nicht.
  no-player:
    what: Niemand im Turnier heißt {name}.
    mend: Geben Sie einen ganzen Namen an, etwa {names}.
  unclear-player:
    what: "{name} passt auf {count} Personen."
    mend: Geben Sie einen ganzen Namen an, etwa {names}.
  name-taken:
    what: "{name} ist schon im Turnier."
    mend: Ergänzen Sie für eine zweite Person dieses Namens etwas, das beide unterscheidet, etwa {other}.
  same-name:
    what: "{name} heißt schon so."
    mend: Geben Sie den Namen so an, wie er geschrieben werden soll.
  listed-twice:
    what: "{name} steht zweimal in der Liste."
    mend: Geben Sie jeder Person einen eigenen Namen.
  bad-round:
    what: Runde {round} setzt nicht jede Person einmal, wie ihr System es verlangt.
    mend: Nehmen Sie eine andere Kopie der Datei.
  needs-section:
    what: Wer neu dazukommt, braucht eine Gruppe des Turniers.
    mend: Wählen Sie aus {sections}.
  no-sections:
    what: Dieses Turnier hat keine Gruppen.
    mend: Fügen Sie die Person ohne Gruppe hinzu.
  keeps-section:
    what: "{name} wurde schon in einer anderen Gruppe eingeteilt."
    mend: Holen Sie die Person in ihre Gruppe zurück, oder fügen Sie sie hier unter einem anderen Namen hinzu.
  no-teams:
    what: Dieses Turnier hat keine Teams.
    mend: Fügen Sie die Person ohne Team hinzu.
  blank-section:
    what: "{name} hat in der Liste keine Gruppe."
    mend: Tragen Sie für jede Person eine ein.
  lone-section:
    what: In der Gruppe {section} ist nur {name}.
    mend: Eine Gruppe braucht zwei Personen. Prüfen Sie die Schreibweise in der Liste oder wählen Sie eine andere Gruppe.
  team-size-alone:
    what: "{--team-size} braucht Teams."
    mend: Wählen Sie deren Spalte unter {--team-column} oder lassen Sie die Angabe weg.
  no-place:
    what: Im Turnierbaum ist kein Platz frei.
    mend: Wer neu dazukommt, kann nur in der ersten Runde des Turniers gegen jemanden mit Freilos spielen.
  check-in-over:
    what: Es wurde schon gespielt, Runde 1 lässt sich nicht neu auslosen.
    mend: Vermerken Sie, wer fehlt, und melden Sie diese Personen ab.
  rounds-range:
    what: Die Zahl der Runden kann nicht {rounds} sein.
    mend: Wählen Sie von {least}, so viele sind gepaart, bis {most}.
  knockout-rounds:
    what: Ein K.-o.-Turnier hat so viele Runden wie sein Turnierbaum.
    mend: Lassen Sie die Zahl der Runden, wie sie ist. Es lässt sich nach jeder vollständigen Runde beenden.
  has-knockout:
    what: Das Turnier hat schon eine K.-o.-Runde.
    mend: Spielen Sie sie zu Ende oder machen Sie alles bis davor rückgängig.
  final-size:
    what: Ein Finale spielen die besten 2, 4 oder 8.
    mend: Wählen Sie eine dieser Zahlen.
  no-tie:
    what: Kein erster Platz ist geteilt, also gibt es kein Stechen.
    mend: Spielen Sie ein Finale der Besten oder beenden Sie das Turnier.
  rematch:
    what:
      one: An Tisch {tables} spielen zwei, die sich schon begegnet sind.
      other: An den Tischen {tables} spielen je zwei, die sich schon begegnet sind.
  team-mates:
    what:
      one: An Tisch {tables} spielen zwei aus demselben Team.
      other: An den Tischen {tables} spielen je zwei aus demselben Team.
  ends-early:
    what: Das Turnier endet nach {round} von {rounds} Runden.
    mend: Mit Rückgängig geht es weiter.
  level-at-cut:
    what: Über den letzten Platz im Finale entschied die Auslosung, vor {names}.
    mend: Um das zu vermeiden, machen Sie es rückgängig und spielen Sie eine weitere Runde oder ein größeres Finale.
  holds-names:
    what: "{file} enthält die vollen Namen aller Teilnehmenden."
    mend: Vor dem Veröffentlichen kürzt {--short-names} sie auf Vorname und Initiale.
  no-bracket:
    what: Dieses Turnier hat keinen Turnierbaum.
    mend: Beginnen Sie zuerst ein Finale.
  needs-both:
    what: Die Begegnung an Tisch {table} ist abgebrochen und braucht daher die Kästchen von beiden.
    mend: Geben Sie beide Zahlen an.
  nobody-played:
    what: Noch niemand hat gespielt, daher gibt es keine Urkunden.
    mend: Tragen Sie zuerst die Ergebnisse ein.

form:
  title: Ein Turnier leiten
  summary: Runden paaren, Ergebnisse eintragen und Urkunden drucken.
  options:
    rounds:
      label: Runden
      empty: Genug
    system:
      label: Wer gegen wen
      choices:
        swiss: "Schweizer System: nach Punkten"
        round-robin: Alle gegen alle
        knockout: K.-o.-System
    section-column:
      label: Spalte der Gruppen, etwa Altersklassen
      empty: Keine Gruppen
    team-column:
      label: Spalte der Teams, etwa Schulen
      empty: Keine Teams
    list-section:
      label: Gruppe
    list-team:
      label: Team
    team-size:
      label: Gewertete Personen je Team
    roster:
      label: Teilnehmende
    count:
      label: Oder nummerierte Teilnehmende
    games:
      label: Spiele je Begegnung
    seed:
      label: Auslosung
      empty: Reihenfolge der Liste
    short-names:
      label: Nur Vornamen und Initialen
