problems:
  empty:
    what: Diese Datei ist leer.
    mend: Nennen Sie unter outputs, was entstehen soll.
  not-a-config:
    what: "Das ist keine Konfiguration: Sie hat keine Schlüssel."
    mend: Prüfen Sie, ob es die richtige Datei ist.
  indent-it: Rücken Sie ihn unter defaults oder unter einer Ausgabe ein.
  no-default:
    what: Dafür gibt es keine Vorgabe.
    mend: Geben Sie es bei jeder Ausgabe an.
  unknown-default:
    what: Kein Material hat diese Einstellung.
    mend: "{suggestion}"
  too-many:
    what: Es sind {count} Ausgaben, möglich sind höchstens {max}.
    mend: Teilen Sie die Konfiguration. Jede Kombination einer Matrix zählt als eine.
  newer:
    what: Diese Konfiguration hat Version {version}, dieses dotbox liest nur {known}.
    mend: Installieren Sie ein neueres dotbox.
  not-a-version:
    what: "{version} ist keine Version."
    mend: Schreiben Sie {known}.
  not-a-list:
    what: Das ist keine Liste.
    mend: Beginnen Sie jeden Eintrag mit "- ", etwa "- {example}".
  nothing-to-make:
    what: Es gibt nichts zu erstellen.
    mend: Nennen Sie mindestens eine Ausgabe.
  bare-output:
    what: Eine Ausgabe braucht Schlüssel.
    mend: 'Schreiben Sie etwa "- make: card", mit Leerzeichen nach dem Doppelpunkt.'
  no-make:
    what: Diese Ausgabe sagt nicht, was entstehen soll.
    mend: "Ergänzen Sie make mit einem dieser Namen: {names}."
  no-material:
    what: Ein Material {name} gibt es nicht.
    mend: "{suggestion}"
  same-option:
    what: Das ist dasselbe wie {key} in Zeile {line}.
    mend: Behalten Sie eines von beiden.
  no-keys:
    what: Hier stehen keine Schlüssel.
    mend: 'Rücken Sie darunter Schlüssel ein, etwa "paper: a4".'
  control-character:
    what: "{text} enthält ein Steuerzeichen."
    mend: Trennen Sie Ordner mit /.
  outside-matrix:
    what: Das steht auch in Zeile {line}, außerhalb der Matrix.
    mend: Behalten Sie eines von beiden.
  empty-list:
    what: Diese Liste ist leer.
    mend: Geben Sie mindestens einen Wert an, etwa [en, fr].
  no-matrix-key:
    what: Die Matrix hat keinen Schlüssel {name}.
    mend: "{suggestion}"
  not-a-name:
    what: "{value} kann {placeholder} in out nicht füllen."
    mend: Ein Wert in einem Pfad muss ein einfacher Name ohne Schrägstrich sein; sonst führen Sie jede Ausgabe einzeln auf.
  lacks-own-key:
    what: Diese Gruppe von Einstellungen nennt {key} nicht, obwohl sie ein Wert dafür ist.
    mend: Ergänzen Sie {key}.
  set-twice:
    what: Die Werte von {key} setzen das auch, in Zeile {line}.
    mend: Nur ein Schlüssel der Matrix darf es setzen.
  excludes-all:
    what: Das schließt jede Kombination aus.
    mend: Schließen Sie weniger aus, oder entfernen Sie die Ausgabe.
  excludes-nothing:
    what: Keine Kombination der Matrix hat diese Werte.
    mend: Schreiben Sie sie wie in der Matrix, oder entfernen Sie den Eintrag.
  no-matrix:
    what: Diese Ausgabe hat keine Matrix, aus der sich etwas ausschließen ließe.
    mend: Ergänzen Sie matrix, oder entfernen Sie dies.
  no-value:
    what: Eine Ausgabe hat keinen Wert für {placeholder}.
    mend: Geben Sie jeder Ausgabe, die es verwendet, ein {key}.
  names-in-index:
    what: Das entsteht aus einer Namensliste, und der Index würde Namen und Lösungen im Web zeigen.
    mend: 'Verschieben Sie es in eine Konfiguration ohne Index; dürfen es alle sehen, ergänzen Sie "publish: true".'
  bare-archive:
    what: Ein Archiv braucht out und files.
    mend: Schreiben Sie etwa "- {example}".
  not-a-zip:
    what: "{name} ist kein Name für ein Zip-Archiv."
    mend: Lassen Sie ihn auf .zip enden.
