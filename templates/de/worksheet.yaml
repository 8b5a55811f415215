name: Rätsel
title: Käsekästchen-Rätsel
sheet: Blatt
sheet-number: Blatt {number}
seed: Startwert {seed}
example: Beispiel
yes: Ja
no: Nein
boxes: Kästchen
chains: "Längen:"
score: "X:\u00a0{x}, O:\u00a0{o}"
to-move: "**{mark} ist am Zug**"
so-far: X hat {x}, O hat {o}
no-score: Noch kein Kästchen
zero: "null"

choices:
  take-all: Nehmen
  leave-two: Zwei lassen
  take-four: Nehmen
  leave-four: Vier lassen
  keep-loop: Dreierkette
  open-loop: Ring

types:
  finishes-box:
    topic: Kästchen geschlossen?
    question: Schließt die gestrichelte Linie ein Kästchen?
    hint: Es braucht vier Seiten. Kreuze an.
    example: Ja! Sie ist die vierte Seite.
    look: Die gestrichelte Linie gehört zu jedem Kästchen mit „#“.
    count: Zähle bei jedem die Seiten, auch die gestrichelte. Sind es vier?
  count-score:
    topic: Kästchen zählen
    question: Wer hat wie viele Kästchen?
    hint: Zähle für X, dann für O. Nur Kästchen mit vier Seiten zählen.
    example: X hat {x}. O hat {o}.
    look: Schau nur auf Kästchen mit einem Buchstaben.
    count: Tipp jedes X beim Zählen an. Dann jedes O.
  two-boxes:
    topic: Zwei Kästchen gewinnen
    question: Zieh die Linie, die zwei Kästchen gewinnt.
    hint: Sie fehlt beiden noch.
    example: Die dicke Linie gewinnt zwei.
    look: Jedes Kästchen mit „#“ hat drei Seiten. Finde seine Lücke.
    count: Zähle bei jeder Lücke, wie viele Kästchen eine Linie dort schließt.
  safe-line:
    topic: Nichts verschenken
    question: Zieh eine Linie, die nichts verschenkt.
    hint: Sie darf keine dritte Seite sein.
    example: Die dicke Linie ist sicher.
    look: Die Kästchen mit „#“ haben schon zwei Seiten.
    count: Probiere eine Linie. Zähle die Seiten der Kästchen daneben. Hat eins drei?
  box-run:
    topic: Kästchen am Stück
    question: Wie viele Kästchen schaffst du am Stück?
    hint: Nach jedem ziehst du noch einmal.
    example: Du schaffst {count}.
    look: Beginne beim Kästchen mit „#“. Es hat drei Seiten.
    count: Schließe es. Geht jetzt auch das nächste? Zähle, solange es geht.
  count-chains:
    topic: Kettenlängen, Reihenfolge egal
    question: Wie lang ist jede Kette?
    hint: Eine Kette ist wie ein Gang. Folge jedem Gang und zähle seine leeren Kästchen.
    example: Eine Kette hat {first} Kästchen, die andere {second}.
    look: Bei jedem Kästchen mit „#“ beginnt eine Kette.
    count: Geh von dort durch die Lücken bis zum anderen Ende. Zähle jedes Kästchen.
  open-chain:
    topic: Welche Kette öffnen?
    question: Welche Kette solltest du öffnen?
    hint: Dein Gegenüber nimmt sie, auch ein einzelnes Kästchen. Zieh eine Linie. Teile eine Zweierkette in der Mitte.
    example: Gib die Kette aus {boxes} ab, und hol die längere.
    look: Bei jedem Kästchen mit „#“ beginnt eine Kette.
    count: Zähle die Kästchen jeder Kette. Wie viele würde jede verschenken?
  double-cross:
    topic: Nehmen oder zwei lassen?
    question: Alle nehmen oder zwei liegen lassen?
    hint: Wer die zwei Kästchen mit „?“ nimmt, muss die nächste Kette öffnen. Was bringt dir am Ende mehr? Kreuze an und zieh deine nächste Linie.
    example: "{mover} gibt mit der dicken Linie zwei Kästchen zurück. {other} nimmt sie und muss die Dreierkette öffnen."
    look: Schau über die Kästchen mit „?“ hinaus. Bei jedem „#“ beginnt eine Kette.
    count: "Zähle deine Kästchen zweimal bis zum Ende: wenn du als Nächstes öffnest, und wenn dein Gegenüber öffnet."
  who-wins:
    topic: Endstand
    question: Beide spielen gut. Wie geht es aus?
    hint: Gib Ketten aus 1 oder 2 zuerst ab. Gib von jeder längeren außer der letzten zwei zurück. Zähle schon gewonnene Kästchen mit.
    example: "{mover} gibt die Kette aus {first} ab. Dann muss {other} die aus {second} abgeben. Es endet {answer}."
    look: Bei jedem „#“ beginnt eine Kette. Schreib ihre Länge hinein.
    count: Spiele sie durch, die kürzeste zuerst. Zähle die Kästchen zu den schon gewonnenen.
  winning-line:
    topic: Die Gewinnlinie
    question: Finde die Linie, die gewinnt.
    hint: Zieh eine Linie, die auch gegen die beste Antwort gewinnt. Wer muss die langen Ketten öffnen, die mit 3 oder mehr Kästchen?
    example: "{mover} bildet zwei lange Ketten, die {other} öffnen muss, und gewinnt {best} zu {theirs}."
    look: Die Kästchen mit „#“ gehören noch zu keiner Kette. Sie entscheiden, welche Ketten entstehen.
    count: Probiere eine Linie, auch ein Opfer. Zähle die Züge, bis jemand eine lange Kette öffnen muss.
  leave-four:
    topic: Ring nehmen oder vier lassen?
    question: Ring nehmen oder vier lassen?
    hint: Wer die letzten vier Kästchen des Rings nimmt, die mit „?“, muss als Nächstes öffnen. Kreuze das Bessere an und zieh deine nächste Linie.
    example: "{mover} teilt die vier in zwei Paare. Durch Nehmen käme {mover} nur auf {otherwise}."
    look: Schau über die Kästchen mit „?“ hinaus. Bei jedem „#“ beginnt eine Kette.
    count: Zähle, was dir diese Ketten bringen, wenn du öffnest und wenn dein Gegenüber öffnet. Macht das mehr als vier aus?
  chain-or-loop:
    topic: Kette oder Ring?
    question: Kette oder Ring öffnen?
    hint: Damit du wieder öffnen musst, bekommst du von einer Kette zwei zurück, vom Ring vier. Kreuze an und öffne.
    example: "{mover} öffnet den Ring. Mit der kürzeren Kette käme {mover} nur auf {otherwise}."
    look: Jedes „#“ steht in einer Kette oder im Ring. Notiere ihre Längen.
    count: Spiele beides bis zum Ende. Zähle jeweils auch die Kästchen, die du zurückbekommst.
  control:
    topic: Öffnet X die erste lange Kette?
    question: Öffnet X die erste lange Kette?
    hint: Lang heißt 3 Kästchen oder mehr. Beide zögern es hinaus und nehmen jedes angebotene Kästchen.
    example: "**{answer}.** Es gibt {moves} Wartezüge, und {mover} macht den ersten. Dann muss {opener} öffnen."
    look: Sichere Linien liegen an den Kästchen mit „#“. Such auch kurze Ketten.
    count: Zieh abwechselnd sichere Linien und gib kurze Ketten ab. Zähle diese Züge. Wer ist dann dran?
  fork:
    topic: Endstand mit Gabelung
    question: Wie endet es bei bestem Spiel?
    hint: Drei Ketten bilden eine Gabelung. Fällt eine, werden die anderen zu einer. Zähle gewonnene Kästchen mit.
    example: Eine Kette wird abgegeben, die anderen werden zu einer. Es endet {answer}.
    look: Das Kästchen mit „#“ ist die Gabelung. Folge ihren drei Ketten.
    count: Gib zur Probe jede kurze Kette zuerst ab. Zähle die übrigen Ketten und spiele sie durch.
  losing-line:
    topic: Die Verlustlinie
    question: Welche sichere Linie verliert?
    hint: Eine sichere Linie ist keine dritte Seite. Die meisten gewinnen hier. Zieh eine, die den Sieg verspielt.
    example: Die dicke Linie verliert. Mit jeder anderen sicheren würde {mover} gewinnen.
    look: Sichere Linien liegen an den Kästchen mit „#“. Finde alle.
    count: Zähle nach jeder die Züge, bis jemand eine lange Kette öffnen muss. Wen trifft es?

