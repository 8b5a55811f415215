name: Regeln und Taktik
turn-over: Wie man gewinnt, steht auf der Rückseite.

start:
  heading: Zu Beginn
  text: Ihr braucht ein Punktefeld und Stifte. Eine Münze bestimmt, wer beginnt. Wählt je ein Zeichen, etwa Buchstabe, Farbe, X oder O.

play:
  heading: Regeln und Wertung
  draw:
    caption: "**Zieh eine neue Linie** zum Nachbarpunkt. Kein Kästchen? Dein Zug ist vorbei."
    alt: Ein kleines Feld mit drei Linien. Die neueste ist dick und schließt kein Kästchen.
  claim:
    caption: "**Vierte Seite?** Markiere dein Kästchen. Nach jedem musst du noch einmal ziehen."
    alt: Die dicke Linie ist die vierte Seite des Kästchens links oben. Darin steht nun ein X.
  count:
    caption: "**Alle vergeben?** Wer die meisten Kästchen hat, gewinnt."
    alt: Das fertige Spiel. X hat drei Kästchen und O eines.

sizes:
  heading: Größen
  text: Profis spielen um 25 Kästchen, ohne Unentschieden. Auf einem großen Feld geht es auch zu dritt oder viert, mit je einer Farbe.
  learn:
    caption: "**Zum Lernen:**\n{dots}, {boxes}"
    alt: "Ein leeres Spielfeld: {dots}."
  quick:
    caption: "**Kurzes Spiel:**\n{dots}, {boxes}"
    alt: "Ein leeres Spielfeld: {dots}."
  expert:
    caption: "**Wie die Profis:**\n{dots}, {boxes}"
    alt: "Ein leeres Spielfeld: {dots}."
  long:
    caption: "**Langes Spiel:**\n{dots}, {boxes}"
    alt: "Ein leeres Spielfeld: {dots}."

questions:
  heading: Fragen
  must: "**Muss ich ein Kästchen nehmen?** Nein. Verzicht kann sich lohnen."
  diagonals: "**Sind schräge Linien erlaubt?** Nie."
  double: "**Zwei Kästchen mit einer Linie?** Beide zählen, aber du bekommst nur einen Extrazug."
  tie: "**Gleichstand?** Spielt neu, und jemand anderes beginnt. Zu zweit gibt es ihn nur bei einer geraden Zahl von Kästchen."
  strategy: "**Gibt es eine Gewinnstrategie?** Computer haben kleine Felder gelöst, doch keine einfache Regel gewinnt immer."

history:
  heading: Geschichte
  text: Der französische Mathematiker Édouard Lucas veröffentlichte das Spiel im 19. Jahrhundert als „la pipopipette“.

tactics: Fünf Tipps für besseres Spiel. In den Bildern bist du O.

third-side:
  heading: Meide die dritte Seite
  text: Nach der dritten Seite kann dein Gegenüber das Kästchen nehmen. Such anfangs Linien, die nichts verschenken.
  given:
    caption: Deine dritte Seite
    alt: Eine dicke Linie ist die dritte Seite des Kästchens links oben.
  taken:
    caption: X greift zu
    alt: X zieht die vierte Seite und markiert das Kästchen.

chain:
  heading: Erkenne Ketten
  text: In einer **Kette** führt ein Kästchen zum nächsten. Eine Linie **öffnet** sie, und dein Gegenüber kann alles nehmen. Ab drei Kästchen ist sie **lang**.
  chain:
    caption: Offene Fünferkette
    alt: Ein Gang aus fünf nummerierten Kästchen. Eine dicke Linie gibt dem ersten seine dritte Seite.

shortest:
  heading: Öffne die kürzeste
  text: Sind nur getrennte Ketten übrig, öffne die kürzeste. Ein **Ring** aus Kästchen kann die Rechnung ändern.
  short:
    caption: "Kurze: Sieg, **{you}:{them}**"
    alt: Ein einzelnes Kästchen neben einer Fünferkette. Eine dicke Linie öffnet das einzelne.
  long:
    caption: "Lange: verloren, **{you}:{them}**"
    alt: Dieselben zwei Ketten. Eine dicke Linie öffnet die Fünferkette.

double-cross:
  heading: Das Doppelopfer
  text: Wartet noch eine lange Kette? Dann nimm von dieser alles **bis auf die letzten zwei**, und verschenke sie. Dein Gegenüber muss die nächste öffnen.
  greedy:
    caption: "**Oder** du nimmst alle drei und verlierst **{you}:{them}**."
    alt: Das Ende des gierigen Spiels. O hat die Dreierkette und X die Fünferkette.
  opened:
    caption: "**1.** X öffnet die Dreierkette."
    alt: Eine Dreierkette und eine Fünferkette. Eine dicke Linie öffnet die Dreierkette.
  left:
    caption: "**2.** Du nimmst eins und schließt das andere Ende."
    alt: O hat ein Kästchen. Eine dicke Linie schließt das andere Ende der Kette, zwei Kästchen bleiben darin.
  forced:
    caption: "**3.** X nimmt zwei und muss die Fünferkette öffnen."
    alt: X hat die zwei Kästchen. Eine dicke Linie öffnet die Fünferkette.
  won:
    caption: "**4.** Du nimmst alle fünf und gewinnst **{you}:{them}**."
    alt: Das fertige Spiel. O hat sechs Kästchen und X zwei.

long-chains:
  heading: Zähle die langen Ketten
  text: Wer die erste lange Kette öffnen muss, verliert **meistens**, denn dann folgt ein Doppelopfer aufs andere. Zähl voraus, damit es nicht dich trifft.
  three:
    caption: X öffnet, du siegst **{you}:{them}**
    alt: Drei Ketten aus je drei Kästchen, übereinander.
brief: Regeln

form:
  title: Regeln und Taktik
  summary: Ein Blatt mit Bildern für alle, die spielen.
  options:
    brief:
      label: Nur die Regeln, auf einer Seite
