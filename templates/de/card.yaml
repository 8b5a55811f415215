name: Leitfaden
turn-over: Diese Seite genügt. Mehr Hilfe steht auf der Rückseite.

bring:
  heading: Material
  text: Papier und Stifte oder ein Bildschirm. Erwachsene dürfen helfen.

set-up:
  heading: Vorbereitung
  draw: "**{dots}** gleichmäßig zeichnen: **{boxes}**."
  printed: "Gedruckte Felder nehmen: **{dots}**, **{boxes}**."
  marks: Alle wählen ein eigenes Zeichen. Klären, wer beginnt.
  grid:
    caption: Das Feld
    alt: "Ein leeres Spielfeld: {dots}."
  allowed:
    caption: Waagerecht, senkrecht
    alt: Zwei erlaubte Linien. Eine führt waagerecht zum nächsten Punkt, eine senkrecht.
  diagonal:
    caption: Nie schräg
    alt: Eine schräge Linie, daneben ein Verbotszeichen.

play:
  heading: Spielregeln
  draw:
    caption: "**Reihum eine Linie** zum Nachbarpunkt ziehen. Kein Kästchen? Weitergeben."
    alt: Ein kleines Feld mit drei Linien. Die neueste ist dick und schließt kein Kästchen.
  claim:
    caption: "**Vierte Seite?** Kästchen markieren, auch zwei auf einmal. Dann erneut ziehen."
    alt: Die dicke Linie ist die vierte Seite des Kästchens links oben. Darin steht nun ein Zeichen.
  count:
    caption: "**Feld voll?** Wer die meisten hat, gewinnt. Gleich viele: unentschieden."
    alt: Das fertige Spiel. Alle Linien sind gezogen, und in jedem Kästchen steht ein Zeichen.

session:
  heading: Ablauf
  pace: "Sie bestimmen das Tempo: wiederholen, auslassen, kürzen."
  repeated: "{times} × {minutes}"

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
    do: Ein ganzes Spiel spielen. Nach jeder Linie sagen, ob ein Kästchen zu ist. Erst nach der Antwort geht es weiter.
    say: "**Fragen:** „Hat deine Linie ein Kästchen geschlossen?“"
    watch: "**Achtung:** Geht es schon vor der Antwort weiter?"
  swap:
    title: Wechseln
    do: Ein neues Feld nehmen. {starter}
    say: "**Fragen:** „Was kann nach dieser Linie passieren?“"
    watch: "**Achtung:** Eine dritte Seite verschenkt ein Kästchen."
  extra-turn:
    title: Den Extrazug erklären
    do: Neues Feld. Beim ersten Kästchen anhalten, fragen, ausspielen.
    say: "**Fragen:** „Warum ist dieselbe Person noch einmal dran?“"
    listen: "**Antwort:** „Weil die Linie ein Kästchen geschlossen hat.“"
    watch: "**Achtung:** Der Extrazug wird leicht vergessen."
  challenge:
    title: Für Profis
    do: "Feld: {dots}, {boxes}. Eine **Kette** suchen: Darin führt ein Kästchen zum nächsten, und eine Person bekommt alle."
    say: "**Fragen:** „Wie viele Kästchen schaffst du am Stück?“"
    watch: "**Achtung:** Welche Linie öffnet eine lange Kette?"

ending:
  heading: Abschluss
  check: "Das letzte Spiel laut auszählen: Zusammen muss es **{count}** ergeben."
  talk: "**Fragen:** „Welche Linie hat ein Kästchen verschenkt?“"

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
  check: Zählen Sie das letzte Spiel aus. Zusammen muss es **{count}** ergeben.
  draw: Nach einem Unentschieden beginnt die andere Person.
  no-draw: Die Zahl ist ungerade, also gewinnt immer jemand.
  tie: Nach einem Gleichstand beginnt jemand anderes ein neues Spiel.
  chain: In einer **Kette** führt ein Kästchen zum nächsten. Wer das erste verschenkt, **öffnet** sie.
  talk: "**Fragen:** „Wann ging eine lange Kette auf? Mit welcher Linie?“"
  talk-small: "**Fragen:** „Welche Linie hat ein Kästchen verschenkt?“"

best-play:
  heading: Bestes Spiel
  outer-line: Bei bestem Spiel gewinnt {more}:{fewer}, wer mit einer Randlinie beginnt. Eine innere Linie führt nur zum Unentschieden.
  starter: Bei bestem Spiel gewinnt auf diesem Feld {more}:{fewer}, wer beginnt. Wechseln Sie also ab.
  second: Bei bestem Spiel verliert auf diesem Feld {fewer}:{more}, wer beginnt, gleich mit welcher Linie. Wechseln Sie also ab.
  draw: Bei bestem Spiel endet dieses Feld unentschieden, {more}:{fewer}.

problems:
  parts:
    what: Eine Runde kann nicht {count} Teile haben.
    mend: Nennen Sie 1 bis {most}, etwa 1,2,3.
  part-minutes:
    what: Ein Teil dauert 1 bis {most} ganze Minuten.
    mend: Mit 1:5 bekommt Teil 1 fünf Minuten.
  minutes-differ:
    what: Die Teile ergeben {minutes} Min., die Gesamtdauer ist aber eine andere.
    mend: Lassen Sie {--minutes} leer.
  too-short:
    what: Diese Teile brauchen mindestens {minutes} Minuten.
    mend: Planen Sie mehr Zeit oder weniger Teile ein.
  one-box:
    what: Teil 3 erklärt den Extrazug, den es bei nur einem Kästchen nie gibt.
    mend: Lassen Sie ihn weg oder wählen Sie mehr Punkte.
  no-part:
    what: Einen Teil {part} gibt es nicht.
    mend: Die Teile haben die Nummern 1 bis 4.

form:
  title: Leitfaden
  summary: Die ganze Runde auf einem Blatt.
