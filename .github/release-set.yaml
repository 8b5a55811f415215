# The set that each release of dotbox carries: every printable, on A4 and Letter, in four languages.
version: 1
out: ../release
index: true
strict: true

outputs:
  - make: studio
  - make: kit
    matrix: &all { lang: [en, fr, de, es], paper: [a4, letter] }
    out: "{lang}/{paper}/kit"
  - { make: kit, matrix: *all, out: "{lang}/{paper}/large-print", large-print: true }
  - { make: poster, matrix: *all, out: "{lang}/{paper}/" }
  - { make: certificate, matrix: *all, out: "{lang}/{paper}/" }
  - { make: tournament, matrix: *all, out: "{lang}/{paper}/tournament", count: 8 }
  - { make: worksheet, matrix: *all, out: "{lang}/{paper}/", count: 10 }
  - { make: sheet, matrix: *all, out: "{lang}/{paper}/times-tables.pdf", boxes: times, answers: true }
  - { make: lessons, matrix: *all, out: "{lang}/{paper}/lessons" }

archives:
  - { out: printables.zip, files: . }
  - { out: printables-en.zip, files: en/ }
  - { out: printables-fr.zip, files: fr/ }
  - { out: printables-de.zip, files: de/ }
  - { out: printables-es.zip, files: es/ }
