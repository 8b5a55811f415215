teacher: "Enseignant(e) : {host}"
score: Note
slides: Diapositives
puzzle: Énigme {number}
table:
  lines: "**b2-c2** est le trait du point b2 au point c2 : les lettres vont de gauche à droite, les nombres de haut en bas. Si plusieurs traits sont indiqués, chacun est juste."

moves:
  heading: "La semaine prochaine"
  up: "{name}\u00a0: monte du niveau {from} au {to}"
  down: "{name}\u00a0: descend du niveau {from} au {to}"
  nobody: "Personne ne change de niveau."
  start: "Passer à la semaine suivante"
  help: "Les nouveaux niveaux entrent dans la liste, les notes sont effacées et les énigmes changent."
  done: "La liste est prête pour la semaine prochaine."

problems:
  seed: "La graine est {seed}. Gardez-la pour refaire ces fiches."
  needs-seed: "Pour réimprimer, il faut la graine du premier tirage. Elle figure au bas de chaque fiche."
  no-sheet: "Il n’y a pas de fiche pour « {name} ». Indiquez un nom de la liste ou un numéro de fiche."
  no-type: "Aucun type d’énigme ne s’appelle « {name} ». Choisissez dans la liste."
  mix-and-types: "Choisissez soit une fiche de révision, soit vos propres types d’énigmes."
  types-for-all: "Tous les élèves reçoivent les types d’énigmes choisis, quel que soit leur niveau."
  slides-need-same: "Les diapositives montrent une seule série d’énigmes. Donnez les mêmes à tous, ou ne faites qu’une fiche."
  ran-short: "Il y a trop peu d’énigmes différentes : certaines fiches sont déséquilibrées ou se ressemblent. Prenez une grille plus grande ou moins d’énigmes."
  too-wide:
    what: Les énigmes sont trop larges pour ce papier.
    mend: Prenez une grille plus petite, un papier plus grand ou le format paysage.
  too-tall:
    what: Une énigme et son texte ne tiennent pas sur ce papier.
    mend: Prenez une grille plus petite, un papier plus grand ou le format portrait.
  no-scores: "La liste n’a pas de notes. Saisissez-les à côté des noms, ou décochez cette case."
  scores-unused: "La liste contient des notes. Les niveaux peuvent les suivre."
  bad-score: "La note de {name} est illisible. Saisissez un nombre ou «\u00a0absent\u00a0», ou laissez la case vide."
  high-score: "La note de {name} dépasse {outOf}. Corrigez-la, ou corrigez le barème."
  bad-out-of: "Pour {name}, «\u00a0Sur\u00a0» doit être le nombre d’énigmes."
  bad-level: "La ligne de {name} est illisible. Indiquez un niveau de 1 à 6."
  bad-language: "Il n’y a pas de fiches dans la langue de {name}. Choisissez-en une autre dans la liste."
  bad-large-print: "Indiquez dans la liste si {name} a besoin de gros caractères."
