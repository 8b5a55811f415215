# Model-written. The English files explain the placeholders.
files:
  plan: "Stunde {number}: Verlauf"
  sheet: "Stunde {number}: Arbeitsblatt"
  slides: "Stunde {number}: Folien"
  support: "Stunde {number}: Erste Schritte"
  stretch: "Stunde {number}: Weiterdenken"
exit: Zum Schluss
answer: Lösung
talk: Sprecht darüber

plan:
  ages: "{from} bis {to} Jahre"
  minutes: "{count} Min."
  print: Ein Blatt pro Kind, beidseitig. „Erste Schritte“ (Fördern) und „Weiterdenken“ (Fordern) haben je eine Seite, nach Bedarf. Zeigen Sie die Folien, oder zeichnen Sie an die Tafel.
  headings:
    learn: Lernziele
    print: Zum Ausdrucken
    steps: Verlauf
    questions: Fragen und erwartete Antworten
    mistakes: Häufige Fehler
    support: "Fördern: „Erste Schritte“"
    stretch: "Fordern: „Weiterdenken“"
    answers: Lösungen zum Arbeitsblatt
    background: Die Mathematik dahinter
    proof: Der Beweis
  slide: Folie {number}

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
  total: Zusammen
  margin: Vorsprung
  across: Waagerecht
  down: Senkrecht
  area: Fläche
  turns: Runden
  doubles: Doppel
  long-chains: Lange Ketten
  triangles: Dreiecke

game:
  moves:
    line: "**{player}** zieht eine Linie."
    third-side: "**{player}** zieht eine dritte Seite."
    gives-two: "**{player}** schließt das andere Ende und gibt zwei."
    one-box: "**{player}** gewinnt ein Kästchen und zieht noch einmal."
    two-boxes: "**{player}** gewinnt zwei Kästchen auf einmal und zieht noch einmal."
  score: X hat {x}. O hat {o}.
  tallies:
    lines: "Linien: {count}"
    turns: "Runden: {count}"
    doubles: "Doppel: {count}"

picture:
  triangles: "Ein Feld aus {dots} Punkten, mit Platz für {triangles} Dreiecke. Gezogene Linien: {lines}. Dreiecke mit X: {won}."
  order: "In der Reihenfolge des Spiels nummeriert: {list}."
  mirrors: "Symmetrieachsen, gestrichelt: {count}."
  tree: "Ein Baum der Fälle, mit einer Bildreihe für jeden Zug. Die Ergebnisse, X zuerst: {list}."

box:
  title: Schließ ein Kästchen
  puzzle: Verbinde die Punkte, Linie für Linie. **Wer schließt mehr Kästchen?**
  idea: Ein Quadrat braucht vier Seiten. Die Kinder prüfen das in jedem Zug, dann zählen und vergleichen sie.
  learn: Die Seiten eines Quadrats zählen und sagen, wie viele fehlen. Anzahlen mit „mehr“, „weniger“ und „gleich viele“ vergleichen.
  curriculum: "KMK-Bildungsstandards, Primarbereich: Zahl und Operation; Raum und Form"
  steps:
    1: "**Das Quadrat.** Zeigen Sie Folie 1. Alle malen ein Kästchen in die Luft und zählen die Seiten."
    2: "**Ein Spiel.** Erklären Sie die Regeln (Folien 2 und 3). Zeigen Sie Folien {game}, und fragen Sie stets: „Ist es ein Kästchen?“"
    3: "**Aufgaben 1 bis 3.** Lesen Sie vor. Die Kinder tippen an, was sie zählen."
    4: "**Zu zweit** (Aufgabe 4). Abwechselnd beginnen. Halten Sie bei einem Kästchen an: Wer ist dran, und warum?"
    5: "**Abschluss.** Ergebnisse als Satz: „3 ist mehr als 1.“ Dann Folie {summary} und die Schlussfrage."
  questions:
    1: "**Woran erkennst du ein Kästchen?** Es hat 4 Seiten und keine Lücke."
    2: "**Wer gewinnt das Kästchen?** Wer die letzte Seite zieht, egal, von wem die anderen sind."
    3: "**Siehst du ohne Zählen, wer mehr hat?** Zu jedem X ein O suchen und schauen, was übrig bleibt."
  mistakes:
    1: "**Schräge oder lange Linien.** Finger auf einen Punkt legen und seine Nachbarn suchen."
    2: "**Den Extrazug vergessen.** Sprechen Sie gemeinsam: „Kästchen! Noch mal.“"
  background: Ein Kästchen ist ein Quadrat, denn es hat 4 gleich lange Seiten und rechte Winkel. Dafür sorgen die Punkte, und die Kinder achten nur darauf, ob die Form geschlossen ist. Sie lernen auch eine erste Probe kennen, denn beide Ergebnisse müssen zusammen die Gesamtzahl ergeben.
  support: Legen Sie das Spiel mit Stäbchen und Plättchen. Zeigen Sie vor jedem Zug die möglichen Linien.
  slides:
    1:
      title: So geht das Spiel
      text: "**A.** Verbindet abwechselnd zwei Nachbarpunkte, nie schräg.\n**B.** Die vierte Seite gewinnt. Markiere, und zieh noch einmal!"
    2:
      title: Wer hat mehr?
      text: "Keine Linie frei? Zählt die Kästchen.\nX hat **3**. O hat **1**.\nWer gewinnt?"
    3:
      title: Das wissen wir jetzt
      text: "Ein Kästchen hat **4 Seiten** und keine Lücke.\nDie letzte Seite gewinnt es.\nDann ziehst du noch einmal!"
  game:
    title: Schau zu
    start: "X beginnt. Ruft nach jeder Linie: **Ist es ein Kästchen?**"
    end: Keine Linie ist mehr frei. **X hat mehr Kästchen und gewinnt.**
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
  support-sheet:
    1:
      title: Spure nach
      ask: Zieh die gestrichelten Linien nach. Wie viele sind es?
      answer: A braucht 1, B braucht 2 und C braucht 3.
    2:
      title: Zwei Kästchen
      ask: Spielt zu zweit. Ein Kästchen? Markiere es, und zieh noch einmal.
      answer: Zusammen sind es immer 2.
  stretch-sheet:
    1:
      title: Eine Seite teilen
      ask: Schließ alle Kästchen. Zähle die Linien. Wie viele kommen mit jedem neuen Kästchen dazu?
      answer: 4, 7 und 10 Linien. Jedes neue Kästchen braucht nur 3, denn eine Seite ist schon da.
    2:
      title: Vier Kästchen
      ask: Schließ alle Kästchen. Welche Form braucht weniger Linien? Warum?
      answer: A braucht 13 Linien und B braucht 12. B hat 4 gemeinsame Seiten, A nur 3.

