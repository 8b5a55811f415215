# The page that lists a release, and problems with settings and files.
index:
  name: Dateien zum Ausdrucken
  contents: Sprachen und Papierformate
  advice: In Originalgröße drucken, nicht mit „An Seite anpassen“.
  pages:
    one: "{count}\u00a0Seite"
    other: "{count}\u00a0Seiten"
  kilobytes: "{size}\u00a0kB"
  setting: "{label}: {value}"
  archives: "Alles auf einmal:"
  web-page: Webseite
  preview: "Erste Seite: {name}"
tournament: Turnier
problems:
  did-you-mean: Meinten Sie {nearest}?
  one-of: "Möglich sind: {choices}."
  at-row: "{file}, Zeile {row}"
  unknown-option:
    what: Diese Einstellung gibt es nicht.
    mend: "{suggestion}"
  not-allowed:
    what: "{value} ist hier nicht möglich."
    mend: "{expected}"
  too-many-pixels:
    what: Bei {dpi} dpi hat eine Seite {megapixels} Megapixel, erlaubt sind {most}.
    mend: Wählen Sie höchstens {max} dpi, kleineres Papier oder SVG, das in jeder Größe scharf ist.
  print-one-side:
    what:
      one: "{name}: in Originalgröße drucken, einseitig. Das braucht {count} Blatt."
      other: "{name}: in Originalgröße drucken, einseitig. Das braucht {count} Blätter."
  print-long-edge:
    what:
      one: "{name}: in Originalgröße drucken, beidseitig, über die lange Kante gewendet. Das braucht {count} Blatt."
      other: "{name}: in Originalgröße drucken, beidseitig, über die lange Kante gewendet. Das braucht {count} Blätter."
  print-short-edge:
    what:
      one: "{name}: in Originalgröße drucken, beidseitig, über die kurze Kante gewendet. Das braucht {count} Blatt."
      other: "{name}: in Originalgröße drucken, beidseitig, über die kurze Kante gewendet. Das braucht {count} Blätter."
  cut:
    what: "An den Marken schneiden und jeden Stapel unter den vorigen legen: von links nach rechts, dann nach unten."
  small-pieces:
    what: Das passt nicht auf einen so kleinen Teil des Blatts.
    mend: Bitte weniger Seiten pro Blattseite oder größeres Papier wählen.
  too-many-faults:
    what: Das Lesen wurde nach {max} Fehlern beendet.
    mend: Prüfen Sie, ob es die richtige Datei ist, oder beheben Sie erst diese.
  a-list: eine Liste
  a-mapping: eine Gruppe von Schlüsseln
  expects-number: Bitte eine ganze Zahl von {min} bis {max} eingeben.
  expects-switch: Bitte true oder false angeben.
  expects-text: Bitte einen Wert angeben; für mehrere gibt es matrix in einer Konfiguration.
  expects-list: Bitte eine Liste angeben oder Text mit Kommas dazwischen.
  expects-path: Bitte einen Pfad angeben.
  expects-several: Bitte einen Wert oder eine Liste angeben.
