needs-script: Das Studio braucht JavaScript. Schalten Sie es ein, oder öffnen Sie diese Datei in einem anderen Browser.
language: Sprache
all: Startseite
undo: Rückgängig
dismiss: Schließen
home:
  heading: Käsekästchen, fertig zum Drucken
  lead: Auswählen, die echten Seiten ansehen, drucken. Zum Spielen genügen Papier und Stifte.
  singles: Einzelne Vorlagen
  private: Nichts verlässt dieses Gerät
  private-text: Das Studio ist eine einzige Datei und läuft ohne Verbindung. Es merkt sich hier Ihre Einstellungen. Namen bleiben nach dem Schließen nur in einer Klasse oder einem Turnier, das Sie beginnen.
  forget: Alles vergessen
  own: Ihre Klassen und Turniere
  tasks: Etwas Neues beginnen
  forget-anyway: Trotzdem vergessen
form:
  more: Mehr Einstellungen
  reset: Einstellungen zurücksetzen
  more-warnings:
    one: Und {count} weiterer Hinweis.
    other: Und {count} weitere Hinweise.
  less: "Weniger: {label}"
  greater: "Mehr: {label}"
  shuffle: Neu mischen
  across: Punkte quer
  down: hoch
  minutes-short: Min.
  part-minutes: "Minuten: {name}"
  earlier: "Früher: {name}"
  later: "Später: {name}"
  choose-file: Datei wählen
  choose-folder: Ordner wählen
  remove: Entfernen
  own: Meine Einstellungen zeigen
  as-printed: Wie zuletzt gedruckt
  from-sheet: Ein gedrucktes Blatt neu erstellen
  new-puzzles: Neue Rätsel
font:
  add: Schriftdatei hinzufügen
  local: Schrift von diesem Gerät nutzen
  borrowed: Auf einem anderen Gerät fehlt diese Schrift vielleicht. Für überall dieselbe Datei fügen Sie die Schriftdatei auch dort hinzu.
  refused: Der Browser hat seine Schriften nicht genannt. Fügen Sie stattdessen eine Schriftdatei hinzu.
preview:
  name: Vorschau
  waiting: Die Seiten werden gesetzt …
  none: Die Seiten erscheinen hier, sobald die Einstellung stimmt.
  alt: "Seite {page}: {name}"
  files: Dateien
  previous: Vorige Seite
  next: Nächste Seite
  zoom: Vergrößern
  marks: Punktetabelle
  spreadsheet: Als Tabelle
  workbook: Das ist eine Tabelle. Laden Sie sie herunter, und öffnen Sie sie in einer Tabellenkalkulation.
actions:
  print: Drucken
  download: Herunterladen
  download-all: Alle als ZIP
  working: Die Dateien werden erstellt
  cancel: Abbrechen
  mend: Eine Einstellung stimmt nicht
command:
  heading: Für die Kommandozeile
  text: Dieser Befehl erzeugt dieselben Dateien.
  copy: Kopieren
  copied: Kopiert
  save: "{name} speichern"
  open: "{name} öffnen"
  which:
    0: Diese Datei enthält nichts, was das Studio erstellt.
    other: "Diese Datei enthält {count} Vorlagen. Öffnen Sie eine:"
list:
  add: Namen hinzufügen
  ways: Aus einer Datei, eingefügt oder getippt
  people:
    one: "{count} Name"
    other: "{count} Namen"
  left-out-count:
    one: "{count} Zeile ausgelassen"
    other: "{count} Zeilen ausgelassen"
  drop: Excel-, CSV- oder Textdatei hier ablegen
  private: Sie wird auf diesem Gerät gelesen und nirgendwohin gesendet.
  type: Oder einfügen oder tippen, ein Name pro Zeile
  typed-name: die Liste
  read: Diese Namen lesen
  another: Andere Liste verwenden
  sheet: Tabellenblatt
  encoding: Falsche Umlaute? Andere Kodierung
  columns: Spalten
  columns-help: Die farbigen Spalten wurden übernommen. Stimmt eine nicht, drücken Sie über der richtigen auf einen Knopf.
  name: Name
  family-name: "+ Nachname"
  level: Stufe
  include: Übernehmen
  cell: "{heading}, Zeile {number}"
  newcomer: Namen hinzufügen
  show-more: Mehr anzeigen
  not-kept: Diese Namen bleiben, bis dieser Tab geschlossen wird.
  clear: Liste entfernen
  use:
    one: Diesen Namen verwenden
    other: Diese {count} Namen verwenden