scores:
  title: Wie kann es ausgehen?
  puzzle: Dieses Spiel endete **4 zu 2**. Wie hätte es noch ausgehen können? Auch unentschieden?
  idea: Das Ergebnis zerlegt die Zahl der Kästchen. Gleichstand braucht zwei gleiche Teile, also eine gerade Zahl.
  learn: Alle Zerlegungen einer Zahl geordnet finden. Gerade und ungerade durch Teilen unterscheiden und so sagen, wann Gleichstand möglich ist.
  curriculum: "KMK-Bildungsstandards, Primarbereich: Zahl und Operation; argumentieren"
  steps:
    1: "**Entdecken.** Zeigen Sie Folien 1 und 2. Welche Ergebnisse gibt es bei 4 Kästchen? Dann Folie 3. Folien {game} wiederholen die Regeln."
    2: "**Zu zweit** (Aufgabe 1). Alle schreiben ihre Ergebnisse an die Tafel. Was haben sie gemeinsam?"
    3: "**Ordnen.** Sortieren Sie die Ergebnisse. Welche fehlen? Aufgabe 2 ergänzt die Liste."
    4: "**Gleichstand suchen** (Aufgaben 3 und 4). Felder sortieren: geht, geht nicht. Führen Sie gerade und ungerade ein."
    5: "**Abschluss.** Ergänzen Sie: „Gleichstand gibt es nur, wenn …“ Dann Folie {summary} und die Schlussfrage."
  questions:
    1: "**Woher weißt du, dass du alle hast?** X bekommt immer eins mehr, von keinem bis zu allen."
    2: "**Ich kenne die Zahl von X. Muss ich für O zählen?** Nein, ich ziehe sie von der Gesamtzahl ab."
    3: "**Warum gibt es bei 9 Kästchen nie Gleichstand?** Beide bekommen 4, und 1 bleibt übrig. Das gewinnt jemand."
  mistakes:
    1: "**Die Null vergessen.** Man kann alle Kästchen gewinnen. Folie 3 zeigt es."
    2: "**Punkte statt Kästchen zählen.** In jedes Kästchen ein Plättchen legen und diese zählen."
  background: Die beiden Zahlen sind Teile eines festen Ganzen. Die geordnete Liste zeigt, dass nichts fehlt, und ist ein erster Schritt zum Beweisen. Eine gerade Gesamtzahl erlaubt Gleichstand, verspricht ihn aber nicht. Eine ungerade schließt ihn aus, wie auch immer gespielt wird.
  support: Bleiben Sie bei 4 Kästchen. Drehen Sie Wendeplättchen einzeln um.
  slides:
    1:
      title: Jedes Kästchen zählt
      text: "X hat 3. O hat 1.\n**3 + 1 = 4**\nWas ergibt noch 4?"
    2:
      title: Alle Zerlegungen der 4
      text: "**4 + 0,  3 + 1,  2 + 2,  1 + 3,  0 + 4**\nWas ändert sich jedes Mal? Wo ist Gleichstand?"
    3:
      title: Das wissen wir jetzt
      text: "**A.** 6 ist gerade und lässt sich teilen: 3 + 3.\n**B.** 9 ist ungerade, also gewinnt jemand."
  game:
    title: Schau zu
    start: Es gibt 4 Kästchen zu gewinnen. **Rate, wie es ausgeht!**
    end: Alle sind vergeben. **Gleichstand:** 2 + 2 = 4.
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
      ask: Zähle die Kästchen. Können X und O gleich viele gewinnen? Probiere. Wo ist die Zahl der Kästchen gerade, wo ungerade?
      answer: Nur in B, denn 4 ist gerade. A hat 3 Kästchen und C hat 9. Das ist ungerade, also bleibt eins übrig.
    4:
      title: Prüfe das Ergebnis
      ask: "Kim hat auf diesem Feld zu Ende gespielt. Sie sagt: „Ich habe 5 zu 3 gewonnen.“ Warum muss sie sich verzählt haben?"
      answer: 5 + 3 = 8, aber das Feld hat 9 Kästchen. Zusammen müssen es 9 sein.
    5:
      ask: Es gibt 12 Kästchen. X gewinnt 7. Und O? Kann es hier auch Gleichstand geben?
      answer: "O gewinnt 5, wie in A.\nJa: 12 ist gerade, und 6 + 6 = 12, wie in B."
  support-sheet:
    1:
      title: Zähle und rechne
      ask: Zähle die Kästchen von X und O. Wie viele sind es zusammen?
      answer: "A: 1 + 3. B: 2 + 2. C: 4 + 0. Das ergibt immer 4."
    2:
      title: Zerlege die 4
      ask: Leg in jedes Kästchen ein Plättchen. Gib einige X und den Rest O. Füll die Tabelle aus. Wo ist Gleichstand?
      answer: Gleichstand ist bei 2 und 2.
  stretch-sheet:
    1:
      title: Wie groß ist der Vorsprung?
      ask: Es gibt 9 Kästchen, und X gewinnt. Füll die Tabelle aus. Was fällt dir auf?
      answer: Der Vorsprung ist immer ungerade.
    2:
      title: Mit 2 Vorsprung?
      ask: Kann man hier mit genau 2 Vorsprung gewinnen? Zeig wie, oder erkläre, warum nicht.
      answer: Nein. Am knappsten ist 5 zu 4. Wechselt ein Kästchen die Seite, ändert sich der Vorsprung um 2 und bleibt ungerade.

