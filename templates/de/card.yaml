name: Leitfaden
turn-over: Diese Seite genügt. Mehr Hilfe steht auf der Rückseite.

bring:
  heading: Material
  text: Papier und Stifte oder ein Bildschirm. Erwachsene dürfen helfen.

set-up:
  heading: Vorbereitung
  draw: "**{dots}** gleichmäßig zeichnen: **{boxes}**."
  printed: "Den **{sheet}** nehmen: {dots}, {boxes}."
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
    caption: "**Reihum eine neue Linie** zwischen zwei Nachbarpunkten ziehen, nie schräg. Ohne Kästchen ist der Zug vorbei. Niemand muss eines nehmen."
    alt: Ein kleines Feld mit drei Linien. Die neueste ist dick und schließt kein Kästchen.
  claim:
    caption: "**Wer die vierte Seite zieht, gewinnt das Kästchen**, markiert es und **muss weiterziehen**, solange Kästchen zugehen. Zwei auf einmal zählen beide, bringen aber nur einen Extrazug."
    alt: Die dicke Linie ist die vierte Seite des Kästchens links oben. Darin steht nun ein Zeichen.
  count:
    caption: "**Sind alle Kästchen vergeben,** wird gezählt. Wer die meisten hat, gewinnt. Gleich viele sind ein Unentschieden."
    alt: Das fertige Spiel. Alle Linien sind gezogen, und in jedem Kästchen steht ein Zeichen.

session:
  heading: Ablauf
  pace: "Sie bestimmen das Tempo: wiederholen, auslassen, kürzen."
  grids: "{columns} × {rows} bis {dots}"
  back-to: Nun gelten {dots}.
  each: je {minutes}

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
    do: Nach jeder Linie sagen lassen, ob ein Kästchen zu ist. Erst dann geht es weiter.
    say: "**Fragen:** „Ist damit ein Kästchen zu?“"
    watch: "**Achtung:** Erst die Antwort abwarten."
  swap:
    title: Wechseln
    do: Ein neues Feld nehmen. {starter}
    say: "**Fragen:** „Was kann danach passieren?“"
    watch: "**Achtung:** Dritte Seiten verschenken Kästchen."
  extra-turn:
    title: Den Extrazug erklären
    do: Neues Feld. Beim ersten Kästchen anhalten und fragen. Dann ausspielen, vergleichen.
    say: "**Fragen:** „Warum bist du noch einmal dran?“"
    listen: "**Antwort:** „Ich habe ein Kästchen.“"
    watch: "**Achtung:** Den Extrazug nicht vergessen."
  challenge:
    title: Für Profis
    do: "Feld: {dots}, {boxes}. Eine **Kette** suchen: Kästchen, die man am Stück gewinnt."
    say: "**Fragen:** „Wie viele schaffst du am Stück?“"
    watch: "**Achtung:** Welche Linie verschenkt die Kette?"
  full-game:
    title: Großes Spiel
    do: "Feld: {dots}, {boxes}. Eine Taktik zum Ausprobieren vorschlagen."
    printed: "Den **{score}** nehmen: {dots}, {boxes}. Eine Taktik vorschlagen."
    say: "**Sagen:** „Zieh anfangs keine dritte Seite.“"
    watch: "**Achtung:** Jedes Kästchen sofort markieren."
  partners:
    title: Neue Paare
    do: "Wer gewonnen hat, rückt einen Tisch weiter. Neues Spiel: {dots}."
    say: "**Sagen:** „Verratet euch je einen Tipp.“"
    watch: "**Achtung:** Auf den letzten Tisch folgt Tisch 1."

two-boxes:
  heading: Eine Linie, zwei Kästchen
  text: Beiden Kästchen fehlt nur die Linie in der Mitte. Wer sie zieht, bekommt beide und nur einen Extrazug.
  before:
    caption: Vorher
    alt: Zwei Kästchen nebeneinander. Beiden fehlt nur die gestrichelte Linie dazwischen.
  after:
    caption: Nachher
    alt: Die Linie dazwischen ist gezogen, und in beiden Kästchen steht ein X.

