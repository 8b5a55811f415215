teacher: "Enseignant(e) : {host}"
score: Note
slides: Diapositives
puzzle: Énigme {number}
table:
  pictures: La réponse est le trait épais. S’il y en a plusieurs, un seul suffit.

problems:
  seed:
    what: La graine est {seed}.
    mend: Gardez-la pour refaire ces fiches.
  needs-seed:
    what: Pour réimprimer, il faut la graine du premier tirage.
    mend: Elle figure au bas de chaque fiche.
  no-sheet:
    what: Il n’y a pas de fiche pour {name}.
    mend: "{suggestion}"
  no-type:
    what: Aucun type d’énigme ne s’appelle {name}.
    mend: "{suggestion}"
  mix-and-types:
    what: "{--mix} et {--types} choisissent tous deux les types d’énigmes."
    mend: N’en gardez qu’un.
  types-for-all:
    what: Tous les élèves reçoivent les types d’énigmes choisis, quel que soit leur niveau.
  slides-need-same:
    what: Les diapositives montrent une seule série d’énigmes, et ces {sheets} fiches sont toutes différentes.
    mend: Donnez les mêmes à tous, ou ne faites qu’une fiche.
  ran-short:
    what: "Les énigmes ont manqué\u00a0: sur certaines fiches, les types ou les réponses sont mal répartis."
    mend: Prenez une grille plus grande ou moins d’énigmes.
  too-wide:
    what: Les énigmes sont trop larges pour ce papier.
    mend: Prenez une grille plus petite, un papier plus grand ou le format paysage.
  too-tall:
    what: Une énigme et son texte ne tiennent pas sur ce papier.
    mend: Prenez une grille plus petite, un papier plus grand ou le format portrait.
  no-scores:
    what: La colonne des notes est vide.
    mend: Remplissez-la, puis enregistrez le fichier.
  scores-unused:
    what: La liste contient des notes.
    mend: Avec {--adapt}, les niveaux les suivent.
  no-room-for:
    what: La fiche de {name} ne peut pas être faite. {cause}
    mend: Prenez un papier plus grand.
  repeats:
    what: "Cette grille n’a donné que {found} énigmes différentes pour {places} places\u00a0: les fiches se ressemblent."
    mend: Prenez une grille plus grande.
  no-score-column:
    what: "La liste n’a pas de colonne «\u00a0Score\u00a0» que les niveaux puissent suivre."
    mend: Ajoutez-en une, ou désactivez {--adapt}.
  nobody-moves:
    what: Personne ne change de niveau.
  moves-up:
    what: "{name} (fiche {number}) a {score} sur {outOf}, et monte du niveau {from} au {to}."
  moves-down:
    what: "{name} (fiche {number}) a {score} sur {outOf}, et descend du niveau {from} au {to}."
  no-sheet-number:
    what: Il n’y a pas de fiche {name}.
    mend: Les fiches vont de 1 à {last}.
  bad-score:
    what: La note de {name}, {cell}, est illisible.
    mend: "Saisissez le nombre de bonnes réponses ou «\u00a0absent\u00a0», ou laissez la case vide."
  date-score:
    what: La note de {name}, {cell}, est une date, qu’un tableur a pu tirer de plusieurs notes.
    mend: Ressaisissez seulement le nombre de bonnes réponses.
  bare-share:
    what: La note de {name}, {cell}, est peut-être un pourcentage, ce qu’un .xls ne permet pas de savoir.
    mend: Enregistrez le fichier en .xlsx.
  high-score:
    what: La note de {name}, {cell}, dépasse {outOf}.
    mend: Corrigez-la, ou corrigez le barème.
  bad-out-of:
    what: "Pour {name}, «\u00a0Sur\u00a0» vaut {cell}, et non un nombre supérieur à 0."
    mend: Indiquez le nombre d’énigmes.
  bad-language:
    what: Il n’y a pas de fiches dans la langue de {name}, {cell}.
    mend: Choisissez parmi {known}, ou laissez la case vide.
  home-language:
    what: "Il n’y a pas de fiches dans la langue de {name}, {cell}\u00a0: la sienne est dans celle de la classe."
    mend: Les langues sont {known}.
  bad-large-print:
    what: "Pour {name}, «\u00a0Gros caractères\u00a0» vaut {cell}, qui n’est ni oui ni non."
    mend: Écrivez oui, ou laissez la case vide.
  share-score:
    what: La note de {name}, {cell}, est peut-être un pourcentage qui a perdu son signe.
    mend: Écrivez les notes avec %, ou en nombre de bonnes réponses.