counting:
  title: Punkte, Linien, Kästchen
  puzzle: Wie viele Linien braucht ein ganzes Spiel? Weißt du es, **ohne sie zu zeichnen?**
  idea: Punkte, Kästchen und Linien stehen in Reihen. Wer das sieht, kommt vom Zählen zur Regel für jedes Feld.
  learn: Felder durch Malnehmen zählen und Kästchen als Fläche sehen. Von der Tabelle zur Regel kommen und sie am Bild erklären.
  curriculum: "KMK-Bildungsstandards, Primarbereich: Muster, Strukturen und funktionaler Zusammenhang"
  steps:
    1: "**Wie viele?** Zeigen Sie Folien 1 und 2. Sammeln Sie Zählwege, dann Folie 3. Auf Folien {game} schätzen und zählen."
    2: "**Zeichnen und zählen** (Aufgabe 1). Wer sich uneinig ist, sucht einen sichereren Zählweg."
    3: "**Vorhersagen** (Aufgabe 2). Die Kinder füllen die Tabelle aus und prüfen eine Spalte am Feld darunter."
    4: "**Eine Regel** (Aufgaben 3 und 4). Paare testen ihre Regeln an einem schon gezählten Feld."
    5: "**Abschluss.** Ein Kind zeigt seine Regel auf Folie {summary}. Dann die Schlussfrage."
  questions:
    1: "**Warum hat eine Reihe ein Kästchen weniger als Punkte?** Kästchen liegen in den Lücken, wie zwischen Fingern."
    2: "**Warum nicht 4 Linien je Kästchen?** Die inneren Linien würden doppelt zählen."
    3: "**Gilt deine Regel immer?** Achten Sie auf Reihen und Lücken, nicht nur auf „bisher ging es“."
  mistakes:
    1: "**Punkte und Kästchen verwechseln.** Sagen Sie beides: „4 mal 3 Punkte, 3 mal 2 Kästchen.“"
    2: "**Die waagerechten Linien verdoppeln.** Das geht nur im Quadrat. Aufgabe 3 zeigt, warum."
  background: Die Linien lassen sich auch anders zählen. Nehmen Sie 4 Seiten je Kästchen, addieren Sie die Randlinien und halbieren Sie, denn nun ist jede Linie doppelt gezählt. Bei 4 × 3 Punkten ist 24 + 10 = 34, die Hälfte also 17. Zwei Regeln können verschieden aussehen und doch immer übereinstimmen.
  support: Waagerechte und senkrechte Linien in zwei Farben zeichnen. Reihe für Reihe addieren.
  slides:
    1:
      title: Wie viele?
      text: Hier sind **4 × 3 Punkte**. Wie viele Kästchen werden es? Wie viele Linien? Wie hast du gezählt?
    2:
      title: Waagerecht, dann senkrecht
      text: "**A.** 3 Reihen mit 3 Linien.  **B.** 4 Spalten mit 2 Linien.\nAlso bilden 9 + 8 = **17 Linien** die 6 Kästchen."
    3:
      title: Das wissen wir jetzt
      text: "Eine Reihe hat ein Kästchen weniger als Punkte.\nAlso haben 5 × 4 Punkte eine **Fläche** von 4 · 3 = 12 Kästchen."
  game:
    title: Zähle die Linien
    start: Wie viele Linien braucht dieses Spiel? **Kommt es darauf an, wer gewinnt?**
    end: Es waren 4 waagerechte und 3 senkrechte. **Hier sind es immer 7.**
  tasks:
    1:
      title: Zeichne und zähle
      ask: Zieh alle Linien. Zähle dann Punkte, Kästchen und Linien.
      answer: "Punkte: 4, 9 und 16.\nKästchen: 1, 4 und 9.\nLinien: 4, 12 und 24."
    2:
      title: Das Quadrat wächst
      ask: Füll die Tabelle für quadratische Felder aus. Prüfe eine Spalte durch Zeichnen. Was fällt dir auf?
      answer: Punkte und Kästchen ergeben Quadratzahlen. Die Linien wachsen um 8, 12, 16, 20.
    3:
      title: Zähle in Reihen
      ask: Dieses Feld hat 6 × 4 Punkte. Finde mit Malaufgaben seine Fläche in Kästchen, die waagerechten und die senkrechten Linien.
      answer: "Fläche: 5 · 3 = 15 Kästchen.\nWaagerecht: 5 · 4 = 20.\nSenkrecht: 6 · 3 = 18. Zusammen 38 Linien."
    4:
      title: Eine Regel für alle
      ask: Ein Feld hat 10 × 8 Punkte. Zeichne es nicht! Finde seine Fläche in Kästchen und die Zahl der Linien. Schreib Regeln für jedes Feld auf.
      answer: "9 · 7 = 63 Kästchen und 72 + 70 = 142 Linien.\nFür a × b Punkte:\nFläche: (a − 1) · (b − 1)\nLinien: (a − 1) · b + a · (b − 1)"
    5:
      ask: "Ali sagt: „7 × 7 Punkte ergeben 49 Kästchen.“ Was antwortest du?"
      answer: Das sind die Punkte. Eine Reihe mit 7 Punkten hat 6 Lücken, also sind es 6 · 6 = 36 Kästchen.
  support-sheet:
    1:
      title: Waagerecht, dann senkrecht
      ask: Zieh alle waagerechten Linien, und zähle sie. Nimm für die senkrechten eine andere Farbe.
      answer: A hat 6 waagerechte und 6 senkrechte. B hat 6 waagerechte und 4 senkrechte.
    2:
      title: Finde die Fläche
      ask: Teile jede Form in Kästchen. Ihre Fläche ist die Zahl der Kästchen. Schreib je eine Rechnung auf.
      answer: "A: 2 Reihen mit 3 sind 6. B: 2 Reihen mit 4 sind 8."
  stretch-sheet:
    1:
      title: Gleiche Fläche
      ask: Welche Rechtecke haben eine Fläche von 12 Kästchen? Eines ist für dieses Feld zu lang. Welches braucht die wenigsten Linien?
      answer: 12 · 1, 6 · 2 (A) und 4 · 3 (B) Kästchen. Sie brauchen 37, 32 und 31 Linien, das fast quadratische also die wenigsten.
    2:
      title: Ein anderer Weg
      ask: Zähle 4 Seiten je Kästchen. Addiere die Randlinien. Halbiere. Was erhältst du, und warum?
      answer: "32 + 12 = 44, die Hälfte ist 22: die Zahl der Linien. Jede wurde doppelt gezählt."

chains:
  title: Sichere Linien und Ketten
  puzzle: Eine Linie hat **5 Kästchen** verschenkt! Hättest du es kommen sehen?
  idea: Wer gut spielt, denkt voraus. Die Kinder planen erst einen Zug, dann viele, und begründen ihre Wahl.
  learn: Einen Zug vorher prüfen. Einer Kette bis zum Ende folgen. Eine Wahl mit „Wenn ich …, dann …“ erklären.
  curriculum: "KMK-Bildungsstandards, Primarbereich: Probleme lösen; argumentieren"
  steps:
    1: "**Vorausdenken.** Zeigen Sie Folien 1 bis 3. Nehmen Sie die Kette auf Folien {game}. Die Klasse sagt jede Linie an."
    2: "**Aufgaben 1 und 2.** Erst vorhersagen, dann zeichnen. Die Paare einigen sich jeweils."
    3: "**Was verschenken?** (Aufgabe 3). Stimmen Sie über die Kette ab. Spielen Sie beides an der Tafel durch."
    4: "**Zu zweit** (Aufgabe 4). Keine sichere Linie mehr? Stifte hinlegen und den Sieg vorhersagen."
    5: "**Abschluss.** Wer hat einen Zug verworfen, und warum? Dann Folie {summary} und die Schlussfrage."
  questions:
    1: "**Wie prüfst du eine Linie?** Ich zähle die Seiten der Kästchen daneben. Keines darf danach 3 haben."
    2: "**Warum fällt eine Kette auf einmal?** Jedes Kästchen gibt dem nächsten die dritte Seite, und ich bin wieder dran."
    3: "**Ist eine sichere Linie immer die beste?** Nein. Sie verschenkt nichts, aber vielleicht muss ich später eine lange Kette öffnen."
  mistakes:
    1: "**Nur ein Kästchen prüfen.** Eine innere Linie berührt zwei, wie in Aufgabe 1 C."
    2: "**An der Ecke aufhören.** Ketten biegen ab. Mit dem Finger den Gang entlangfahren."
  background: Die sicheren Linien gehen immer aus, und dann muss jemand Kästchen verschenken. Hier nehmen die Kinder alles, was sie bekommen. Bei getrennten Ketten öffnet man daher am besten die kürzeste. In Stunde 5 gibt jemand Kästchen zurück. Dann ist in Aufgabe 3 B nur die mittlere Linie richtig.
  support: Spielen Sie auf 3 × 3 Punkten. Ein Plättchen in jedem Kästchen mit zwei Seiten heißt „Vorsicht!“
  slides:
    1:
      title: Die dritte Seite
      text: "Nach der dritten Seite (A) kann dein Gegenüber zugreifen (B).\nEine **sichere Linie** ist keine dritte Seite."
    2:
      title: Eine Kette
      text: In einer **Kette** führt ein Kästchen zum nächsten, wie ein Gang. Die dicke Linie **öffnet** sie. Wer dran ist, kann alle 5 nehmen.
    3:
      title: Das wissen wir jetzt
      text: "Such eine **sichere Linie**.\nGibt es keine mehr, zähle jede Kette, und öffne die **kürzeste**."
  game:
    title: Nimm die Kette
    start: X hat eine Kette geöffnet. **Welche Linie sollte O zuerst ziehen?**
    end: O hat alle 5 Kästchen **nacheinander** genommen und muss noch eine Linie ziehen.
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
  support-sheet:
    1:
      title: Zähle die Seiten
      ask: "Schreib in jedes Kästchen, wie viele Seiten es hat. Kreise jede 3 ein: Dort kannst du gewinnen!"
      answer: In A gibt es nichts zu gewinnen, in B und C je ein Kästchen.
    2:
      title: Geh die Kette entlang
      ask: Beginne beim Kästchen mit 3 Seiten. Schließ es, und zieh noch einmal. Nummeriere, was du gewinnst.
      answer: Du gewinnst 3 in A und 4 in B.
  stretch-sheet:
    1:
      title: Bleib sicher
      ask: Zieh nur sichere Linien, bis es keine mehr gibt. Wie viele schaffst du höchstens? Warum nicht mehr?
      answer: 8, rund um den Rand. Die 4 Kästchen dürfen nur je 2 Seiten haben, und jede Linie verbraucht mindestens eine.
    2:
      title: Wer gewinnt?
      ask: X muss eine Kette öffnen. Beide nehmen alles, was sie bekommen, und öffnen dann die kürzeste. Sag das Ergebnis voraus, und spiele.
      answer: O nimmt 2, X nimmt 3, und O nimmt 4. Also gewinnt O 6 zu 3.

