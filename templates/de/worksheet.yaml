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
so-far: X hat {x}, O hat {o}

types:
  finishes-box:
    topic: Kästchen geschlossen?
    question: Schließt die gestrichelte Linie ein Kästchen?
    hint: Es braucht vier Seiten. Kreuze an.
    example: Ja! Sie ist die vierte Seite.
  count-score:
    topic: Kästchen zählen
    question: Wer hat wie viele Kästchen?
    hint: Zähle für X, dann für O. Nur Kästchen mit vier Seiten zählen.
    example: X hat {x} und O hat {o}.
  two-boxes:
    topic: Zwei Kästchen gewinnen
    question: Zieh die Linie, die zwei Kästchen gewinnt.
    hint: Sie fehlt beiden noch.
    example: Die dicke Linie gewinnt zwei.
  safe-line:
    topic: Nichts verschenken
    question: Zieh eine Linie, die nichts verschenkt.
    hint: Sie darf keine dritte Seite sein.
    example: Die dicke Linie ist sicher.
  box-run:
    topic: Kästchen am Stück
    question: Wie viele Kästchen schaffst du am Stück?
    hint: Nach jedem ziehst du noch einmal.
    example: Du schaffst {count}.
  count-chains:
    topic: Kettenlängen, Reihenfolge egal
    question: Wie lang ist jede Kette?
    hint: Eine Kette ist wie ein Gang. Folge jedem Gang und zähle seine leeren Kästchen.
    example: Eine Kette hat {first} Kästchen, die andere {second}.
  open-chain:
    topic: Welche Kette öffnen?
    question: Welche Kette solltest du öffnen?
    hint: Dein Gegenüber nimmt sie, auch ein einzelnes Kästchen. Zieh eine Linie. Teile eine Zweierkette in der Mitte.
    example: Gib die Kette aus {boxes} ab, und hol die längere.
  double-cross:
    topic: Nehmen oder zwei lassen?
    question: Alle nehmen oder zwei liegen lassen?
    hint: Zwei Kästchen sind zu haben. Wer sie nimmt, muss die nächste Kette öffnen. Zieh nur deine nächste Linie. Sie soll dir am Ende am meisten bringen.
    example: Die dicke Linie lässt zwei liegen. Dein Gegenüber nimmt sie und muss öffnen.
  who-wins:
    topic: Endstand
    question: Wie geht es bei bestem Spiel aus?
    hint: Kurze Ketten werden zuerst geöffnet. Es kann sich lohnen, von einer langen zwei liegen zu lassen. Zähle schon gewonnene Kästchen mit.
    example: "{mover} gibt die Kette aus {first} ab und bekommt dann die aus {second}. Es endet {answer}."
  winning-line:
    topic: Die Gewinnlinie
    question: Finde die Linie, die gewinnt.
    hint: Zieh eine Linie, die das Spiel auch gegen die beste Antwort gewinnt. Überlege, wer die langen Ketten öffnen muss.
    example: "{mover} zieht eine dicke Linie und kann {best}:{theirs} gewinnen."

key:
  name: Lösungen
  level: Stufe {level}
  entry: "**{number}.** {topic}"
  lines:
    1: Die dicke Linie
    2: Eine der zwei dicken Linien
    other: Eine der dicken Linien
  take-all: Nehmen (dicke Linie)
  leave-two: Zwei lassen (dicke Linie)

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
  shared-side: Sie ist die vierte Seite beider Kästchen daneben.
  no-third-side: Jede andere Linie ist eine dritte Seite.
  run-of-boxes: Jedes Kästchen gibt dem nächsten die dritte Seite. Bei {count} ist Schluss.
  follow-chains: Es gibt {chains} Gänge mit zusammen {boxes} Kästchen.
  shortest-chain: Die kürzeste bringt dir {best} der übrigen {left}, eine andere höchstens {otherwise}.
  shortest-in-middle: Teile die Zweierkette, sonst kommt sie zurück. Du bekommst {best} der übrigen {left}.
  leave-two: Liegenlassen bringt dir {leave} der übrigen {left} Kästchen, Nehmen nur {take}.
  take-all: Nehmen bringt dir {take} der übrigen {left} Kästchen, Liegenlassen nur {leave}.
  one-long-chain: Erst die kurzen Ketten. Dann muss {opener} die lange öffnen, und {taker} nimmt alle {boxes}.
  long-chains: "{opener} muss öffnen. {taker} gibt von jeder Kette außer der letzten zwei Kästchen zurück."
  short-then-long: Erst die kurzen Ketten. {taker} holt die langen und gibt dafür zwei Kästchen zurück.
  wins-quietly: "{mover} verschenkt nichts und gewinnt {best}:{theirs}. Jede andere Linie bringt höchstens {otherwise}."
  wins-by-gift:
    one: "{mover} opfert ein Kästchen und gewinnt {best}:{theirs}. Anderes bringt höchstens {otherwise}."
    other: "{mover} opfert {count} Kästchen und gewinnt {best}:{theirs}. Anderes bringt höchstens {otherwise}."

picture:
  grid: Ein Feld aus {columns} mal {rows} Punkten, mit a1 links oben und b1 rechts daneben.
  drawn: "Linien: {list}."
  marked: "Kästchen mit {mark}, nach dem Punkt links oben: {list}."
  dashed: "Gestrichelt: {list}."
  heavy: "Dick: {list}."
