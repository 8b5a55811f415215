name: Übungsfeld
needs-script: Diese Seite braucht JavaScript. Schalte es ein, oder öffne die Datei in einem anderen Browser.

views:
  label: Ansicht
  board: Spielfeld
  host: Leitung
  both: Beides

player: "{name} ({mark})"
unnamed: Person {number}
computer: Computer
name-field: Name von Person {number}, die {mark} spielt

grid:
  keys: Die Pfeiltasten wechseln die Linie. Die Eingabetaste zieht sie.
  part: "Nur ein Ausschnitt: Das Feld hat {dots}."
  all: "Das ganze Feld: {dots}"
  zoom-out: Alles zeigen
  zoom-in: Vergrößern
  across:
    open: "{from} bis {to}, waagerecht"
    drawn: "{from} bis {to}, waagerecht, gezogen"
  down:
    open: "{from} bis {to}, senkrecht"
    drawn: "{from} bis {to}, senkrecht, gezogen"

turn:
  starts: "{player} beginnt."
  next: "{player} ist am Zug."
  again: "{player} zieht noch einmal."
  thinking: "{player} überlegt…"

result:
  win: "{player} gewinnt, {score}."
  draw: Unentschieden, {score}.
  tie: "{players} liegen gleichauf, {score}."

last-line: "{player} hat **{line}** gezogen."
why-again:
  1: Das schließt ein Kästchen und bringt einen Extrazug.
  other: Eine Linie, zwei Kästchen! Das zählt doppelt, mit nur einem Extrazug.
last-box:
  1: Das war das letzte Kästchen.
  other: Eine Linie, zwei Kästchen! Das zählt doppelt, und alle sind vergeben.
after-draw: Wechselt den Anfang und spielt noch einmal.
undo-note: „Rückgängig“ holt das vorige Spiel zurück.
unsaved: Der Speicher des Browsers ist voll oder gesperrt. Das Spiel bleibt nur, bis dieser Tab geschlossen wird.

stale:
  text: Willkommen zurück. Das ist der Stand vom letzten Mal.
  go-on: Weitermachen
  afresh: Neu anfangen

actions:
  undo: Rückgängig
  hint: Tipp
  new-board: Neues Feld
  swap: Anfang wechseln
  rules: Spielregeln

hint:
  waiting: Suche eine gute Linie…
  proven: "**{line}** ist eine der besten Linien."
  unproven: Versuch **{line}**. Dass sie die beste ist, ist nicht bewiesen.
  reasons:
    takes:
      1: Sie schließt ein Kästchen.
      other: Sie schließt zwei Kästchen zugleich.
    safe: Sie gibt keinem Kästchen die dritte Seite.
    declines: Sie verzichtet auf die letzten Kästchen, um die Kontrolle zu behalten.
    sacrifices:
      one: Sie opfert ein Kästchen, aber jede sichere Linie kostet mehr.
      other: Sie opfert {count} Kästchen, aber jede sichere Linie kostet mehr.
    opens:
      one: Keine Linie ist sicher, und diese gibt nur ein Kästchen ab.
      other: Keine Linie ist sicher, und diese gibt {count} Kästchen ab.
  outlook:
    win: Bei bestem Spiel gewinnt {player} {score}.
    draw: Bei bestem Spiel endet es unentschieden, {score}.

settings:
  size: Feld
  players: Personen
  opponent: Gegenüber
  person: Ein Mensch
  easy: Computer, leicht
  medium: Computer, mittel
  strong: Computer, stark
  strong-note: Er spielt perfekt, wo er das Spiel zu Ende rechnen kann. Sonst nutzt er Faustregeln.
  choose: Wählen
  initials: Initialen in den Kästchen zeigen
  same-initials: Diese Namen beginnen mit denselben zwei Buchstaben, also bleiben die üblichen Zeichen. Ändere einen davon.
  keep-names: Namen nach dem Schließen der Seite auf diesem Gerät behalten

code:
  current: Der Code dieser Stellung ist **{code}**
  field: Code von einem Rätselblatt
  open: Öffnen
  mistyped: Dieser Code stimmt nicht. Vergleiche ihn Zeichen für Zeichen mit dem Blatt. Dein Spiel ist unverändert.

host:
  ready: Bereit, wenn Sie es sind
  welcome: Noch nie gespielt? Diese Ansicht führt Sie durch Ziel, Vorbereitung und Regeln und dann durch die Teile unten.
  lead-in: Vor dem Spiel, Schritt {number} von {steps}
  aim:
    title: Das Ziel
    say: "**Sagen Sie** „Wir verbinden abwechselnd zwei Punkte. Wer die vierte Seite eines Kästchens zieht, bekommt es und zieht weiter. Wer die meisten Kästchen hat, gewinnt.“"
    end: Das Spiel endet, wenn alle Kästchen vergeben sind. Bei Gleichstand ist es unentschieden.
  plan: Ablauf
  session-left:
    one: Insgesamt noch {count} Minute
    other: Insgesamt noch {count} Minuten
  parts: Die Teile des Ablaufs
  part: Teil {number} von {parts}
  round: Runde {round}
  skipped: Ausgelassen
  go-to: "Teil {number}: {title}"
  go-to-skipped: "Teil {number}: {title}, ausgelassen"
  start: Start
  next: Weiter
  back: Zurück
  repeat: Wiederholen
  skip: Auslassen
  unskip: Wieder aufnehmen
  undo: „{action}“ rückgängig machen
  restart: Von vorn
  set-board: Feld laden
  timer:
    label: Restzeit
    start: Uhr starten
    pause: Uhr anhalten
    shorten: Eine Minute kürzer
    lengthen: Eine Minute länger
    sound: Ton, wenn die Zeit um ist
    dismiss: OK
    up: Die Zeit ist um. Machen Sie weiter, wenn Sie so weit sind.
  topics: Nachschlagen
  close: Schließen
  download: Leitfaden herunterladen (PDF)
  file-name: leitfaden
  rounds: "{count} Runden zu je {minutes}"

form:
  title: Übungsfeld
  summary: Am Bildschirm spielen, mit Anleitung für die Leitung.