gift:
  title: Gib zwei, nimm mehr
  puzzle: Kannst du mehr Kästchen gewinnen, wenn du **welche verschenkst?**
  idea: Was jetzt am meisten bringt, bringt am Ende nicht immer am meisten. Die Kinder rechnen zwei Pläne durch.
  learn: Zwei Pläne zu Ende denken und ihre Summen vergleichen. An einer Tabelle sehen, wo der bessere Plan wechselt. Ketten (Stunde 4) sind bekannt.
  curriculum: "KMK-Bildungsstandards, Primarbereich: Probleme lösen; argumentieren"
  steps:
    1: "**Abstimmen.** Folien 1 und 2: Wer nähme alle drei? Zeigen Sie den anderen Plan auf Folie 3, noch ohne Ergebnis."
    2: "**Beides testen** (Aufgabe 1). Paare spielen jeden Plan zu Ende. Neu abstimmen, dann Folien {game}."
    3: "**Wann lohnt es?** (Aufgaben 2 und 3). Jeden Plan als Summe schreiben, dann vergleichen."
    4: "**Zu zweit** (Aufgabe 4). Vor den letzten zwei Kästchen einer Kette beide Summen laut sagen."
    5: "**Abschluss.** Ergänzen Sie: „Gib zwei, wenn …“ Dann Folie {summary} und die Schlussfrage."
  questions:
    1: "**Was geht schief, wenn du alle nimmst?** Ich muss noch einmal ziehen und öffne die nächste Kette."
    2: "**Was bekommst du für die zwei Kästchen?** Mein Gegenüber muss mir die nächste Kette öffnen."
    3: "**Und wenn es das Geschenk ablehnt?** Es öffnet trotzdem die Kette, und ich kann auch die zwei nehmen."
  mistakes:
    1: "**Die mittlere Linie ziehen.** Sie nimmt ein Kästchen. Wer zwei gibt, schließt das andere Ende."
    2: "**Immer zwei geben.** Das kostet 2 Kästchen. Erst zählen, was noch kommt."
  background: Das ist das Doppelopfer. Wer in Aufgabe 2 alle nimmt, bekommt 3 Kästchen, egal wie lang die letzte Kette ist. Wer zwei gibt, bekommt 1 mehr, als sie lang ist. Eine wachsende Größe überholt eine feste. Der Trick braucht Platz und bringt auf 3 × 3 Punkten nie etwas.
  support: Legen Sie jede Kette aus Würfeln. Sie wandern Zug um Zug zum Haufen von X oder O.
  slides:
    1:
      title: Was würdest du tun?
      text: Du bist O. X hat eine Kette mit **3** Kästchen geöffnet. Eine mit **5** wartet. Was musst du tun, wenn du alle 3 genommen hast?
    2:
      title: Ein anderer Plan
      text: "Nimm eins. Schließ das andere Ende, und **gib zwei**.\nX nimmt sie und muss noch einmal ziehen."
    3:
      title: Das wissen wir jetzt
      text: Das Geschenk kostet 2 Kästchen. Dafür muss dein Gegenüber die nächste Kette öffnen. **Rechne erst beide Pläne durch.**
  game:
    title: Gib zwei, Linie für Linie
    start: X hat die kurze Kette geöffnet. **Wer muss wohl die lange öffnen?**
    end: O hat 2 Kästchen verschenkt und **gewinnt 6 zu 2**.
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
      answer: Hat jemand zwei gegeben? Es lohnt sich nicht in jedem Spiel. Such zwei lange Ketten mit je 3 oder mehr Kästchen.
    5:
      ask: Du bist O. X hat die letzte Kette geöffnet. Gibst du zwei? Warum?
      answer: Nein, nimm alle. Es kommt keine Kette mehr, also bringt das Geschenk nichts.
  support-sheet:
    1:
      title: Lass zwei übrig
      ask: Du bist O. Nimm Kästchen, bis zwei übrig sind. Zieh dann die Linie, die diese zwei verschenkt.
      answer: Nimm 1 in A und 2 in B. Schließ dann das andere Ende.
    2:
      title: Rechne zusammen
      ask: Du bist O. Nimm in A die ganze offene Kette. Gib in B zwei. Spiel beide Spiele zu Ende. Welcher Plan ist besser?
      answer: A endet 4 zu 4. In B nimmt O 2 + 4 und gewinnt 6 zu 2.
  stretch-sheet:
    1:
      title: Fünf lange Ketten
      ask: Es gibt 5 Ketten mit je 6 Kästchen, und X öffnet eine. O gibt immer zwei, außer bei der letzten. Wie endet das Spiel?
      answer: X hat 4 · 2 = 8, und O hat 22.
    2:
      title: Ein Ring
      ask: Du bist O. X hat einen Ring aus 4 Kästchen geöffnet. Eine Kette mit 6 wartet. Kannst du X zwingen, sie zu öffnen? Was kostet das?
      answer: Zieh die dicke Linie, und gib alle 4. X nimmt sie und muss die Kette öffnen. O gewinnt 6 zu 4.

