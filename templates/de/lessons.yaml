# Model-written. The English files explain the placeholders.
files:
  plan: "Stunde {number}: Verlauf"
  sheet: "Stunde {number}: Arbeitsblatt"
  slides: "Stunde {number}: Folien"
exit: Zum Schluss
answer: Lösung

plan:
  ages: "{from} bis {to} Jahre"
  minutes: "{count} Min."
  common-core: "Common Core (USA): {codes}"
  england:
    one: "England: Year {years}"
    other: "England: Years {years}"
  print: Ein Blatt pro Kind, beidseitig. Zeigen Sie die Folien, oder zeichnen Sie die Bilder an die Tafel. Auf jede Aufgabe folgt eine Folie mit der Lösung.
  headings:
    learn: Lernziele
    print: Zum Ausdrucken
    steps: Verlauf
    questions: Fragen und erwartete Antworten
    mistakes: Häufige Fehler
    support: Fördern
    stretch: Fordern
    answers: Lösungen zum Arbeitsblatt
    exit: Schlussfrage
    background: Die Mathematik dahinter

labels:
  x: X
  o: O
  x-has: X hat
  o-has: O hat
  dots: Punkte
  lines: Linien
  boxes: Kästchen
  tie: Gleichstand?
  safe: Sicher?
  side: Punkte je Seite
  last-chain: Letzte Kette
  take-all: Alle nehmen
  give-two: Zwei geben

box:
  title: Schließ ein Kästchen
  puzzle: Verbinde die Punkte, Linie für Linie. **Wer schließt mehr Kästchen?**
  idea: Ein Quadrat braucht vier Seiten. Die Kinder prüfen das in jedem Zug, dann zählen und vergleichen sie.
  learn: Die Seiten eines Quadrats zählen und sagen, wie viele fehlen. Anzahlen mit „mehr“, „weniger“ und „gleich viele“ vergleichen.
  steps:
    1: "**Das Quadrat.** Zeigen Sie Folie 1. Alle malen ein Kästchen in die Luft und zählen die Seiten."
    2: "**Gegen die Klasse.** Erklären Sie die Regeln (Folien 2 und 3). Spielen Sie auf 3 × 3 Punkten. Fragen Sie stets: „Ist es ein Kästchen?“"
    3: "**Aufgaben 1 bis 3.** Lesen Sie vor. Die Kinder tippen an, was sie zählen."
    4: "**Zu zweit** (Aufgabe 4). Abwechselnd beginnen. Halten Sie bei einem Kästchen an: Wer ist dran, und warum?"
    5: "**Abschluss.** Ergebnisse als Satz: „3 ist mehr als 1.“ Dann die Schlussfrage."
  questions:
    1: "**Woran erkennst du ein Kästchen?** Es hat 4 Seiten und keine Lücke."
    2: "**Wer gewinnt das Kästchen?** Wer die letzte Seite zieht, egal, von wem die anderen sind."
    3: "**Siehst du ohne Zählen, wer mehr hat?** Zu jedem X ein O suchen und schauen, was übrig bleibt."
  mistakes:
    1: "**Schräge oder lange Linien.** Finger auf einen Punkt legen und seine Nachbarn suchen."
    2: "**Den Extrazug vergessen.** Sprechen Sie gemeinsam: „Kästchen! Noch mal.“"
  background: Ein Kästchen ist ein Quadrat, denn es hat 4 gleich lange Seiten und rechte Winkel. Dafür sorgen die Punkte, und die Kinder achten nur darauf, ob die Form geschlossen ist. Sie lernen auch eine erste Probe kennen, denn beide Ergebnisse müssen zusammen die Gesamtzahl ergeben.
  support: Legen Sie das Spiel mit Stäbchen und Plättchen. Zeigen Sie vor jedem Zug die möglichen Linien.
  stretch: Ein Kästchen braucht 4 Linien. Wie wenige reichen für zwei? (7, mit gemeinsamer Seite.) Und für drei in einer Reihe? (10.)
  slides:
    1:
      title: So geht das Spiel
      text: "**A.** Verbindet abwechselnd zwei Nachbarpunkte, nie schräg.\n**B.** Die vierte Seite gewinnt. Markiere, und zieh noch einmal!"
    2:
      title: Wer hat mehr?
      text: "Keine Linie frei? Zählt die Kästchen.\nX hat **3**. O hat **1**.\nWer gewinnt?"
  tasks:
    1:
      title: Vier Seiten
      ask: Schließ jedes Kästchen. Wie viele Linien hast du gezogen?
      answer: "A braucht 1, B braucht 3, C braucht 2 und D braucht 4.\nAm Ende hat jedes Kästchen 4 Seiten."
    2:
      title: Gewinne ein Kästchen
      ask: Zieh eine Linie, die ein Kästchen schließt. Markiere deinen Gewinn.
      answer: Such drei Seiten und eine Lücke. In C gewinnt eine Linie 2 Kästchen!
    3:
      title: Zähle und vergleiche
      ask: Zähle die Kästchen von X und O. Kreise ein, wer mehr hat.
      answer: "A: O hat mehr, 3 zu 1.\nB: Beide haben gleich viele, 3 und 3.\nC: X hat mehr, 5 zu 4."
    4:
      title: Spielt zu zweit
      ask: Zieht abwechselnd. Ein Kästchen? Markiere es, und zieh noch einmal.
      answer: Die Spiele enden verschieden, aber zusammen sind es immer 4.
    5:
      ask: "Sam sagt: „Das ist ein Kästchen.“ Stimmt das? Erkläre."
      answer: Noch nicht. Es hat nur 3 Seiten, und ein Kästchen braucht 4.