key:
  name: Lösungen
  level: Stufe {level}
  entry: "**{number}.** {topic}"
  lines:
    1: Die dicke Linie
    2: Eine der zwei dicken Linien
    other: Eine der dicken Linien
  take-all: Nehmen
  leave-two: Zwei lassen
  legend: Eine Zahl ist die Länge einer Kette, gestrichelte Linien folgen später. Eine Summe beginnt mit den schon gewonnenen Kästchen.
  continued: Fortsetzung

reasons:
  fourth-side:
    1: Sie ist die vierte Seite eines Kästchens.
    other: Sie ist die vierte Seite von zwei Kästchen zugleich.
  third-side: Sie ist erst die dritte von vier Seiten.
  too-few-sides:
    1: Sie ist erst die erste von vier Seiten.
    other: Sie ist erst die zweite von vier Seiten.
  count-marks: Zähle die Kästchen mit X, dann die mit O.
  three-sides-trap:
    1: Das Kästchen mit nur drei Seiten gehört noch niemandem.
    other: Die {count} Kästchen mit nur drei Seiten gehören noch niemandem.
  shared-side: Sie ist die vierte Seite beider Kästchen daneben. Keine andere Linie gewinnt mehr als eins.
  no-third-side: Jede andere Linie ist eine dritte Seite und verschenkt ein Kästchen.
  run-of-boxes: Jedes Kästchen gibt dem nächsten die dritte Seite. Bei {count} ist Schluss.
  follow-chains: Es gibt {chains} Gänge mit zusammen {sum} = {boxes} Kästchen.
  shortest-chain: Dein Gegenüber nimmt, was du öffnest. Diese Kette kostet nur {boxes}, jede andere mindestens {next}.
  shortest-in-middle: "Gib 2 ab statt {next} oder mehr. Teile in der Mitte: Sonst kann dein Gegenüber dir beide lassen, und du musst wieder öffnen."
  leave-two: "{other} nimmt die zwei und muss die nächste Kette öffnen. Das bringt {mover} mehr als zwei Kästchen."
  take-all: "{mover} nimmt die zwei und öffnet die kürzeste Kette. Hier lohnt es nicht, {other} öffnen zu lassen."
  one-long-chain: Erst die kurzen Ketten. Dann muss {opener} die lange öffnen, und {taker} nimmt alle {boxes}.
  long-chains: "{opener} muss öffnen. {taker} gibt von jeder Kette außer der letzten zwei Kästchen zurück."
  short-then-long: Erst die kurzen Ketten. {taker} holt die langen und gibt dafür zwei Kästchen zurück.
  wins-quietly: "{mover} verschenkt noch nichts und gewinnt {best} zu {theirs}."
  wins-by-gift:
    one: "{mover} opfert ein Kästchen und gewinnt {best} zu {theirs}."
    other: "{mover} opfert {count} Kästchen und gewinnt {best} zu {theirs}."
  leave-four: "Bleiben vier liegen, muss {other} öffnen. {mover} kommt auf {best}, durch Nehmen nur auf {otherwise}."
  take-four: "Vier Kästchen sind zu teuer. {mover} kommt auf {best}, durch Liegenlassen nur auf {otherwise}."
  open-loop: "{mover} öffnet den Ring und kommt auf {best}, mit einer Kette höchstens auf {otherwise}."
  keep-loop: "{mover} öffnet die Kette aus {boxes} Kästchen und kommt auf {best}, sonst höchstens auf {otherwise}."
  waiting-moves: "Es bleiben immer genau {moves} Wartezüge, etwa die gestrichelten: sichere Linien oder verschenkte kurze Ketten. {mover} macht den ersten, also muss {opener} eine lange Kette öffnen."
  throws-win: "Sie ist sicher, aber dann gewinnt {other}. Von den {safe} sicheren Linien verliert nur eine dicke."
  chains-join: Fällt eine Kette an der Gabelung, werden die anderen zu einer. Schon gewonnene Kästchen zählen mit.

