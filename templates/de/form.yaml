options:
  title:
    label: Titel
    empty: Name der Veranstaltung oder Klasse
  host:
    label: Leitung
  date:
    label: Datum
  logo:
    label: Logo
    help: Ein PNG- oder JPEG-Bild.
  link:
    label: Webadresse
    help: Wird mit QR-Code gedruckt.
  accent:
    label: Farbe der Überschriften
  paper:
    label: Papier
    custom: Andere Größe, etwa 148x210mm
    choices:
      a4: A4
      letter: US Letter
      legal: US Legal
      tabloid: Tabloid
      a6: A6
      a5: A5
      a3: A3
      a2: A2
      a1: A1
      a0: A0
      b5: B5
      b4: B4
  landscape:
    label: Querformat
  large-print:
    label: Großdruck
  colour:
    label: Farbe
  lang:
    label: Sprache der Seiten
    custom: Eine andere aus eigenen Texten, etwa nl
    choices:
      en: English
      en-US: English (US)
      fr: Français
      de: Deutsch
      es: Español
  templates:
    label: Eigene Texte
    help: Ein Ordner mit dotbox-Textvorlagen.
  font:
    label: Schriften
    help: Für Namen in chinesischer, japanischer, koreanischer und anderer Schrift, die dotbox fehlt.
  up:
    label: Seiten pro Blattseite
    choices:
      1: 1
      2: 2, zum Halbieren
      4: 4, zum Vierteln
  combine:
    label: Alles in einem PDF
    help: In der Reihenfolge des Austeilens, für beidseitigen Druck.
  format:
    label: Dateityp
    choices:
      pdf: PDF, zum Drucken
      svg: SVG, eine Grafik je Seite
      png: PNG, ein Bild je Seite
  dpi:
    label: Pixel pro Zoll, für PNG
  dots:
    label: Feld
  players:
    label: Spielende je Feld
  parts:
    label: Teile des Ablaufs
    choices:
      1: Ein erstes Spiel
      2: Wechseln
      3: Den Extrazug erklären
      4: Für Profis
  minutes:
    label: Minuten insgesamt
    empty: 5 je Teil
  tables:
    label: Nummerierte Tische
    empty: Keine
  names:
    label: Namen
    empty: Durch Kommas getrennt
  roster:
    label: Namensliste
  seed:
    label: Startwert
problems:
  too-long:
    what: "{text} hat {length} Zeichen."
    mend: Kürzen Sie auf höchstens {max}.
  not-opened:
    what: "{name} ist im Studio nicht geöffnet."
    mend: Wählen Sie die Datei hier, oder entfernen Sie sie.
  too-large:
    what: "{name} ist größer als {size} MB."
    mend: Prüfen Sie, ob es die richtige Datei ist.
  not-a-colour:
    what: "{text} ist keine Farbe."
    mend: "Geben Sie sie mit # und sechs Zeichen an, etwa #004488."
  too-pale:
    what: Diese Farbe ist auf weißem Papier zu blass zum Lesen.
    mend: Wählen Sie eine dunklere.
  not-a-link: Beginnen Sie die Adresse mit https:// oder http://, und lassen Sie keine Leerzeichen darin.
  logo-kind: "{name} ist kein PNG- oder JPEG-Bild. Speichern oder exportieren Sie die Datei als PNG."
  logo-damaged: "{name} ist unvollständig, beschädigt oder von seltener Art. Öffnen Sie die Datei in einem Bildprogramm und speichern Sie sie als PNG."
  logo-size: "{name} hat mehr als {megabytes} MB oder {megapixels} Megapixel. Speichern Sie eine kleinere Kopie."
  logo-blank: "{name} wäre auf weißem Papier nicht zu sehen. Nehmen Sie die Fassung für hellen Hintergrund."
  empty-seed:
    what: Der Startwert ist leer.
    mend: Geben Sie ein Wort oder eine Zahl an, oder lassen Sie ihn weg.