proof:
  title: Löse ein kleines Spiel
  puzzle: Zwei Kästchen, sieben Linien. X beginnt. **Wer gewinnt,** wenn niemand Fehler macht? Wie kannst du sicher sein?
  idea: Spielen führt zur Vermutung, ein Beweis entscheidet. Dank Symmetrie kann die Klasse alle Fälle prüfen.
  learn: Züge mit Symmetrie in Familien ordnen. Alle Fälle der Reihe nach durchgehen. Vermutung und Beweis unterscheiden.
  curriculum: "KMK-Bildungsstandards, Sekundarstufe I: Raum und Form; argumentieren"
  steps:
    1: "**Vermuten.** Zeigen Sie Folie 1, und beweisen Sie das Spiel auf Folie 2. Nach Aufgabe 1 Vermutungen notieren."
    2: "**Arbeit sparen.** Zeigen Sie Folie 3. Die Kinder finden die Achsen und ordnen die ersten Linien (Aufgabe 2)."
    3: "**Eine Randlinie** (Aufgabe 3). Ein Kind will X retten, das andere antwortet für O. Fehlt ein Fall?"
    4: "**Die Mittellinie** (Aufgabe 4). Paare schreiben ihren Beweis auf, andere prüfen ihn. Dann Folien {game}."
    5: "**Abschluss.** Jeden Fall im Baum finden (Folie {summary}), Vermutungen prüfen. Dann die Schlussfrage."
  questions:
    1: "**Warum deckt Aufgabe 3 beide Randfamilien ab?** X zieht oben und O seitlich, oder umgekehrt. Das Bild ist dasselbe."
    2: "**Reichen dort drei Fälle?** X hat noch 5 Linien. Die 3 Randlinien des leeren Kästchens wirken gleich, denn sie berühren nur dieses."
    3: "**Müssen wir alle Züge von O prüfen?** Für den Sieg von O reicht eine gute Antwort auf jeden Zug von X."
  mistakes:
    1: "**Beispiele für Beweise halten.** „Und wenn X anders gezogen hätte?“"
    2: "**Die Reihenfolge verlieren.** Wer ein Kästchen gewinnt, zieht noch einmal."
  background: Der Beweis hat zwei Hälften. Der Start am Rand verliert, nach Aufgabe 3. Der Start in der Mitte führt zum Gleichstand, nach Aufgabe 4, wo alle 6 Antworten von O gleich wirken. Niemand kann also den Sieg erzwingen. Computer lösen größere Felder genauso, indem sie jeden Fall vom Ende her aufrollen.
  support: Erste Linien mit Pauspapier oder Spiegel vergleichen. Mit Stäbchen spielen, um Züge zurücknehmen zu können.
  slides:
    1:
      title: Das kleinste Spiel
      text: X, O, X, O. Ein Kästchen braucht 4 Linien, also zieht O die letzte. **O gewinnt, egal was X tut.** Das ist ein Beweis!
    2:
      title: Dasselbe im Spiegel
      text: Spiegle A an der **Symmetrieachse**, und du erhältst B. Beide spielen sich gleich. Wir müssen **nur eines prüfen**.
    3:
      title: Alle Fälle als Baum
      text: X steht im Ergebnis vorn. Nur ein Weg rettet X.
  game:
    title: Das beste Spiel
    start: Niemand macht einen Fehler. **Wo muss X beginnen?**
    end: "**Gleichstand.** Besser ging es für beide nicht."
  tasks:
    1:
      title: Spielt und vermutet
      ask: X beginnt. Spielt viermal. Wer müsste wohl gewinnen?
      answer: Jede Vermutung ist ein guter Anfang. Nun prüfen wir sie an allen Fällen.
    2:
      title: Ordne die ersten Linien
      ask: Zeichne die Symmetrieachsen von Feld H ein. Welche Bilder von A bis G sind gleich, wenn du sie spiegelst oder drehst?
      answer: "H hat 2 Symmetrieachsen. Es gibt 3 Familien: A, C, E und G; dann B und F; und D allein."
    3:
      title: X beginnt am Rand
      ask: X zog Linie 1 und O Linie 2, am selben Kästchen. Nun versucht X Linie 3. Spiel jeden Fall zu Ende. Wie gewinnt O?
      answer: O gewinnt immer 2 zu 0. In A und B nimmt O ein Kästchen und zieht dann eine sichere Linie. In C zieht O eine sichere Linie, und X muss beide öffnen.
    4:
      title: X beginnt in der Mitte
      ask: X zog Linie 1 und O Linie 2. Nun versucht X Linie 3. Spiel jeden Fall zu Ende. Welchen sollte X wählen, und warum?
      answer: In A gewinnt O 2 zu 0. In B muss O ein Kästchen hergeben, und X gibt eins zurück. X wählt also B und spielt 1 zu 1.
    5:
      ask: "Jo hat als O fünfmal gewonnen und sagt: „O kann immer gewinnen.“ Stimmt das?"
      answer: Nein. Fünf Spiele sind nicht alle Fälle. Beginnt X in der Mitte, endet bestes Spiel mit Gleichstand.
  support-sheet:
    1:
      title: Im Spiegel
      ask: Stell einen Spiegel auf die Striche. Zeichne das Spiegelbild der dicken Linie.
      answer: Jedes Spiegelbild ist so weit vom Spiegel entfernt wie seine Linie, auf der anderen Seite.
    2:
      title: Fast vorbei
      ask: X ist dran. Spiel jedes Spiel für beide gut zu Ende. Ginge es für X besser?
      answer: "In A gibt jede Linie O beide Kästchen. In B nimmt X eins und muss das andere geben: Gleichstand."
  stretch-sheet:
    1:
      title: Vier Kästchen
      ask: "Zeichne die Symmetrieachsen ein. Ordne die 12 ersten Linien in Familien. Spiele: Welche Familie ist für X besser?"
      answer: Es gibt 4 Achsen. Die Familien sind die 8 äußeren Linien und die 4 inneren. Eine vollständige Suche zeigt, dass außen 3 zu 1 gewinnt und innen Gleichstand bringt.
    2:
      title: Drei in einer Reihe
      ask: Dieses Feld hat 10 erste Linien. Wie wenige davon müsste ein Beweis prüfen?
      answer: 4, aus jeder Familie eine. A und B stehen für je 2 Linien, C für 4 und D für 2.