scores:
  title: Wie kann es ausgehen?
  puzzle: Dieses Spiel endete **4 zu 2**. Wie hätte es noch ausgehen können? Auch unentschieden?
  idea: Das Ergebnis zerlegt die Zahl der Kästchen. Gleichstand braucht zwei gleiche Teile, also eine gerade Zahl.
  learn: Alle Zerlegungen einer Zahl geordnet finden. Gerade und ungerade durch Teilen unterscheiden und so sagen, wann Gleichstand möglich ist.
  steps:
    1: "**Entdecken.** Zeigen Sie Folien 1 und 2, und wiederholen Sie die Regeln. Welche Ergebnisse gibt es bei 4 Kästchen? Dann Folie 3."
    2: "**Zu zweit** (Aufgabe 1). Alle schreiben ihre Ergebnisse an die Tafel. Was haben sie gemeinsam?"
    3: "**Ordnen.** Sortieren Sie die Ergebnisse. Welche fehlen? Aufgabe 2 ergänzt die Liste."
    4: "**Gleichstand suchen** (Aufgaben 3 und 4). Felder sortieren: geht, geht nicht. Führen Sie gerade und ungerade ein."
    5: "**Abschluss.** Ergänzen Sie: „Gleichstand gibt es nur, wenn …“ Dann die Schlussfrage."
  questions:
    1: "**Woher weißt du, dass du alle hast?** X bekommt immer eins mehr, von keinem bis zu allen."
    2: "**Ich kenne die Zahl von X. Muss ich für O zählen?** Nein, ich ziehe sie von der Gesamtzahl ab."
    3: "**Warum gibt es bei 9 Kästchen nie Gleichstand?** Beide bekommen 4, und 1 bleibt übrig. Das gewinnt jemand."
  mistakes:
    1: "**Die Null vergessen.** Man kann alle Kästchen gewinnen. Folie 3 zeigt es."
    2: "**Punkte statt Kästchen zählen.** In jedes Kästchen ein Plättchen legen und diese zählen."
  background: Die beiden Zahlen sind Teile eines festen Ganzen. Die geordnete Liste zeigt, dass nichts fehlt, und ist ein erster Schritt zum Beweisen. Eine gerade Gesamtzahl erlaubt Gleichstand, verspricht ihn aber nicht. Eine ungerade schließt ihn aus, wie auch immer gespielt wird.
  support: Bleiben Sie bei 4 Kästchen. Drehen Sie Wendeplättchen einzeln um.
  stretch: Mit welchem Vorsprung kann man bei 9 Kästchen gewinnen? (1, 3, 5, 7 oder 9.) Warum nie mit 2? (Wechselt ein Kästchen die Seite, ändert er sich um 2 und bleibt ungerade.)
  slides:
    1:
      title: Jedes Kästchen zählt
      text: "X hat 3. O hat 1.\n**3 + 1 = 4**\nWas ergibt noch 4?"
    2:
      title: Alle Zerlegungen der 4
      text: "**4 + 0,  3 + 1,  2 + 2,  1 + 3,  0 + 4**\nWas ändert sich jedes Mal? Wo ist Gleichstand?"
  tasks:
    1:
      title: Spielt und notiert
      ask: Spielt zu zweit. Zählt nach jedem Spiel beide Zahlen zusammen.
      answer: Zusammen sind es immer 6, denn es gibt 6 Kästchen.
    2:
      title: Finde alle Ergebnisse
      ask: Es gibt 6 Kästchen. Füll die Tabelle aus. Was fällt dir auf?
      answer: Hat X eins mehr, hat O eins weniger. Es gibt 7 Ergebnisse.
    3:
      title: Geht Gleichstand?
      ask: Zähle die Kästchen. Können X und O gleich viele gewinnen? Probiere.
      answer: Nur in B, denn 4 ist gerade. A hat 3 Kästchen und C hat 9. Das ist ungerade, also bleibt eins übrig.
    4:
      title: Prüfe das Ergebnis
      ask: "Kim hat auf diesem Feld zu Ende gespielt. Sie sagt: „Ich habe 5 zu 3 gewonnen.“ Warum muss sie sich verzählt haben?"
      answer: 5 + 3 = 8, aber das Feld hat 9 Kästchen. Zusammen müssen es 9 sein.
    5:
      ask: Es gibt 12 Kästchen. X gewinnt 7. Und O? Kann es hier auch Gleichstand geben?
      answer: "O gewinnt 5, wie in A.\nJa: 12 ist gerade, und 6 + 6 = 12, wie in B."

