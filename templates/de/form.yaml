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
    help: Ein PNG-, JPEG- oder SVG-Bild.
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
    label: Eigener Ablauf
    choices:
      1: Ein erstes Spiel
      2: Wechseln
      3: Den Extrazug erklären
      4: Für Profis
      5: Großes Spiel
      6: Neue Paare
  minutes:
    label: Minuten insgesamt
    empty: Wie geplant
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
  plan:
    label: Plan
    choices:
      short: "15 Minuten: erste Spiele"
      hour: "45 Minuten: bis zum großen Spiel"
      evening: "90 Minuten: ein ganzer Abend"
      auto: Passend zur Dauer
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
  not-a-link:
    what: "{link} ist keine Webadresse."
    mend: Schreiben Sie sie wie example.org/spiele oder https://example.org/spiele, ohne Leerzeichen.
  logo-kind:
    what: "{name} ist kein PNG-, JPEG- oder SVG-Bild."
    mend: Speichern oder exportieren Sie die Datei als PNG.
  logo-damaged:
    what: "{name} ist unvollständig, beschädigt oder von seltener Art."
    mend: Öffnen Sie die Datei in einem Bildprogramm und speichern Sie sie als PNG.
  logo-size:
    what: "{name} hat mehr als {megabytes} MB oder {megapixels} Megapixel."
    mend: Speichern Sie eine kleinere Kopie.
  logo-blank:
    what: "{name} wäre auf weißem Papier nicht zu sehen."
    mend: Nehmen Sie die Fassung für hellen Hintergrund.
  empty-seed:
    what: Der Startwert ist leer.
    mend: Geben Sie ein Wort oder eine Zahl an, oder lassen Sie ihn weg.
  long-link:
    what: Die Adresse braucht im QR-Code {length} Zeichen, erlaubt sind {max}.
    mend: Geben Sie eine kürzere Adresse an.
  logo-complex:
    what: "{name} überschreitet die Grenze für ein SVG: {megabytes} MB, {elements} Elemente, {depth} Gruppenebenen oder {effects} Filter und Masken."
    mend: Vereinfachen Sie die Datei oder exportieren Sie sie als PNG.
  logo-linked:
    what: "{name} holt einen Teil des Bildes aus {file}, und dotbox lädt nichts nach."
    mend: Betten Sie diesen Teil ein oder exportieren Sie die Datei als PNG.
  logo-effect:
    what: "{name} enthält einen Effekt, den dotbox nicht zeichnet ({effect})."
    mend: Exportieren Sie die Datei als PNG.
  logo-text:
    what: Die Wörter im Logo sind in Noto Sans gesetzt, nicht in seiner eigenen Schrift.
    mend: Damit sie ihr Aussehen behalten, speichern Sie es mit in Pfade umgewandeltem Text.
  logo-letter:
    what: "{name} enthält das Zeichen {letter} als Text, und die Schrift dazu fehlt."
    mend: Speichern Sie die Datei mit in Pfade umgewandeltem Text oder exportieren Sie sie als PNG.