picture:
  grid: Ein Feld aus {columns} mal {rows} Punkten, mit a1 links oben und b1 rechts daneben.
  drawn: "Linien: {list}."
  marked: "Kästchen mit {mark}, nach dem Punkt links oben: {list}."
  dashed: "Gestrichelt: {list}."
  heavy: "Dick: {list}."
  again: Dieselbe Stellung.

codes: Die Codes öffnen die Rätsel im Übungsfeld.

story:
  headings:
    answer: So geht es weiter
    taking: Warum nicht nehmen?
    leaving: Warum nicht liegen lassen?
    taking-all: Warum nicht die ganze Kette nehmen?
    a-safe-line: Warum keine sichere Linie?
    another-safe-line: Warum keine andere sichere Linie?
    the-loop: Warum nicht der Ring?
    the-chain: Warum nicht die Dreierkette?
    another-start: Warum nicht hier beginnen?
    winning-instead: Und nach einer anderen sicheren?
  thick: "{giver} zieht die dicke Linie."
  safe: "{giver} zieht sicher (gestrichelt)."
  takes: "{taker} nimmt die {count} Kästchen mit\u00a0„?“."
  leaves: "{taker} lässt {giver} die {count} Kästchen mit\u00a0„?“."
  chain-taken:
    1: "{giver} gibt {taker} ein Kästchen."
    other: "{giver} gibt {taker} die {count}er-Kette."
  chain-shared: "{giver} öffnet die {count}er-Kette. {taker}\u00a0nimmt\u00a0{take} und gibt {back} zurück."
  chain-returned: "{giver} öffnet die {count}er-Kette am Ende. {taker}\u00a0gibt beide zurück."
  loop-taken: "{giver} gibt {taker} den {count}er-Ring."
  loop-shared: "{giver} öffnet den {count}er-Ring. {taker}\u00a0nimmt\u00a0{take} und gibt {back} zurück."
  loop-returned: "{giver} öffnet den {count}er-Ring. {taker}\u00a0gibt alle {back} zurück."
  sum: "{mark} kommt auf {sum}."
  wins: Also gewinnt {mark}.
  draw: Also nur unentschieden.
  fewer: Das ist für {mark} um {count} weniger.