counting:
  title: Punkte, Linien, Kästchen
  puzzle: Wie viele Linien braucht ein ganzes Spiel? Weißt du es, **ohne sie zu zeichnen?**
  idea: Punkte, Kästchen und Linien stehen in Reihen. Wer das sieht, kommt vom Zählen zur Regel für jedes Feld.
  learn: Felder durch Malnehmen zählen und Kästchen als Fläche sehen. Von der Tabelle zur Regel kommen und sie am Bild erklären.
  steps:
    1: "**Wie viele?** Zeigen Sie Folien 1 und 2. Sammeln Sie Zählwege für die Linien, bevor Sie Folie 3 zeigen."
    2: "**Zeichnen und zählen** (Aufgabe 1). Wer sich uneinig ist, sucht einen sichereren Zählweg."
    3: "**Vorhersagen** (Aufgabe 2). Die Kinder füllen die Tabelle aus und prüfen einen Wert am Bild."
    4: "**Eine Regel** (Aufgaben 3 und 4). Paare testen ihre Regeln an einem schon gezählten Feld."
    5: "**Abschluss.** Ein Kind zeigt seine Regel am Bild. Dann die Schlussfrage."
  questions:
    1: "**Warum hat eine Reihe ein Kästchen weniger als Punkte?** Kästchen liegen in den Lücken, wie zwischen Fingern."
    2: "**Warum nicht 4 Linien je Kästchen?** Die inneren Linien würden doppelt zählen."
    3: "**Gilt deine Regel immer?** Achten Sie auf Reihen und Lücken, nicht nur auf „bisher ging es“."
  mistakes:
    1: "**Punkte und Kästchen verwechseln.** Sagen Sie beides: „4 mal 3 Punkte, 3 mal 2 Kästchen.“"
    2: "**Die waagerechten Linien verdoppeln.** Das geht nur im Quadrat. Aufgabe 3 zeigt, warum."
  background: Die Linien lassen sich auch anders zählen. Nehmen Sie 4 Seiten je Kästchen, addieren Sie die Randlinien und halbieren Sie, denn nun ist jede Linie doppelt gezählt. Bei 4 × 3 Punkten ist 24 + 10 = 34, die Hälfte also 17. Zwei Regeln können verschieden aussehen und doch immer übereinstimmen.
  support: Waagerechte und senkrechte Linien in zwei Farben zeichnen. Reihe für Reihe addieren.
  stretch: Welche Felder haben 12 Kästchen? (2 × 13, 3 × 7 und 4 × 5 Punkte.) Welches hat die wenigsten Linien? (Das fast quadratische, denn es sind 37, 32 und 31.)
  slides:
    1:
      title: Wie viele?
      text: Hier sind **4 × 3 Punkte**. Wie viele Kästchen werden es? Wie viele Linien? Wie hast du gezählt?
    2:
      title: Waagerecht, dann senkrecht
      text: "**A.** 3 Reihen mit 3 Linien.  **B.** 4 Spalten mit 2 Linien.\nAlso bilden 9 + 8 = **17 Linien** die 6 Kästchen."
  tasks:
    1:
      title: Zeichne und zähle
      ask: Zieh alle Linien. Zähle dann Punkte, Kästchen und Linien.
      answer: "Punkte: 4, 9 und 16.\nKästchen: 1, 4 und 9.\nLinien: 4, 12 und 24."
    2:
      title: Das Quadrat wächst
      ask: Füll die Tabelle für quadratische Felder aus. Was fällt dir auf?
      answer: Punkte und Kästchen ergeben Quadratzahlen. Die Linien wachsen um 8, 12, 16, 20.
    3:
      title: Zähle in Reihen
      ask: Dieses Feld hat 6 × 4 Punkte. Finde mit Malaufgaben die Kästchen, die waagerechten und die senkrechten Linien.
      answer: "Kästchen: 5 × 3 = 15.\nWaagerecht: 5 × 4 = 20.\nSenkrecht: 6 × 3 = 18. Zusammen 38 Linien."
    4:
      title: Eine Regel für alle
      ask: Wie viele Kästchen und Linien ergeben 10 × 8 Punkte? Zeichne nicht! Schreib eine Regel auf, die für jedes Feld gilt.
      answer: "9 × 7 = 63 Kästchen und 72 + 70 = 142 Linien.\nFür a × b Punkte:\nKästchen: (a − 1) × (b − 1)\nLinien: (a − 1) × b + a × (b − 1)"
    5:
      ask: "Ali sagt: „7 × 7 Punkte ergeben 49 Kästchen.“ Was antwortest du?"
      answer: Das sind die Punkte. Eine Reihe mit 7 Punkten hat 6 Lücken, also sind es 6 × 6 = 36 Kästchen.