strips:
  title: Streifen
  puzzle: Eine Reihe Kästchen, und X beginnt. **Weißt du, wer gewinnt,** wenn du nur die Länge kennst?
  idea: Kleine Fälle legen eine Regel nahe, und der nächste widerlegt sie. Daraus entsteht eine Aussage, die sich beweisen lässt.
  learn: Kleine Fälle lösen und eine Vermutung aufstellen. Sie prüfen und ein Gegenbeispiel nutzen. Mit einer Strategie beweisen.
  curriculum: "KMK-Bildungsstandards, Sekundarstufe I: argumentieren; Probleme lösen"
  steps:
    1: "**Das Problem.** Zeigen Sie Folien 1 bis 3. Wie anfangen? Warten Sie auf „mit einem kurzen“."
    2: "**Kleine Fälle** (Aufgaben 1 und 2). Paare suchen gemeinsam das beste Spiel beider Seiten. Alle Vermutungen mit Namen anschreiben."
    3: "**Prüfen** (Aufgabe 3). Kein Tipp. Wer X rettet, spielt gegen die Klasse. Welche Vermutungen bleiben?"
    4: "**Beweisen** (Aufgabe 4). Paare schreiben einen Plan für X, andere greifen ihn an. Erst dann Folien {game}."
    5: "**Abschluss.** Ergebnisse für 5 bis 8 Kästchen vorhersagen. Dann Folie {summary} und die Schlussfrage."
  questions:
    1: "**Hat O gewonnen, oder hat X gepatzt?** Rollen tauschen. Ein Ergebnis zählt erst, wenn die Gegenseite alles versucht hat."
    2: "**Wie viele Fälle widerlegen eine Regel?** Einer. Noch so viele beweisen sie nicht für jede Länge."
    3: "**Was ist an der Mittellinie besonders?** Sie lässt zwei gleiche Hälften, und keine Kette führt über sie."
  mistakes:
    1: "**Zu früh nachmachen.** X nimmt erst alle freien Kästchen und spiegelt dann."
    2: "**Eine falsche Vermutung verstecken.** Loben Sie sie: Sie zeigte, was zu prüfen war."
  background: "Die Wanne lässt so wenige Linien, dass sich die ersten Fälle von Hand lösen lassen. Muster täuschen hier. X gewinnt die ersten ungeraden Wannen mit 1, 3, 1 und 3 Vorsprung, die mit 9 Kästchen aber wieder mit 3. Für leere Streifen bis 6 Kästchen zeigt eine vollständige Suche: O gewinnt die ungeraden mit einem Kästchen, und die geraden enden gleich."
  proof:
    1: "**Behauptung.** In einer geraden Wanne ab 4 Kästchen muss X nie verlieren. X zieht die Mittellinie. Sie verschenkt nichts und lässt zwei gleiche Hälften."
    2: "**Der Plan.** Gibt O mit einer Linie ab, nimmt X alle freien Kästchen und zieht dann das Spiegelbild dieser Linie. Es ist immer frei, denn vor dem Zug von O waren die Hälften gleich."
    3: "**Warum Gleichstand.** Gab die Linie von O Kästchen her, gibt ihr Spiegelbild ebenso viele an O, und O muss sie nehmen. Dann sind die Hälften wieder gleich, es steht gleich, und O ist dran. So geht es bis zum Ende."
  support: Legen Sie die Wanne mit Stäbchen, um Züge zurücknehmen zu können. Stellen Sie einen Spiegel auf die Mittellinie.
  slides:
    1:
      title: Eine Wanne
      text: "Boden und Enden sind schon gezogen. X beginnt mit einer gestrichelten Linie. Heute gilt: **Wer ein Kästchen nehmen kann, muss es tun.**"
    2:
      title: Fang klein an
      text: "Löse erst die kurzen Wannen. Stell dann eine **Vermutung** auf: eine Regel, die du glaubst, aber nicht bewiesen hast."
    3:
      title: Eine vollständige Suche
      text: So endet bestes Spiel. Welche Muster halten? Welche haben wir **bewiesen**?
  game:
    title: Der Nachmacher
    start: X beginnt in der Mitte. **Sag nach jeder Linie von O, was X tut.**
    end: "**Gleichstand.** Was O gab, gab X im Spiegel zurück."
  tasks:
    1:
      title: Kurze Wannen
      ask: X beginnt. Wer ein Kästchen nehmen kann, muss es tun. Beginne jedes Mal anders. Was kann X höchstens erreichen?
      answer: "A: X gewinnt 1 zu 0. B und C: O nimmt beide. D und E: X gewinnt 2 zu 1. Am besten ist F: X gewinnt 3 zu 0."
    2:
      title: Vermute
      ask: Trag die Ergebnisse bei bestem Spiel ein. Was passiert wohl in längeren Wannen?
      answer: "Etwa: „X gewinnt die ungeraden Wannen, O die geraden.“ Oder: „Wer gewinnt, bekommt alles.“ Wie können wir das prüfen?"
    3:
      title: Prüfe
      ask: Was sagt deine Vermutung über 4 Kästchen? Versuche, sie zu widerlegen.
      answer: Die Mittellinie bringt 2 zu 2. Jede andere verliert alles. Das ist ein **Gegenbeispiel** zu „O gewinnt die geraden Wannen“.
    4:
      title: Nie verlieren
      ask: Finde einen Plan, mit dem X bei 6 Kästchen nie verliert. Erkläre, warum er auch bei 8 oder sogar 100 klappt.
      answer: "Zieh die Mittellinie. Nimm, was O hergibt, und **spiegle die Linie von O**. O bekommt genauso viel wie X: Gleichstand."
    5:
      ask: "Ravi sagt: „Eine gerade Wanne muss X nie verlieren.“ Finde ein Gegenbeispiel. Verbessere dann seinen Satz."
      answer: Bei 2 Kästchen gibt auch die Mittellinie O beide. Der Satz gilt für jede gerade Wanne ab 4.
  support-sheet:
    1:
      title: Jeder Anfang
      ask: X hat die dicke Linie gezogen. Spiel zu Ende. Kann X noch anders beginnen?
      answer: O gewinnt immer 2 zu 0. X hat nur diese 3 Linien, also ist das ein Beweis.
    2:
      title: Mach es nach
      ask: "X zog die Mittellinie, O die dicke. Zieh für X ihr Spiegelbild. Spiel weiter: X nimmt, was geht, und spiegelt dann."
      answer: Wie O auch spielt, es endet 3 zu 3.
  stretch-sheet:
    1:
      title: Ohne Wanne
      ask: Jetzt ist am Anfang nichts gezogen. Klappt der Plan von X noch? Und bei einem Streifen aus 2 Kästchen?
      answer: Ja, jeder gerade Streifen endet gleich. Hier verschenkt die Mittellinie nichts, auch nicht bei 2 Kästchen.
    2:
      title: Ungerade Wannen
      ask: Kann X bei 5 Kästchen gewinnen? Finde eine gute erste Linie. Gewinnt X wohl jede ungerade Wanne?
      answer: "Jede gestrichelte Linie gewinnt 3 zu 2. Eine vollständige Suche zeigt, dass X die ungeraden Wannen bis 9 gewinnt. Einen Beweis für alle haben wir nicht: Findet die AG einen?"

