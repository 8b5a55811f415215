problems:
  remove-it: Bitte entfernen.
  no-such-key:
    what: Diesen Schlüssel gibt es nicht.
    mend: "{suggestion}"
  not-text:
    what: Das ist kein Text.
    mend: Geben Sie einen Wert an, in "Anführungszeichen", wenn er mit einem Sonderzeichen beginnt.
  not-a-text-file:
    what: Das ist keine Textdatei.
    mend: Speichern Sie sie als UTF-8.
  foreign-line:
    what: Eine Zeile mit {sign} ist weder YAML noch JSON.
    mend: "Entfernen Sie sie; in YAML beginnt ein Kommentar mit #."
  invalid:
    what: Das ist kein gültiges YAML oder JSON.
    mend: "{remedy}"
  use-quotes: Setzen Sie Text in "Anführungszeichen", der einen Doppelpunkt enthält oder mit * oder einer Klammer beginnt.
  use-spaces: Rücken Sie mit Leerzeichen ein.
  line-up: Richten Sie zusammengehörige Schlüssel gleich aus, und schließen Sie jede Klammer.
  missing-sign: Suchen Sie hier und knapp darüber, ob ein Anführungszeichen, eine Klammer, ein Komma oder ein Doppelpunkt fehlt.
  one-document: Behalten Sie ein Dokument, und entfernen Sie die Zeile ---.
  double-backslash: Schreiben Sie den Backslash doppelt, oder nehmen Sie 'einfache Anführungszeichen'.
  check-the-file: Prüfen Sie, ob es die richtige Datei ist.
  aliases-too-large:
    what: Ihre Aliasse ergeben ausgeschrieben zu viel.
    mend: Schachteln Sie weniger *Aliasse.
  colour-as-comment:
    what: "In YAML beginnt mit # ein Kommentar."
    mend: Setzen Sie die Farbe in "Anführungszeichen".
  no-anchor:
    what: Ein Wert mit * am Anfang braucht darüber einen &Anker.
    mend: Ist es Text, setzen Sie ihn in "Anführungszeichen".
  key-not-text:
    what: Ein Schlüssel muss einfacher Text sein.
    mend: Setzen Sie Text mit einem Sonderzeichen am Anfang in "Anführungszeichen".
  key-twice:
    what: Dieser Schlüssel steht auch in Zeile {line}.
    mend: Behalten Sie einen von beiden.
  bare-key:
    what: Das wird als Schlüssel ohne Wert gelesen.
    mend: Geben Sie nach einem Doppelpunkt einen Wert an; Text mit Komma oder Klammern gehört ganz in "Anführungszeichen".
  bad-merge:
    what: Nur eine Gruppe von Schlüsseln lässt sich übernehmen.
    mend: Geben Sie den *Alias einer solchen an.