support:
  heading: Mehr Hilfe
  text: "{small-grid} Erwachsene markieren jedes Kästchen sofort und sagen: „Du bist noch einmal dran.“ Zeigen Sie vor jedem Zug die freien Linien zur Auswahl."
  possible:
    caption: Freie Linien
    alt: Ein Spiel auf einem kleinen Feld. Die noch freien Linien sind gestrichelt.
  stay: "Bleiben Sie bei 3\u00a0×\u00a03 Punkten, solange es hilft."
  move: "Wechseln Sie zu 3\u00a0×\u00a03 Punkten mit vier Kästchen."

challenge:
  heading: Für Profis
  text: Nehmen Sie **{dots}**, also **{boxes}**. Wer entdeckt eine **Kette**, also Kästchen, die man am Stück gewinnt? Wer das erste verschenkt, **öffnet** sie.
  chain:
    caption: Eine Fünferkette
    alt: Ein Gang aus fünf nummerierten Kästchen. Eine dicke Linie gibt dem ersten seine dritte Seite.
  in-part: Halten Sie in Teil {number} an, wenn eine Linie das erste Kästchen einer Kette verschenkt und sie so **öffnet**. Wer kann die Kette vorher abzählen?

wrong:
  heading: Wenn es hakt
  three-sides: "**Nur drei Seiten?** Das ist noch kein Kästchen. Zeichen ausradieren."
  double: "**Zwei geschlossen, nur eines markiert?** Beide zählen sofort."
  full: "**Extrazug, aber alle Kästchen sind vergeben?** Das Spiel ist aus."
  untaken: "**Ein Kästchen bleibt liegen?** Niemand muss es nehmen."

finish:
  heading: Zum Schluss
  check: Zählen Sie das letzte Spiel aus. Zusammen muss es **{count}** ergeben.
  draw: Nach einem Unentschieden beginnt die andere Person.
  no-draw: Die Zahl ist ungerade, also gewinnt immer jemand.
  tie: Nach einem Gleichstand beginnt jemand anderes ein neues Spiel.
  talk: "**Fragen:** „Wann ging eine lange Kette auf? Mit welcher Linie?“"
  talk-small: "**Fragen:** „Welche Linie hat ein Kästchen verschenkt?“"

best-play:
  heading: Bestes Spiel
  outer-line: "{dots}: Wer mit einer Randlinie beginnt, kann {more}:{fewer} gewinnen. Eine innere Linie führt nur zum Unentschieden."
  starter: "{dots}: Bei bestem Spiel gewinnt {more}:{fewer}, wer beginnt. Wechseln Sie also ab."
  second: "{dots}: Bei bestem Spiel verliert {fewer}:{more}, wer beginnt, gleich mit welcher Linie. Wechseln Sie also ab."
  draw: "{dots}: Bei bestem Spiel endet es unentschieden, {more}:{fewer}."

kit:
  heading: Ihre Blätter
  session: "**{session}:** {grids}."
  score: "**{score}:** große Spiele, {dots}, {boxes}."
  rules: "**{rules}:** zum Mitnehmen."
  run: "**{run}:** für die Gesamtleitung."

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
    mend: Die Teile haben die Nummern 1 bis 6.
  plan-and-parts:
    what: "{--plan} und {--parts} legen beide die Teile des Ablaufs fest."
    mend: Lassen Sie eines weg. Die Dauer eines Plans ändern Sie mit {--minutes}.
  drawn-out:
    what: Teil {number} hat {minutes} Min. für ein Spiel mit nur {lines} Linien.
    mend: "{advice}"
  rushed:
    what: Teil {number} hat nur {minutes} Min. für ein Spiel mit {lines} Linien.
    mend: "{advice}"
  try-plan: "Nehmen Sie den Plan für {length} Minuten, der auf 3\u00a0×\u00a03 Punkten beginnt, oder etwa {needed} Minuten für diese Teile."
  allow-minutes: Zu diesen Teilen passen insgesamt etwa {needed} Minuten.
  only-plan: "Nehmen Sie den Plan für {length} Minuten, der auf 3\u00a0×\u00a03 Punkten beginnt."
  crowded:
    what: "{players} Personen teilen sich ein Feld mit zu wenigen Kästchen: {count}."
    mend: Nehmen Sie den Plan für 45 Minuten auf 4 × 4 Punkten oder zwei Personen je Feld.
  crowded-start:
    what: "{players} Personen beginnen auf einem Feld mit zu wenigen Kästchen: {count}."
    mend: Beginnen Sie diesen Plan auf 4 × 4 Punkten.

form:
  title: Leitfaden
  summary: Die ganze Runde auf einem Blatt.