problems:
  address:
    what: Diese Adresse nennt nichts, was das Studio erstellt.
    mend: Wählen Sie unten.
  strays:
    what: "Diese Einstellungen gibt es hier nicht, sie bleiben unbenutzt: {list}."
  long-print:
    what: Das sind mehr als {max} Seiten.
    mend: Laden Sie die Datei herunter, und drucken Sie sie aus einem PDF-Programm.
  unknown:
    what: Das lässt sich so nicht verwenden.
  bug:
    what: Das Studio hat das nicht geschafft.
    mend: "Ihre Einstellungen bleiben erhalten: Versuchen Sie andere, oder laden Sie die Seite neu."
  from-link:
    what: Diese Einstellungen stammen aus einem Link oder Lesezeichen. Ihre eigenen bleiben erhalten.
  other-list:
    what:
      one: Das zuletzt gedruckte Blatt galt einer anderen Liste mit einem Namen.
      other: Die zuletzt gedruckten Blätter galten einer anderen Liste mit {count} Namen.
    mend: Geben Sie für die Lösungen wieder jene Liste an.
  bad-level:
    what: Die Stufe ist keine ganze Zahl von 1 bis {max}.
  changed:
    what: Das wurde gerade in einem anderen Tab geändert.
    mend: Sehen Sie nach, und wiederholen Sie den Schritt bei Bedarf.
  gone:
    what: Das wurde entfernt oder liegt in einem anderen Browser.
    mend: Holen Sie es auf der Startseite zurück, oder öffnen Sie dort die Datei.
  not-stored:
    what: Der Speicher dieses Browsers ist voll oder gesperrt.
    mend: Speichern Sie {name}, bevor Sie den Tab schließen.
  unsaved:
    what:
      one: Eine Klasse oder ein Turnier ist nicht als Datei gespeichert und wäre nach dem Schließen des Tabs verloren.
      other: "{count} Klassen und Turniere sind nicht als Datei gespeichert und wären nach dem Schließen des Tabs verloren."
  without:
    what: Die Seiten entstehen ohne {name}, denn dieser Browser hat die Datei nicht.
    mend: Wählen Sie sie hier.
old-browser: Dieser Browser ist zu alt für das Studio. Es braucht mindestens Chrome oder Edge {chrome}, Firefox {firefox} oder Safari {safari}.
label: „{label}“
at: "{place}: {problem}"
removed:
  heading: Früheren Schritt rückgängig machen
  everything: Alles ist vergessen.
  settings: Die Einstellungen sind zurückgesetzt.
  by-config: Das sind die Einstellungen der Datei.
  by-link: Die Einstellungen des Links sind jetzt Ihre.
  by-printed: Die Seiten sind wie zuletzt gedruckt.
  puzzles: Die Seiten sind neu gemischt.
  file: Die Datei ist entfernt.
  list: Die Liste ist entfernt.
  by-list: Die Liste ist ersetzt.
  by-paste: Mehrere Zeilen sind eingefügt.
  displaced: Das Rückgängigmachen hat Neueres ersetzt.
  record: Entfernt.
  erased: Von diesem Gerät gelöscht.
  begun: Die Namen stehen jetzt in einer neuen Klasse.
record:
  will-keep: Nach dem Start bleibt alles mit den Namen in diesem Browser. Sie können es als Datei speichern und entfernen.
  kept: Alles bleibt mit den Namen in diesem Browser. Eine Datei übersteht auch das Leeren des Browsers und öffnet sich auf jedem Gerät.
  never-saved: Noch nicht als Datei gespeichert.
  saved: "Als Datei gespeichert: {time}"
  changed-since: Geändert seit der Datei vom {time}
  changed: "Letzte Änderung: {time}"
  unreadable: Nicht lesbar
  remove: Aus diesem Browser entfernen
  removed: Entfernt, aber noch auf diesem Gerät ({count})
  bring-back: Zurückholen
  erase: Endgültig löschen
redo: Wiederholen