chains:
  title: Sichere Linien und Ketten
  puzzle: Eine Linie hat **5 Kästchen** verschenkt! Hättest du es kommen sehen?
  idea: Wer gut spielt, denkt voraus. Die Kinder planen erst einen Zug, dann viele, und begründen ihre Wahl.
  learn: Einen Zug vorher prüfen. Einer Kette bis zum Ende folgen. Eine Wahl mit „Wenn ich …, dann …“ erklären.
  steps:
    1: "**Vorausdenken.** Zeigen Sie Folien 1 bis 3. Ein Kind nimmt die Kette, die Klasse sagt jede Linie an."
    2: "**Aufgaben 1 und 2.** Erst vorhersagen, dann zeichnen. Die Paare einigen sich jeweils."
    3: "**Was verschenken?** (Aufgabe 3). Stimmen Sie über die Kette ab. Spielen Sie beides an der Tafel durch."
    4: "**Zu zweit** (Aufgabe 4). Keine sichere Linie mehr? Stifte hinlegen und den Sieg vorhersagen."
    5: "**Abschluss.** Wer hat einen Zug verworfen, und warum? Dann die Schlussfrage."
  questions:
    1: "**Wie prüfst du eine Linie?** Ich zähle die Seiten der Kästchen daneben. Keines darf danach 3 haben."
    2: "**Warum fällt eine Kette auf einmal?** Jedes Kästchen gibt dem nächsten die dritte Seite, und ich bin wieder dran."
    3: "**Ist eine sichere Linie immer die beste?** Nein. Sie verschenkt nichts, aber vielleicht muss ich später eine lange Kette öffnen."
  mistakes:
    1: "**Nur ein Kästchen prüfen.** Eine innere Linie berührt zwei, wie in Aufgabe 1 C."
    2: "**An der Ecke aufhören.** Ketten biegen ab. Mit dem Finger den Gang entlangfahren."
  background: Die sicheren Linien gehen immer aus, und dann muss jemand Kästchen verschenken. Hier nehmen die Kinder alles, was sie bekommen. Bei getrennten Ketten öffnet man daher am besten die kürzeste. In Stunde 5 gibt jemand Kästchen zurück. Dann ist in Aufgabe 3 B nur die mittlere Linie richtig.
  support: Spielen Sie auf 3 × 3 Punkten. Ein Plättchen in jedem Kästchen mit zwei Seiten heißt „Vorsicht!“
  stretch: Wie viele sichere Linien passen nacheinander auf 3 × 3 Punkte? (8, rund um den Rand. Die 4 Kästchen dürfen nur je 2 Seiten haben.)
  slides:
    1:
      title: Die dritte Seite
      text: "Nach der dritten Seite (A) kann dein Gegenüber zugreifen (B).\nEine **sichere Linie** ist keine dritte Seite."
    2:
      title: Eine Kette
      text: In einer **Kette** führt ein Kästchen zum nächsten, wie ein Gang. Die dicke Linie **öffnet** sie. Wer dran ist, kann alle 5 nehmen.
  tasks:
    1:
      title: Ist sie sicher?
      ask: Eine sichere Linie ist keine dritte Seite. Ist die gestrichelte sicher?
      answer: A ist sicher. B und C nicht, denn dort bekommt ein Kästchen 3 Seiten.
    2:
      title: Folge der Kette
      ask: Du bist dran. Nummeriere die Kästchen, die du nehmen kannst.
      answer: Du bekommst 2 in A, 4 in B und 3 in C.
    3:
      title: Wähle dein Geschenk
      ask: Keine Linie ist mehr sicher. Zieh deine Linie. Warum gerade diese?
      answer: "Öffne die kurze Kette, mit einer der gestrichelten Linien.\nA: Gib 1, gewinne 5. B: Gib 2, gewinne 7."
    4:
      title: Spielt und tippt
      ask: Spielt zu zweit. Keine sichere Linie mehr? Stopp! Wer wird gewinnen?
      answer: Ihr verschenkt abwechselnd die kürzeste Kette. Wer die letzte nimmt, gewinnt fast immer. War es bei euch so?
    5:
      ask: Finde die einzige sichere Linie. Woher weißt du, dass sie sicher ist?
      answer: Sie berührt nur ein Kästchen, und das hat dann erst 2 Seiten. Jede andere Linie ist eine dritte Seite.

