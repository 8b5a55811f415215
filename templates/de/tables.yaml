problems:
  other-kind:
    what: Das ist {kind}, keine Tabelle.
    mend: Speichern Sie die Datei als .xlsx, CSV oder reinen Text.
  kinds:
    pdf: eine PDF-Datei
    rich-text: eine RTF-Datei
    markup: eine Webseite oder eine XML-Datei
    json: eine JSON-Datei
    card: eine Visitenkarte oder ein Kalender
    script: ein Skript
  not-text:
    what: Das ist kein Text, oder es ist UTF-16 ohne Byte-Order-Mark.
    mend: Speichern Sie die Datei als .xlsx oder als „CSV UTF-8“.
  damaged:
    what: Das ist keine Arbeitsmappe, oder sie ist beschädigt oder hat ein Passwort.
    mend: Öffnen Sie sie in ihrem Programm, und speichern Sie sie ohne Passwort als .xlsx oder CSV.
  too-large:
    bytes:
      what: Die Datei ist größer als {max} MB.
      mend: Kopieren Sie nur die nötigen Zeilen und Spalten in eine neue Datei, oder teilen Sie sie auf.
    unpacked:
      what: Die Arbeitsmappe ist entpackt größer als {max} MB.
      mend: Kopieren Sie nur die nötigen Zeilen und Spalten in eine neue Datei, oder teilen Sie sie auf.
    cells:
      what: Die Arbeitsmappe erstreckt sich über mehr als {max} Zellen.
      mend: Kopieren Sie nur die nötigen Zeilen und Spalten in eine neue Datei, oder teilen Sie sie auf.
    columns:
      what: Eine Zeile hat mehr als {max} Spalten.
      mend: Kopieren Sie nur die nötigen Zeilen und Spalten in eine neue Datei, oder teilen Sie sie auf.
    rows:
      what: Die Tabelle hat mehr als {max} Zeilen.
      mend: Kopieren Sie nur die nötigen Zeilen und Spalten in eine neue Datei, oder teilen Sie sie auf.
  guessed:
    what: Die Datei ist nicht in Unicode. Sie wurde als {encoding} gelesen, das ergibt {example}.
    mend: Wenn diese Buchstaben falsch sind, wählen Sie eine andere Kodierung.
  garbled:
    what: Als {encoding} gelesen, wären manche Buchstaben falsch.
    mend: Wählen Sie eine andere Kodierung, oder speichern Sie die Datei als .xlsx oder als „CSV UTF-8“.
  no-encoding:
    what: Die Kodierung {encoding} gibt es nicht.
    mend: Versuchen Sie etwa utf-8 oder windows-1250.
  open-quote:
    what: Ein Anführungszeichen in Zeile {row} wird nicht geschlossen.
    mend: Schließen oder entfernen Sie es.
  no-sheet:
    what: Die Datei hat kein Tabellenblatt {sheet}.
    mend: "Wählen Sie eines von diesen: {names}."
  no-sheets:
    what: Die Datei hat kein Tabellenblatt {sheet}, denn sie ist keine Arbeitsmappe.
    mend: Leeren Sie diese Einstellung.
