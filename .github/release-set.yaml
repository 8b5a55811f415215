# The set that each release of dotbox carries: every printable, on A4 and Letter, in four languages.
version: 1
out: ../release

outputs:
  - { make: kit, out: en/a4, lang: en, paper: a4 }
  - { make: worksheet, out: en/a4/, lang: en, paper: a4, count: 10 }
  - { make: tournament, out: en/a4/tournament, lang: en, paper: a4, count: 8 }
  - { make: kit, out: en/letter, lang: en, paper: letter }
  - { make: worksheet, out: en/letter/, lang: en, paper: letter, count: 10 }
  - { make: tournament, out: en/letter/tournament, lang: en, paper: letter, count: 8 }

  - { make: kit, out: fr/a4, lang: fr, paper: a4 }
  - { make: worksheet, out: fr/a4/, lang: fr, paper: a4, count: 10 }
  - { make: tournament, out: fr/a4/tournament, lang: fr, paper: a4, count: 8 }
  - { make: kit, out: fr/letter, lang: fr, paper: letter }
  - { make: worksheet, out: fr/letter/, lang: fr, paper: letter, count: 10 }
  - { make: tournament, out: fr/letter/tournament, lang: fr, paper: letter, count: 8 }

  - { make: kit, out: de/a4, lang: de, paper: a4 }
  - { make: worksheet, out: de/a4/, lang: de, paper: a4, count: 10 }
  - { make: tournament, out: de/a4/tournament, lang: de, paper: a4, count: 8 }
  - { make: kit, out: de/letter, lang: de, paper: letter }
  - { make: worksheet, out: de/letter/, lang: de, paper: letter, count: 10 }
  - { make: tournament, out: de/letter/tournament, lang: de, paper: letter, count: 8 }

  - { make: kit, out: es/a4, lang: es, paper: a4 }
  - { make: worksheet, out: es/a4/, lang: es, paper: a4, count: 10 }
  - { make: tournament, out: es/a4/tournament, lang: es, paper: a4, count: 8 }
  - { make: kit, out: es/letter, lang: es, paper: letter }
  - { make: worksheet, out: es/letter/, lang: es, paper: letter, count: 10 }
  - { make: tournament, out: es/letter/tournament, lang: es, paper: letter, count: 8 }
