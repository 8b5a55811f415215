name: Plakat
invitation: Spiel mit!
question: "Du bist dran!\nWie viele Kästchen schaffst du am Stück?"
rules: Verbindet abwechselnd zwei Punkte. Wer ein Kästchen schließt, **bekommt es und zieht noch einmal**. Wer die meisten hat, gewinnt.
answer: "Lösung: {answer}"

problems:
  long-details:
    what: Die Hinweise haben {length} Zeichen, auf das Plakat passen {max}.
    mend: Kürzen Sie sie und verweisen Sie mit {--link} auf den Rest.
  no-room-for-details:
    what: Die Hinweise sind zu lang für ein Plakat auf {paper}.
    mend: Kürzen Sie sie oder wählen Sie größeres {--paper}.

form:
  title: Plakat
  summary: Kündigen Sie Ihre Veranstaltung an, mit einem Rätsel als Blickfang.
  options:
    place:
      label: Ort
    seed:
      help: Ein anderer Wert ergibt ein anderes Rätsel.
    details:
      label: Hinweise
      empty: Eintritt frei. Ab 6 Jahren.
