name: Material für die Spielrunde

run-sheet:
  name: Zeitplan
  table-count:
    one: "{count} Tisch"
    other: "{count} Tische"
  prepare:
    heading: Mitbringen
    print: "Je Tisch beidseitig drucken: **{card}**, **{session}**, **{score}** sowie **{rules}**."
    bring: Dazu {pencils} Bleistifte, Radiergummis und eine Uhr.
  tables:
    heading: Auf jeden Tisch
    text: Die Blätter mit seiner Nummer, Stühle und Stifte für {players}. Eine Tischleitung schafft auch zwei Tische.
  briefing:
    heading: Einweisung
    show: Zwei Minuten genügen. {dots} zeichnen und vorspielen.
    draw: „Reihum zieht man eine neue Linie, waagerecht oder senkrecht.“
    claim: „Die vierte Seite gewinnt das Kästchen. Wer eines schließt, zieht weiter. Zwei auf einmal bringen nur einen Extrazug.“
    count: „Sind alle vergeben, gewinnt, wer die meisten hat. Das alles steht vorn auf dem Leitfaden. Die Zeit sage ich an.“
  timetable:
    heading: Ansagen
    text: Stunden und Minuten ab Beginn, und was Sie allen sagen.
  finish: Schluss
  calls:
    first-game: „Wir spielen, {dots}. Am Tisch zeigt man euch, wie.“
    swap: „Nehmt ein neues Feld. Jetzt beginnt jemand anderes.“
    extra-turn: "„Neues Feld! Beim ersten Kästchen: Wer ist dran, und warum?“"
    challenge: „Jetzt {dots}. Wer schafft viele Kästchen am Stück?“
    full-game: „Nehmt den {score}. Jetzt geht es um {boxes}.“
    partners:
      1: „Sucht euch ein neues Gegenüber und spielt noch einmal.“
      other: „Wer gewonnen hat, rückt einen Tisch weiter, von {count} zu 1.“
    again: „Spielt zu Ende, dann wird wieder gewechselt.“
    finish: „Zählt eure Kästchen. Danke, und nehmt die Regeln mit!“
  what-if:
    heading: Was, wenn
    late: "**Jemand kommt später?** Ein Spiel zusehen, dann einsteigen."
    odd: "**Ungerade Zahl?** Wer übrig ist, spielt gegen die Tischleitung."
    short: "**Ein Tisch ist nicht voll?** Die Tischleitung kann mitspielen."
    early: "**Ein Tisch ist früh fertig?** Noch ein Spiel, jemand anderes beginnt."
    tie: "**Gleichstand?** Eine Münze entscheidet, wer weiterrückt."

problems:
  people-and-tables:
    what: "{--people} und {--tables} legen beide die Zahl der Tische fest."
    mend: Lassen Sie eines weg.
  seating:
    what:
      one: "Das ergibt {count} Tisch für {players}. Der Ablauf: {parts}."
      other: "Das ergibt {count} Tische für je {players}. Der Ablauf: {parts}."

form:
  title: Eine Spielrunde leiten
  summary: Personen und Dauer angeben, eine Datei drucken. Niemand muss das Spiel kennen.
  options:
    people:
      label: Wie viele Personen?
    minutes:
      label: Wie viele Minuten?
      help: 15 zum Kennenlernen, 45 bis zum großen Spiel, 90 für einen Abend.
