name: Leitfaden
turn-over: Diese Seite genügt. Mehr Hilfe steht auf der Rückseite.

bring:
  heading: Material
  text: Papier und Stifte oder das Spielfeld am Bildschirm. Das Markieren dürfen Erwachsene übernehmen.

set-up:
  heading: Vorbereitung
  draw: "**{dots}** gleichmäßig zeichnen: **{boxes}**."
  marks: Alle wählen ein eigenes Zeichen. Klären, wer beginnt.
  grid:
    caption: Das Feld
    alt: "Ein leeres Spielfeld: {dots}."
  allowed:
    caption: Waagerecht, senkrecht
    alt: Zwei erlaubte Linien. Eine führt waagerecht zum nächsten Punkt, eine senkrecht.
  diagonal:
    caption: Nie schräg
    alt: Eine schräge Linie, durchgestrichen, weil sie nicht erlaubt ist.

play:
  heading: Spielregeln
  draw:
    caption: "**Eine Linie** zum Nachbarpunkt. Dann geht es reihum."
    alt: Ein kleines Feld mit drei Linien. Die neueste ist dick und schließt kein Kästchen.
  claim:
    caption: "**Vierte Seite?** Kästchen markieren und erneut ziehen."
    alt: Die dicke Linie ist die vierte Seite des Kästchens links oben. Darin steht nun ein Zeichen.
  count:
    caption: "**Feld voll?** Zählen! Wer die meisten hat, gewinnt."
    alt: Das fertige Spiel. Alle Linien sind gezogen, und in jedem Kästchen steht ein Zeichen.

session:
  heading: Ablauf
  pace: "Sie bestimmen das Tempo: wiederholen, auslassen, kürzen."

next-starter:
  2: Nun beginnt die andere Person.
  other: Nun beginnt die nächste Person.

parts:
  first-game:
    title:
      1: Ein Kästchen
      4: Vier Kästchen
      9: Neun Kästchen
      other: "{count} Kästchen"
    do: Nach jeder Linie sagen, ob ein Kästchen zu ist. Erst dann weiter.
    say: "**Fragen:** „Hat deine Linie ein Kästchen geschlossen?“"
    watch: "**Achtung:** Geht es schon vor der Antwort weiter?"
  swap:
    title: Wechseln
    do: Ein neues Feld nehmen. {starter}
    say: "**Fragen:** „Was kann nach dieser Linie passieren?“"
    watch: "**Achtung:** Eine dritte Seite verschenkt ein Kästchen."
  extra-turn:
    title: Den Extrazug erklären
    do: Beim ersten Kästchen anhalten. Dann ausspielen und vergleichen.
    say: "**Fragen:** „Warum ist dieselbe Person noch einmal dran?“"
    watch: "**Achtung:** Der Extrazug wird leicht vergessen."
  challenge:
    title: Für Profis
    do: "Feld: {dots}, {boxes}. Ketten suchen."
    say: "**Fragen:** „Wie viele Kästchen schaffst du am Stück?“"
    watch: "**Achtung:** Welche Linie öffnet eine lange Kette?"

two-boxes:
  heading: Eine Linie, zwei Kästchen
  text: Eine Linie kann zwei Kästchen zugleich schließen. Beide zählen, aber es gibt nur einen Extrazug.
  before:
    caption: Vorher
    alt: Zwei Kästchen nebeneinander. Beiden fehlt nur die gestrichelte Linie dazwischen.
  after:
    caption: Nachher
    alt: Die Linie dazwischen ist gezogen, und in beiden Kästchen steht ein X.

support:
  heading: Mehr Hilfe
  text: Spielen Sie auf 3 × 3 Punkten um vier Kästchen. Erwachsene markieren jedes Kästchen sofort. Zeigen Sie vor jedem Zug die Linien, die noch frei sind.
  possible:
    caption: Freie Linien
    alt: Ein Spiel auf einem kleinen Feld. Die noch freien Linien sind gestrichelt.

challenge:
  heading: Für Profis
  text: Nehmen Sie **{dots}**, also **{boxes}**. Wer entdeckt eine **Kette**, in der ein Kästchen zum nächsten führt? Sie lässt sich am Stück gewinnen.
  chain:
    caption: Eine Fünferkette
    alt: Ein Gang aus fünf nummerierten Kästchen. Eine dicke Linie gibt dem ersten seine dritte Seite.

wrong:
  heading: Wenn es hakt
  three-sides: "**Nur drei Seiten?** Das ist noch kein Kästchen. Zeichen ausradieren."
  double: "**Zwei Kästchen mit einer Linie?** Beide sofort werten."
  full: "**Keine Linie mehr frei?** Das Spiel ist aus. Der Extrazug entfällt."
  untaken: "**Ein Kästchen bleibt liegen?** Niemand muss es nehmen."

finish:
  heading: Zum Schluss
  check: Zählen Sie gemeinsam. Zusammen muss es **{count}** ergeben.
  draw: Nach einem Unentschieden beginnt die andere Person.
  no-draw: Die Zahl ist ungerade, also gewinnt immer jemand.
  tie: Nach einem Gleichstand beginnt jemand anderes ein neues Spiel.
  talk: "**Fragen:** „Wann ging eine lange Kette auf? Mit welcher Linie?“"
  talk-small: "**Fragen:** „Welche Linie hat ein Kästchen verschenkt?“"

best-play:
  heading: Bestes Spiel
  outer-line: Bei bestem Spiel gewinnt {more}:{fewer}, wer mit einer Randlinie beginnt. Eine innere Linie führt nur zum Unentschieden.
  starter: Bei bestem Spiel gewinnt auf diesem Feld {more}:{fewer}, wer beginnt. Wechseln Sie also ab.
  second: Bei bestem Spiel verliert auf diesem Feld {fewer}:{more}, wer beginnt, gleich mit welcher Linie. Wechseln Sie also ab.
  draw: Bei bestem Spiel endet dieses Feld unentschieden, {more}:{fewer}.
