# Faults in fonts and wording, as a form shows them.
problems:
  no-language:
    what: Für {language} gibt es keine Texte.
    mend: "Möglich sind: {known}. Oder fügen Sie die Sprache mit {--templates} hinzu."
  no-templates:
    what: "{folder} enthält keine Texte."
    mend: Jede Datei gehört in den Ordner ihrer Sprache, etwa de/card.yaml.
  other-language:
    what: "{--templates} enthält Texte in {languages}, aber {--lang} ist {language}."
    mend: Wählen Sie jene Sprache, um sie zu verwenden.
  retired:
    what: dotbox verwendet {count} der Texte in {--templates} nicht mehr, etwa {key}.
    mend: Übertragen Sie Ihre Worte in die neuen Texte, und löschen Sie diese.
  untranslated:
    what: In {language} fehlen {count} von {all} Texten oder sind noch englisch, etwa {key}.
    mend: Bis Sie sie übersetzen, steht dort Englisch.
  no-font:
    what: Keine Schrift enthält {letter} aus {text}.
    mend: Fügen Sie mit {--font} eine hinzu.
  write-in:
    what: Keine Schrift enthält {letters}, daher steht für {text} eine Schreiblinie.
    mend: Fügen Sie zum Drucken mit {--font} eine Schrift hinzu.
  unusable-font:
    what: Die Schrift {font} {why}.
    mend: Wählen Sie eine andere .ttf-, .otf- oder .ttc-Datei.
  restricted-font:
    what: "Die Schrift {font} wird übergangen: Sie {why}."
    mend: Fügen Sie eine andere hinzu.
  borrowed-font:
    what: Einige Zeichen stehen in {font} von diesem Computer.
    mend: Fügen Sie die Datei mit {--font} hinzu, um überall dieselben Seiten zu erhalten.
  not-a-language:
    what: "{text} ist kein Sprachcode."
    mend: Nehmen Sie etwa en, fr, de, es oder pt-BR.
  font-cff2: ist eine variable CFF2-Schrift, die ein PDF nicht aufnehmen kann
  font-not-outlines: ist eine Web- oder Farbschrift
  font-unreadable: lässt sich nicht lesen
  font-no-embedding: hat eine Lizenz, die das Einbetten verbietet
  font-bitmaps-only: hat eine Lizenz, die nur das Einbetten von Bitmaps erlaubt
  font-no-subsetting: hat eine Lizenz, die das teilweise Einbetten verbietet
  no-such-template:
    what: Eine solche Textdatei gibt es nicht.
    mend: "{suggestion}"
  in-no-language:
    what: Diese Datei gehört zu keiner Sprache.
    mend: Legen Sie sie in den Ordner ihrer Sprache, etwa de/card.yaml.
  not-a-language-folder:
    what: Das ist kein Sprachcode.
    mend: Nennen Sie den Ordner etwa en, nl oder pt-BR.
  holds-keys:
    what: Hier stehen Schlüssel und kein eigener Text.
    mend: "Setzen Sie diese darunter: {keys}."
  no-plurals:
    what: Dieser Text enthält keine Zahl und hat daher keine Pluralformen.
    mend: Geben Sie nur einen Text an.
  no-other:
    what: Pluralformen brauchen ein "other".
    mend: Ergänzen Sie es für alle Zahlen ohne eigene Form.
  no-such-form:
    what: Diese Pluralform gibt es in {language} nicht.
    mend: Nehmen Sie {forms} oder eine genaue Zahl wie 0.
  long-message:
    what: Ein Text darf höchstens {max} Zeichen haben.
    mend: Kürzen Sie ihn.
  no-placeholder:
    what: Den Platzhalter {name} gibt es hier nicht.
    mend: "{suggestion}"
  lone-brace:
    what: Eine geschweifte Klammer steht allein.
    mend: Schreiben Sie einen Platzhalter mit einem Paar, etwa {example}.
  lone-stars:
    what: Ein {stars} steht allein.
    mend: Setzen Sie {stars} vor und hinter die fetten Wörter.