parity:
  title: Die Regel der langen Ketten
  puzzle: Wer die letzte Runde hat, nimmt die letzte Kette. **Kannst du planen, dass du das bist?**
  idea: Ganz verschiedene Spiele folgen einer kleinen Summe. Die Kinder finden sie und machen daraus die Regel der Profis.
  learn: In Daten eine Formel finden und prüfen. Mit gerade und ungerade begründen. „Gib zwei“ (Stunde 5) ist bekannt.
  curriculum: "KMK-Bildungsstandards, Sekundarstufe I: Strukturen und funktionaler Zusammenhang; argumentieren"
  steps:
    1: "**Was zählen?** Zeigen Sie Folien 1 bis 3. Zählen Sie auf Folien {game} gemeinsam Runden und Doppel."
    2: "**Sammeln** (Aufgabe 1). Paare spielen und tragen an der Tafel ein: Punkte, Doppel, Runden."
    3: "**Vermuten** (Aufgabe 2). Lassen Sie suchen. Passt ein Spiel nicht zur Regel, wird es nachgespielt."
    4: "**Anwenden** (Aufgaben 3 und 4). Vier geben heißt: den Rest eines Rings in zwei Paare teilen. Die Kinder schreiben einen Rat für X und testen ihn."
    5: "**Abschluss.** Zeigen Sie Folie {summary}. Bleibt Zeit, beweisen Sie gemeinsam. Dann die Schlussfrage."
  questions:
    1: "**Gleiches Feld, mehr Runden: warum?** Wegen der Doppel. Jedes bringt eine Runde mehr."
    2: "**Wer hat die letzte Runde?** X hat die ungeraden, also X, wenn ihre Zahl ungerade ist."
    3: "**Warum zählen Ringe nicht?** Jeder bringt 2 Doppel. Ungerade bleibt ungerade, gerade bleibt gerade."
  mistakes:
    1: "**Linien statt Runden zählen.** Ein Strich zu Beginn, dann einer, sooft der Stift wechselt."
    2: "**Zwei Kästchen für ein Doppel halten.** Eine einzige Linie muss beide schließen."
  background: "Die Summe gilt in jedem Spiel, auch im schlechtesten. Die Regel der langen Ketten braucht mehr: getrennte Ketten, mindestens eine lange, und jemanden, der bis zum Ende die Kontrolle behält. Sie sagt, wer die letzte Runde hat, nicht wer gewinnt. Bei vielen kurzen Ketten oder solchen mit nur 3 Kästchen können die Geschenke zu teuer werden."
  proof:
    1: "**Linien zählen.** Auf a × b Punkten gibt es (a − 1) · b + a · (b − 1) Linien. Ausmultipliziert ist das Punkte + Kästchen − 1."
    2: "**Noch einmal zählen.** Jede Runde außer der letzten endet mit einer Linie, die nichts gewinnt. Jede andere Linie gewinnt ein Kästchen, ein Doppel zwei. Es gibt also (Runden − 1) + (Kästchen − Doppel) Linien. Beide Zahlen sind gleich, also gilt Runden = Punkte + Doppel."
    3: "**Doppel zählen.** Jede lange Kette außer der letzten bringt eines, und jeder Ring 2 weitere. Kurze Ketten bringen keines, wenn man ein Paar in der Mitte öffnet. X hat die letzte Runde also genau dann, wenn Punkte + lange Ketten gerade ist."
  support: Zwei teilen sich einen Stift, ein drittes Kind zählt. Bleiben Sie bei einem Feld, damit sich nur die Doppel ändern.
  slides:
    1:
      title: Runden und Doppel
      text: "Deine **Runde** dauert, bis dein Gegenüber zieht.\nEin **Doppel** ist eine Linie, die zwei Kästchen schließt, wie in B."
    2:
      title: Lange Ketten und Ringe
      text: Eine **lange Kette** (A) hat 3 oder mehr Kästchen. Ein **Ring** (B) ist geschlossen. Die **Kontrolle** behält, wer von einer Kette zwei gibt und von einem Ring vier.
    3:
      title: Die Regel der langen Ketten
      text: "X hat die letzte Runde, wenn **Punkte + lange Ketten** gerade ist. O will es ungerade.\nHier ist 12 + 2 gerade."
  game:
    title: Zähle die Runden
    start: Führe eine Strichliste. **Wann beginnt eine neue Runde?**
    end: Die letzte Linie war ein **Doppel**. Eine neue Runde begann damit nicht.
  tasks:
    1:
      title: Sammelt Ergebnisse
      ask: Spielt zu zweit, und zählt die Runden. Deine Runde dauert, bis dein Gegenüber zieht. Ein Doppel ist eine Linie, die zwei Kästchen schließt.
      answer: Schreibt alle Ergebnisse an die Tafel. Gibt es auf demselben Feld immer gleich viele Runden?
    2:
      title: Vermute
      ask: Sieh dir alle Ergebnisse an. Schreib eine Regel für die Zahl der Runden auf. Ergänze damit die Tabelle.
      answer: "**Runden = Punkte + Doppel.** Widerspricht ihr ein Spiel aus der Klasse?"
    3:
      title: Woher kommen Doppel?
      ask: Eine Seite öffnet. Die andere gibt von jeder Kette zwei, vom Ring vier, und nimmt erst zuletzt alles. Zähle die Doppel.
      answer: "A: 2 lange Ketten, 1 Doppel. B: 3 lange Ketten, 2 Doppel. C: 1 lange Kette und ein Ring, 2 Doppel."
    4:
      title: Finde die Regel
      ask: X beginnt hier und will die letzte Runde. Soll die Zahl der langen Ketten gerade oder ungerade sein? Und auf 5 × 5 Punkten?
      answer: "X braucht eine ungerade Zahl von Runden. Ohne Ring gilt: Runden = Punkte + lange Ketten − 1. X will also eine **gerade** Zahl bei 16 Punkten und eine **ungerade** bei 25."
    5:
      ask: "Es gibt genau 5 Ketten mit je 3 Kästchen. Mia gibt immer zwei, außer bei der letzten. Sie sagt: „Die letzte Runde gewinnt immer.“ Gewinnt sie?"
      answer: Nein. Sie verschenkt 4 · 2 = 8 Kästchen und behält 7. Kontrolle hat ihren Preis, also muss sie trotzdem rechnen.
  support-sheet:
    1:
      title: Lies ein Spiel
      ask: Die Zahlen zeigen die Reihenfolge der Linien. X hat begonnen. Wer zog welche? Zähle Doppel und Runden.
      answer: A hat 1 Doppel und 7 Runden. B hat kein Doppel und 6 Runden, denn O zog die letzten zwei Linien in einer Runde.
    2:
      title: Sechs Punkte
      ask: Spielt dreimal. Versucht, einmal ein Doppel zu bekommen. Was macht ein Doppel mit den Runden?
      answer: Ohne Doppel sind es immer 6 Runden, mit Doppel 7.
  stretch-sheet:
    1:
      title: Warum stimmt das?
      ask: Trag die Linien dieser Felder ein, und finde eine Regel. Wie viele Linien eines Spiels gewinnen nichts? Beweise damit die Rundenregel.
      answer: Linien = Punkte + Kästchen − 1. In jeder Runde außer der letzten gewinnt eine Linie nichts. Der Rest steht im Beweis.
    2:
      title: Eine Linie gewinnt
      ask: Du bist X und dran. Es gibt 3 sichere Linien. Wähle eine mit der Regel der langen Ketten. Wie geht es aus?
      answer: Die dicke Linie ergibt 2 lange Ketten, und 16 + 2 ist gerade. O öffnet die Kette mit 4. X gibt zwei und gewinnt 7 zu 2.