gift:
  title: Gib zwei, nimm mehr
  puzzle: Kannst du mehr Kästchen gewinnen, wenn du **welche verschenkst?**
  idea: Was jetzt am meisten bringt, bringt am Ende nicht immer am meisten. Die Kinder rechnen zwei Pläne durch.
  learn: Zwei Pläne zu Ende denken und ihre Summen vergleichen. An einer Tabelle sehen, wo der bessere Plan wechselt. Ketten (Stunde 4) sind bekannt.
  steps:
    1: "**Abstimmen.** Folien 1 und 2: Wer nähme alle drei? Zeigen Sie den anderen Plan auf Folie 3, noch ohne Ergebnis."
    2: "**Beides testen** (Aufgabe 1). Paare spielen jeden Plan zu Ende. Wer stimmt jetzt anders ab?"
    3: "**Wann lohnt es?** (Aufgaben 2 und 3). Jeden Plan als Summe schreiben, dann vergleichen."
    4: "**Zu zweit** (Aufgabe 4). Vor den letzten zwei Kästchen einer Kette beide Summen laut sagen."
    5: "**Abschluss.** Ergänzen Sie: „Gib zwei, wenn …“ Dann die Schlussfrage."
  questions:
    1: "**Was geht schief, wenn du alle nimmst?** Ich muss noch einmal ziehen und öffne die nächste Kette."
    2: "**Was bekommst du für die zwei Kästchen?** Mein Gegenüber muss mir die nächste Kette öffnen."
    3: "**Und wenn es das Geschenk ablehnt?** Es öffnet trotzdem die Kette, und ich kann auch die zwei nehmen."
  mistakes:
    1: "**Die mittlere Linie ziehen.** Sie nimmt ein Kästchen. Wer zwei gibt, schließt das andere Ende."
    2: "**Immer zwei geben.** Das kostet 2 Kästchen. Erst zählen, was noch kommt."
  background: Das ist das Doppelopfer. Wer in Aufgabe 2 alle nimmt, bekommt 3 Kästchen, egal wie lang die letzte Kette ist. Wer zwei gibt, bekommt 1 mehr, als sie lang ist. Eine wachsende Größe überholt eine feste. Der Trick braucht Platz und bringt auf 3 × 3 Punkten nie etwas.
  support: Legen Sie jede Kette aus Würfeln. Sie wandern Zug um Zug zum Haufen von X oder O.
  stretch: Es gibt 5 Ketten mit je 6 Kästchen, und X öffnet eine. Wie endet es, wenn O außer bei der letzten immer zwei gibt? (X hat 4 × 2 = 8, O hat 22.)
  slides:
    1:
      title: Was würdest du tun?
      text: Du bist O. X hat eine Kette mit **3** Kästchen geöffnet. Eine mit **5** wartet. Was musst du tun, wenn du alle 3 genommen hast?
    2:
      title: Ein anderer Plan
      text: "**A.** Nimm eins. Schließ das andere Ende, und **gib zwei**.\n**B.** X nimmt sie und muss noch einmal ziehen."
  tasks:
    1:
      title: Teste beide Pläne
      ask: Du bist O. Nimm in A alle 3 Kästchen. Nimm in B nur 1, und gib zwei. Spiel dann beide Spiele zu Ende.
      answer: "A: O nimmt 3 und verliert 3 zu 5.\nB: O nimmt 1 + 5 und gewinnt 6 zu 2."
    2:
      title: Wann lohnt es sich?
      ask: X öffnet eine Kette mit 3 Kästchen. Eine letzte Kette wartet. Wie viele gewinnst du mit jedem Plan? Wann gibst du besser zwei?
      answer: Zwei zu geben ist besser, wenn die letzte Kette 3 oder mehr hat. Bei 2 sind die Pläne gleich gut.
    3:
      title: Drei Ketten
      ask: Du bist O. X hat eine von drei Ketten mit je 4 Kästchen geöffnet. Wie viele kannst du gewinnen? Rechne vor.
      answer: "Gib zweimal zwei, und nimm die letzte Kette ganz: 2 + 2 + 4 = 8. X bekommt 4."
    4:
      title: Im echten Spiel
      ask: Spielt zu zweit. Achtet darauf, wann es sich lohnt, zwei zu geben.
      answer: Das kommt nicht in jedem Spiel vor. Such zwei lange Ketten mit je 3 oder mehr Kästchen.
    5:
      ask: Du bist O. X hat die letzte Kette geöffnet. Gibst du zwei? Warum?
      answer: Nein, nimm alle. Es kommt keine Kette mehr, also bringt das Geschenk nichts.

