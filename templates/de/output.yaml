# The page that lists a release, and problems with settings and files.
index:
  name: Dateien zum Ausdrucken
  contents: Sprachen und Papierformate
  advice: In Originalgröße drucken, nicht mit „An Seite anpassen“.
  pages:
    one: "{count}\u00a0Seite"
    other: "{count}\u00a0Seiten"
  kilobytes: "{size}\u00a0kB"
  web-page: Webseite
  preview: "Erste Seite: {name}"
tournament: Turnier
problems:
  did-you-mean: Meinten Sie {nearest}?
  one-of: "Möglich sind: {choices}."
  at-row: "{file}, Zeile {row}"
  unknown-option: Eine Einstellung „{name}“ gibt es nicht. Bitte entfernen oder die Schreibweise prüfen.
  not-allowed: Dieser Wert ist hier nicht möglich. Bitte einen anderen wählen.
  not-whole: Bitte eine ganze Zahl eingeben.
  too-small: Bitte mindestens {min} eingeben.
  too-big: Bitte höchstens {max} eingeben.
  too-many-pixels: Das Bild wäre zu groß. Bitte höchstens {max} dpi oder kleineres Papier wählen.
  faulty-file: Diese Datei enthält einen Fehler ({place}). Bitte korrigieren und die Datei erneut öffnen.
  print-one-side:
    one: "{name}: in Originalgröße drucken, einseitig. Das braucht {count} Blatt."
    other: "{name}: in Originalgröße drucken, einseitig. Das braucht {count} Blätter."
  print-long-edge:
    one: "{name}: in Originalgröße drucken, beidseitig, über die lange Kante gewendet. Das braucht {count} Blatt."
    other: "{name}: in Originalgröße drucken, beidseitig, über die lange Kante gewendet. Das braucht {count} Blätter."
  print-short-edge:
    one: "{name}: in Originalgröße drucken, beidseitig, über die kurze Kante gewendet. Das braucht {count} Blatt."
    other: "{name}: in Originalgröße drucken, beidseitig, über die kurze Kante gewendet. Das braucht {count} Blätter."
  cut: "An den Marken schneiden und jeden Stapel unter den vorigen legen: von links nach rechts, dann nach unten."
  small-pieces: Das passt nicht auf einen so kleinen Teil des Blatts. Bitte weniger Seiten pro Blattseite oder größeres Papier wählen.
  is-a-folder: "Das ergibt einen Ordner mit mehreren Dateien. Für ein einziges PDF bitte „Alles in einem PDF“ wählen."