variants:
  title: Ändere die Regeln
  puzzle: Ändere eine Spielregel. Was gilt nicht mehr, und **was bleibt wahr?**
  idea: „Was wäre, wenn …?“ zeigt, worauf es ankommt. Die Kinder prüfen ihr Wissen an drei neuen Spielen und erfinden ein Rätsel.
  learn: Ein Ergebnis in neuer Lage prüfen und verbessern. Eine Aufgabe stellen und ihre Lösung prüfen. Die Rundenregel (Stunde 8) ist bekannt.
  curriculum: "KMK-Bildungsstandards, Sekundarstufe I: Probleme lösen; argumentieren"
  steps:
    1: "**Was wäre, wenn …?** Zeigen Sie Folien 1 bis 3. Stimmen Sie bei jeder Änderung ab, was wahr bleibt."
    2: "**Neue Felder** (Aufgaben 1 und 2). Ergebnisse sammeln und die Regel verbessern. Auf Folien {game} prüfen."
    3: "**Ein neues Ziel** (Aufgabe 3). Fragen Sie zuerst: „Dreht sich der Sieg einfach um?“ Paare probieren es aus."
    4: "**Ein Rätsel** (Aufgabe 4). Erst heimlich selbst lösen, dann tauschen. Zeigen Sie die besten."
    5: "**Abschluss.** Zurück zur Abstimmung. Dann Folie {summary} und die Schlussfrage."
  questions:
    1: "**Worauf beruhte die Regel?** Auf dem Zählen von Punkten, Linien und Flächen. Quadrate brauchte sie nie."
    2: "**Um wie viel irrt sie mit Rand?** Immer um die Zahl der Randpunkte."
    3: "**Dreht sich der Sieg einfach um?** Nein. Zwei Kästchen enden sonst gleich, aber jetzt gewinnt X."
  mistakes:
    1: "**Ein großes Dreieck nehmen.** Nur die kleinsten zählen, und jede Linie verbindet Nachbarn."
    2: "**Ein Rätsel ohne sichere Lösung.** Mehr Linien ziehen. Je weniger frei sind, desto weniger Fälle gibt es."
  background: Das Spiel mit gezogenem Rand heißt schwedisch, das mit nur linker und unterer Seite isländisch. Was aus dem Zählen folgt, übersteht eine neue Form und ein neues Ziel. Ratschläge zum Gewinnen muss man dagegen neu finden.
  proof:
    1: "**Jede Form.** Beginnen Sie an einem Punkt, und zeichnen Sie das ganze Feld zusammenhängend. Jede Linie erreicht einen neuen Punkt oder schließt eine neue Fläche. Also gilt Linien = (Punkte − 1) + Flächen. Das ist Eulers Formel."
    2: "**Jedes Ziel.** Jede Runde außer der letzten endet mit einer Linie, die nichts gewinnt. Also gilt Linien = (Runden − 1) + (Flächen − Doppel), ob man die Flächen will oder nicht. Zusammen folgt Runden = Punkte + Doppel."
    3: "**Jeder Anfang.** Jede vorab gezogene Linie, die kein Kästchen schließt, nimmt eine Runde weg. Ein Rand hat so viele Linien wie Punkte. Diese Punkte fallen weg, und nur die inneren bleiben."
  support: Legen Sie die Dreiecke erst mit Stäbchen. Ändern Sie immer nur eine Regel, und nennen Sie sie vor jedem Spiel.
  slides:
    1:
      title: Das wissen wir
      text: "Beide zusammen haben alle Kästchen.\nGleichstand braucht eine gerade Zahl.\n**Runden = Punkte + Doppel.**"
    2:
      title: Was wäre, wenn …?
      text: "**A.** Die dritte Seite gewinnt ein Dreieck.\n**B.** Der Rand ist schon gezogen.\n**C.** Wer weniger Kästchen hat, gewinnt."
    3:
      title: Was wahr bleibt
      text: Die Rundenregel gilt für **jede Form** und **jedes Ziel**. Jede vorab gezogene Linie nimmt eine Runde weg.
  game:
    title: Ein Spiel mit Rand
    start: Es gibt 12 Punkte, aber nur 2 liegen innen. **Wie viele Runden werden es?**
    end: 2 innere Punkte + 1 Doppel = **3 Runden**.
  tasks:
    1:
      title: Dreiecke
      ask: Die dritte Seite gewinnt ein kleines Dreieck. Spielt und zählt. Geht Gleichstand? Gilt noch Runden = Punkte + Doppel?
      answer: "Es gibt 9 Dreiecke. Das ist ungerade, also gibt es keinen Gleichstand. Auch die Rundenregel gilt: Runden = 10 + Doppel."
    2:
      title: Mit Rand
      ask: Spielt und zählt. Gilt die Rundenregel? Wenn nicht, verbessert sie.
      answer: "Zähle nur die inneren Punkte: 1 in A, 2 in B und 4 in C. Dann gilt **Runden = innere Punkte + Doppel**."
    3:
      title: Weniger gewinnt
      ask: X beginnt. Solange eine andere Linie frei ist, musst du nichts nehmen. Wer gewinnt sicher bei einem Kästchen? Bei zweien?
      answer: Beide Male X. In A muss O die vierte Seite ziehen. In B und C beginnt X in der Mitte und schließt nichts, also bekommt O beide.
    4:
      title: Erfinde ein Rätsel
      ask: Wähle deine Regeln. Zeichne ein Spiel mit 5 oder 6 freien Linien, und stell eine Frage. Löse sie, dann tauscht.
      answer: Ein gutes Rätsel hat eine sichere Lösung und eine verlockende falsche. Hast du jede Linie geprüft? Fand dein Gegenüber noch eine Lösung?
    5:
      ask: X beginnt hier ein Spiel mit Dreiecken. Es hat ein Doppel. Wer hat die letzte Runde? Warum?
      answer: 7 Punkte + 1 Doppel ergeben 8 Runden. X hat die ungeraden, also hat O die letzte.
  support-sheet:
    1:
      title: Vier Dreiecke
      ask: Die dritte Seite gewinnt ein kleines Dreieck. Spielt zu zweit. Zählt beide Zahlen zusammen. Was fällt euch auf?
      answer: Zusammen sind es immer 4, die Zahl der Dreiecke.
    2:
      title: Im Rahmen
      ask: Der Rand ist gezogen, und X beginnt. Wer mehr Kästchen hat, gewinnt. Wer wird das sein? Probiere jede erste Linie.
      answer: O gewinnt 4 zu 0. Jede Linie öffnet den Ring.
  stretch-sheet:
    1:
      title: Das Dreieck wächst
      ask: Füll die Tabelle aus. Wie ergibt sich aus Punkten und Dreiecken die Zahl der Linien? Warum?
      answer: Linien = Punkte + Dreiecke − 1, wie bei Kästchen. Der Beweis nennt den Grund.
    2:
      title: Ein halber Rand
      ask: Sag die Runden voraus, und spiele. Finde eine Regel für vorab gezogene Linien.
      answer: A braucht 5 + Doppel, B braucht 7 + Doppel. Jede vorab gezogene Linie nimmt eine Runde weg.

problems:
  no-lesson:
    what: Eine Stunde {lesson} gibt es nicht.
    mend: Wählen Sie von 1 bis {most}, etwa 1,3.
  none-chosen:
    what: Keine Stunde ist gewählt.
    mend: Wählen Sie mindestens eine, von 1 bis {most}.

form:
  title: Unterrichtsstunden
  summary: Sechs Stunden und drei Forscheraufgaben, jede mit Verlaufsplan, Arbeitsblättern und Folien.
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
        7: 7 · Streifen (10 bis 14)
        8: 8 · Die Regel der langen Ketten (11 bis 14)
        9: 9 · Ändere die Regeln (11 bis 14)
    roster:
      label: Klassenliste, für Blätter mit Namen
    list-lang:
      label: Sprache
    list-large-print:
      label: Großdruck