hints:
  name: Tipps
  advice: Du hängst fest? Versuch Schritt 1. Deck Schritt 2 so lange ab.
  look: "Schritt 1: Schau hin"
  count: "Schritt 2: Zähle"

problems:
  grid-too-large:
    what: Ein Feld aus {columns} × {rows} Punkten ist für diese Rätsel zu groß.
    mend: Nehmen Sie höchstens {boxes} Kästchen, wie bei {dots} Punkten, oder lassen Sie {--dots} leer.
  grid-too-small:
    what: Ein Feld aus {columns} × {rows} Punkten ist für diese Rätsel zu klein oder zu schmal.
    mend: Nehmen Sie mindestens {dots} Punkte, oder lassen Sie {--dots} leer.
  too-few:
    what: Ein Blatt braucht {wanted} verschiedene Rätsel, das Feld ergab nur {found}.
    mend: Wählen Sie höchstens {found} oder ein größeres Feld.
  none-left:
    what: Dieses Feld ergibt keine neuen Rätsel mehr.
    mend: Wählen Sie unter {--dots} ein größeres Feld.
  not-a-puzzle:
    what: Die Stellung {code} ist kein Rätsel der Art {type}.
    mend: Die Datei wurde verändert. Nehmen Sie eine frühere Kopie.

form:
  title: Arbeitsblätter für die Klasse
  summary: Eigene Rätsel für jedes Kind, auf seiner Stufe, und Lösungen, die immer stimmen.
  options:
    roster:
      label: Klassenliste
    list-level:
      label: Stufe
    list-score:
      label: Punkte
    list-out-of:
      label: Von
    list-lang:
      label: Sprache
    list-large-print:
      label: Großdruck
    host:
      label: Lehrkraft
    count:
      label: Oder Blätter ohne Namen
      empty: 1
    level:
      label: Stufe
      help: Für alle ohne Stufe in der Liste.
      choices:
        1: "1 · Ab 5: Kästchen schließen"
        2: "2 · Ab 6: sichere Linien"
        3: "3 · Ab 8: Ketten"
        4: "4 · Ab 10: Endspiele"
        5: "5 · Jugendliche, Erwachsene: Gewinnzüge"
        6: "6 · Geübte: Kontrolle"
    types:
      label: Rätselarten statt denen der Stufe
    puzzles:
      label: Rätsel je Blatt
    dots:
      empty: Passend zu jedem Rätsel
    spares:
      label: Ersatzblätter
    seed:
      help: Derselbe Startwert ergibt dieselben Rätsel. Er steht unten auf jedem Blatt.
    only:
      label: Ein Blatt nachdrucken
      empty: Name des Kindes oder Nummer des Blatts
    split:
      label: Eine Datei je Kind
    duplex:
      label: Beidseitiger Druck
    mix:
      label: "Wiederholung: alle Stufen bis zu dieser mischen"
    same:
      label: Dieselben Rätsel für alle auf einer Stufe
    key:
      label: Lösungen
      choices:
        full: Jede Lösung mit Begründung
        table: Eine Tabelle zum schnellen Korrigieren
    slides:
      label: Folien zum gemeinsamen Besprechen
    adapt:
      label: Die Stufen folgen den Punkten in der Liste
    marks:
      label: Eine Tabellendatei für die Punkte
    levels:
      label: Bedeutung der benannten Stufen in der Liste
      empty: Förderung=1,Basis=2
    hints:
      label: Tipps in zwei Schritten
    bilingual:
      label: Neben der eigenen Sprache auch die der Klasse
      help: Damit Erwachsene bei einem Blatt in einer anderen Sprache helfen können.