proof:
  title: Löse ein kleines Spiel
  puzzle: Zwei Kästchen, sieben Linien. X beginnt. **Wer gewinnt,** wenn niemand Fehler macht? Wie kannst du sicher sein?
  idea: Spielen führt zur Vermutung, ein Beweis entscheidet. Dank Symmetrie kann die Klasse alle Fälle prüfen.
  learn: Züge mit Symmetrie in Familien ordnen. Alle Fälle der Reihe nach durchgehen. Vermutung und Beweis unterscheiden.
  steps:
    1: "**Vermuten.** Zeigen Sie Folie 1, und beweisen Sie das Spiel auf Folie 2. Nach Aufgabe 1 Vermutungen notieren."
    2: "**Arbeit sparen.** Zeigen Sie Folie 3. Die Kinder ordnen die ersten Linien (Aufgabe 2) und begründen."
    3: "**Eine Randlinie** (Aufgabe 3). Ein Kind will X retten, das andere antwortet für O. Fehlt ein Fall?"
    4: "**Die Mittellinie** (Aufgabe 4). Paare schreiben ihren Beweis auf. Ein anderes Paar sucht Lücken."
    5: "**Abschluss.** Alle Fälle als Baum zeichnen, Vermutungen prüfen. Dann die Schlussfrage."
  questions:
    1: "**Warum deckt Aufgabe 3 beide Randfamilien ab?** X zieht oben und O seitlich, oder umgekehrt. Das Bild ist dasselbe."
    2: "**Reichen dort drei Fälle?** X hat noch 5 Linien. Die 3 Randlinien des leeren Kästchens wirken gleich, denn sie berühren nur dieses."
    3: "**Müssen wir alle Züge von O prüfen?** Für den Sieg von O reicht eine gute Antwort auf jeden Zug von X."
  mistakes:
    1: "**Beispiele für Beweise halten.** „Und wenn X anders gezogen hätte?“"
    2: "**Die Reihenfolge verlieren.** Wer ein Kästchen gewinnt, zieht noch einmal."
  background: Der Beweis hat zwei Hälften. Der Start am Rand verliert, nach Aufgabe 3. Der Start in der Mitte führt zum Gleichstand, nach Aufgabe 4, wo alle 6 Antworten von O gleich wirken. Niemand kann also den Sieg erzwingen. Computer lösen größere Felder genauso, indem sie jeden Fall vom Ende her aufrollen.
  support: Erste Linien mit Pauspapier oder Spiegel vergleichen. Mit Stäbchen spielen, um Züge zurücknehmen zu können.
  stretch: Ordne die 12 ersten Linien auf 3 × 3 Punkten. (8 außen, 4 innen.) Was ist besser? (Eine vollständige Suche zeigt, dass außen 3 zu 1 gewinnt und innen Gleichstand bringt.)
  slides:
    1:
      title: Das kleinste Spiel
      text: X, O, X, O. Ein Kästchen braucht 4 Linien, also zieht O die letzte. **O gewinnt, egal was X tut.** Das ist ein Beweis!
    2:
      title: Dasselbe im Spiegel
      text: Spiegle A, und du erhältst B. Was in einem Bild klappt, klappt auch im anderen. Wir müssen **nur eines prüfen**.
  tasks:
    1:
      title: Spielt und vermutet
      ask: X beginnt. Spielt viermal. Wer müsste wohl gewinnen?
      answer: Jede Vermutung ist ein guter Anfang. Nun prüfen wir sie an allen Fällen.
    2:
      title: Ordne die ersten Linien
      ask: Welche Bilder sind gleich, wenn du sie spiegelst oder drehst?
      answer: "Es gibt 3 Familien: A, C, E und G; dann B und F; und D allein."
    3:
      title: X beginnt am Rand
      ask: O antwortet am Rand desselben Kästchens. Dann zieht X die dicke Linie. Spiel jeden Fall zu Ende. Wie gewinnt O?
      answer: O gewinnt immer 2 zu 0. In A und B nimmt O ein Kästchen und zieht dann eine sichere Linie. In C zieht O eine sichere Linie, und X muss beide öffnen.
    4:
      title: X beginnt in der Mitte
      ask: O muss am Rand ziehen. Dann zieht X die dicke Linie. Spiel jeden Fall zu Ende. Welchen sollte X wählen, und warum?
      answer: In A gewinnt O 2 zu 0. In B muss O ein Kästchen hergeben, und X gibt eins zurück. X wählt also B und spielt 1 zu 1.
    5:
      ask: "Jo hat als O fünfmal gewonnen und sagt: „O kann immer gewinnen.“ Stimmt das?"
      answer: Nein. Fünf Spiele sind nicht alle Fälle. Beginnt X in der Mitte, endet bestes Spiel mit Gleichstand.

problems:
  no-lesson:
    what: Eine Stunde {lesson} gibt es nicht.
    mend: Wählen Sie von 1 bis {most}, etwa 1,3.
  none-chosen:
    what: Keine Stunde ist gewählt.
    mend: Wählen Sie mindestens eine, von 1 bis {most}.

form:
  title: Unterrichtsstunden
  summary: Sechs Stunden, jede mit Verlaufsplan, Arbeitsblatt und Folien.
  options:
    host:
      label: Lehrkraft
    lessons:
      label: Stunden
      choices:
        1: "1 · Schließ ein Kästchen (5 bis 7 Jahre)"
        2: "2 · Wie kann es ausgehen? (6 bis 8)"
        3: "3 · Punkte, Linien, Kästchen (8 bis 11)"
        4: "4 · Sichere Linien und Ketten (7 bis 10)"
        5: "5 · Gib zwei, nimm mehr (9 bis 12)"
        6: "6 · Löse ein kleines Spiel (10 bis 14)"
