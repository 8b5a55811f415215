problems:
  taken:
    what: "{summary}"
  summary:
    one: "{count} Person, {first}: {names}{levels}{sheet}."
    other: "{count} Personen, von {first} bis {last}: {names}{levels}{sheet}."
  names-from:
    one: Namen aus Spalte {last}
    other: Namen aus den Spalten {others} und {last}
  levels-from: ", Stufen aus Spalte {column}"
  on-sheet: ", auf dem Tabellenblatt {sheet}"
  empty:
    what: Die Liste ist leer.
    mend: Schreiben Sie in jede Zeile einen Namen.
  too-many:
    what: Die Liste hat mehr als {max} Personen.
    mend: Teilen Sie sie auf.
  two-separators:
    what: "Die Zellen sind durch Kommas und durch Semikolons getrennt: Ein Tabellenprogramm hat jede ganze Zeile in die erste Spalte gesetzt."
    mend: Teilen Sie diese Spalte mit Daten > Text in Spalten, setzen Sie Ihre Eingaben unter ihre Überschrift, und speichern Sie als .xlsx.
  unclear-sheets:
    what: Die Tabellenblätter {first} und {second} enthalten beide eine Liste, und eine .xls-Datei verrät nicht, ob eines ausgeblendet ist.
    mend: Wählen Sie das Tabellenblatt.
  no-column:
    what: Die Liste hat keine Spalte {column}.
    mend: Wählen Sie eine von A bis {last}.
  same-heading:
    what: Mehrere Spalten heißen {column}.
    mend: Wählen Sie eine über ihren Buchstaben.
  name-columns:
    what: "{column} nennt nicht eine bis {max} verschiedene Spalten."
    mend: Wählen Sie eine Spalte mit ganzen Namen oder die Spalten der Namensteile, den Vornamen zuerst.
  unclear-names:
    what: Die Namen könnten in Spalte {first}, in Spalte {second} oder in beiden stehen.
    mend: Wählen Sie aus, wo.
  unclear-levels:
    what: Die Stufen könnten in Spalte {first} oder {second} stehen.
    mend: Wählen Sie eine oder keine.
  no-names:
    what: Es wurde keine Spalte mit Namen gefunden.
    mend: Wählen Sie sie aus, oder überschreiben Sie sie mit „Name“.
  figures:
    what: Die Namen enthalten Ziffern, wie in Zeile {row}. Vielleicht ist es eine Tabelle, deren Zellen nur ein Leerzeichen trennt.
    mend: Trennen Sie die Zellen durch Kommas oder Tabulatoren, oder bestätigen Sie die Namensspalte.
  logins:
    what: Diese Namen sehen wie Benutzernamen aus.
    mend: Wählen Sie eine andere Spalte, oder bestätigen Sie diese.
  may-be-title:
    what: "{name} in Zeile {row} wird als Person gelesen, ist aber vielleicht ein Titel."
    mend: Eine Zeile „Name“ direkt über der ersten Person klärt das.
  header-only:
    what: Unter den Überschriften in Zeile {row} steht niemand.
    mend: Schreiben Sie in jede Zeile eine Person.
  nobody:
    what: "Alle Zeilen wurden ausgelassen (Zeile {row}: {reason})."
    mend: Holen Sie welche zurück, oder wählen Sie eine andere Spalte.
  long-name:
    what: Der Name in Zeile {row} hat mehr als {max} Zeichen.
    mend: Kürzen Sie ihn.
  bad-name:
    what: Der Name in Zeile {row} fehlt oder enthält ein nicht druckbares Zeichen.
    mend: Geben Sie ihn neu ein.
  cut-number:
    what: Zeile {row} hat mehr Zellen als die Kopfzeile. Vielleicht hat ein Komma eine Zahl zerteilt.
    mend: Setzen Sie diese Zelle in Anführungszeichen, oder geben Sie der letzten Spalte eine Überschrift.
  cut-name:
    what: Der Name in Zeile {row} wurde vielleicht zerteilt.
    mend: Setzen Sie ihn in Anführungszeichen, oder wählen Sie die Namensspalte.
  bad-level:
    what: Die Stufe{shown} in Zeile {row} ist keine ganze Zahl von 1 bis {max}.
    mend: Korrigieren Sie sie, oder wählen Sie eine andere Spalte.
  named-levels:
    what: "Die Liste nennt ihre Stufen mit Namen: {names}."
    mend: Geben Sie an, welche Stufe jeweils gemeint ist.
  unknown-level:
    what: Die Stufe {name} in Zeile {row} ist nicht zugeordnet.
    mend: Ordnen Sie sie zu, oder korrigieren Sie die Zeile.
  level-meanings:
    what: "{item} gibt einem Namen nicht genau eine Stufe."
    mend: Geben Sie jedem Namen eine Stufe von 1 bis {max}, etwa Basis=1, Standard=2.
  needs-roster:
    what: Diese Einstellung braucht eine Namensliste.
    mend: Fügen Sie eine hinzu, oder leeren Sie die Einstellung.
  count-too:
    what: Die Liste sagt schon, wie viele Personen es sind.
    mend: Löschen Sie diese Zahl.
  left-out:
    what: "Zeile {row} wird ausgelassen: {reason}."
  more-left-out:
    what:
      one: "{count} weitere Zeile wird ausgelassen."
      other: "{count} weitere Zeilen werden ausgelassen."
  other-sheet: das ganze Tabellenblatt {sheet}
  hidden-sheet: das ganze ausgeblendete Tabellenblatt {sheet}
  reasons:
    above-header: Sie steht über den Überschriften
    header: Sie gilt als Überschrift
    header-again: Sie wiederholt die Überschriften
    other-table: Sie gehört zu einer anderen Tabelle
    table-beside: Sie beginnt auch eine zweite Tabelle, die nicht gelesen wird
    no-name: Sie enthält keinen Namen
    number: Statt eines Namens steht dort eine Zahl oder ein Strich
    address: Statt eines Namens steht dort eine Adresse
    nobody: Sie ist ein Freilos oder ein leerer Platz
    note: Sie sieht aus wie ein Titel oder eine Notiz
    summary: Sie enthält Summen, Punkte oder Termine
    test-pupil: Das ist der Testschüler eines Notenbuchs
    adult: Das ist eine Lehrkraft oder ein Elternteil
    gone: Diese Person hat abgesagt oder nicht zugesagt
