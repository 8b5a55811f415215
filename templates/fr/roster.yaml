problems:
  taken:
    what: "{summary}"
  summary:
    one: "{count} personne, {first}\u00a0: {names}{levels}{sheet}."
    other: "{count} personnes, de {first} à {last}\u00a0: {names}{levels}{sheet}."
  names-from:
    one: noms dans la colonne {last}
    other: noms dans les colonnes {others} et {last}
  levels-from: ", niveaux dans la colonne {column}"
  on-sheet: ", sur la feuille {sheet}"
  empty:
    what: La liste est vide.
    mend: Mettez un nom par ligne.
  too-many:
    what: La liste compte plus de {max} personnes.
    mend: Scindez-la.
  two-separators:
    what: "Les cellules sont séparées à la fois par des virgules et des points-virgules\u00a0: un tableur a mis chaque ligne entière dans sa première colonne."
    mend: Scindez cette colonne avec Données > Convertir, placez vos saisies sous leur titre, et enregistrez en .xlsx.
  unclear-sheets:
    what: Les feuilles {first} et {second} contiennent toutes deux une liste, et un .xls n’indique pas si l’une est masquée.
    mend: Choisissez la feuille.
  no-column:
    what: La liste n’a pas de colonne {column}.
    mend: Choisissez-en une de A à {last}.
  same-heading:
    what: Plusieurs colonnes s’intitulent {column}.
    mend: Choisissez-en une par sa lettre.
  name-columns:
    what: "{column} ne désigne pas de une à {max} colonnes différentes."
    mend: Choisissez une colonne de noms complets, ou les colonnes des parties du nom, le prénom d’abord.
  unclear-names:
    what: Les noms peuvent être dans la colonne {first}, la colonne {second} ou les deux.
    mend: Indiquez où ils sont.
  unclear-levels:
    what: Les niveaux peuvent être dans la colonne {first} ou {second}.
    mend: Choisissez-en une, ou aucune.
  no-names:
    what: Aucune colonne de noms n’a été trouvée.
    mend: "Choisissez-la, ou intitulez-la «\u00a0Nom\u00a0»."
  figures:
    what: Les noms contiennent des chiffres, comme à la ligne {row}. C’est peut-être un tableau dont les cellules sont séparées par de simples espaces.
    mend: Séparez-les par des virgules ou des tabulations, ou confirmez la colonne des noms.
  logins:
    what: Ces noms ressemblent à des identifiants.
    mend: Choisissez une autre colonne, ou confirmez celle-ci.
  may-be-title:
    what: "{name}, à la ligne {row}, est lu comme une personne, mais c’est peut-être un titre."
    mend: "Une ligne «\u00a0Nom\u00a0», juste au-dessus de la première personne, lève le doute."
  header-only:
    what: Personne ne figure sous les titres de la ligne {row}.
    mend: Mettez une personne par ligne.
  nobody:
    what: "Toutes les lignes sont écartées (ligne {row}\u00a0: {reason})."
    mend: Rétablissez-en, ou changez de colonne.
  long-name:
    what: Le nom de la ligne {row} dépasse {max} caractères.
    mend: Raccourcissez-le.
  bad-name:
    what: Le nom de la ligne {row} manque, ou contient un caractère non imprimable.
    mend: Retapez-le.
  cut-number:
    what: La ligne {row} a plus de cellules que l’en-tête. Une virgule a peut-être coupé un nombre en deux.
    mend: Mettez cette cellule entre guillemets, ou donnez un titre à la dernière colonne.
  cut-name:
    what: Le nom de la ligne {row} a peut-être été coupé en deux.
    mend: Mettez-le entre guillemets, ou choisissez la colonne des noms.
  bad-level:
    what: Le niveau{shown} de la ligne {row} n’est pas un entier de 1 à {max}.
    mend: Corrigez-le, ou changez de colonne.
  named-levels:
    what: "La liste donne ses niveaux par leur nom\u00a0: {names}."
    mend: Indiquez à quel niveau chacun correspond.
  unknown-level:
    what: Le niveau {name} de la ligne {row} n’est pas défini.
    mend: Définissez-le, ou corrigez la ligne.
  level-meanings:
    what: "{item} ne donne pas un seul niveau à un nom."
    mend: Donnez à chaque nom un niveau de 1 à {max}, par exemple Soutien=1, Standard=2.
  needs-roster:
    what: Ce réglage demande une liste de personnes.
    mend: Ajoutez-en une, ou effacez le réglage.
  count-too:
    what: La liste indique déjà le nombre de personnes.
    mend: Effacez ce nombre.
  left-out:
    what: "La ligne {row} est écartée\u00a0: {reason}."
  more-left-out:
    what:
      one: "{count} autre ligne est écartée."
      other: "{count} autres lignes sont écartées."
  other-sheet: toute la feuille {sheet}
  hidden-sheet: toute la feuille masquée {sheet}
  reasons:
    above-header: elle est au-dessus des titres
    header: elle a été prise pour les titres
    header-again: elle répète les titres
    other-table: elle appartient à un autre tableau
    table-beside: elle ouvre aussi un autre tableau, qui n’est pas lu
    no-name: elle n’a pas de nom
    number: un nombre ou un trait y tient lieu de nom
    address: une adresse y tient lieu de nom
    nobody: il s’agit d’un exempt ou d’une place vide
    note: elle ressemble à un titre ou à une note
    summary: elle contient des totaux, des points ou des dates
    test-pupil: c’est l’élève test d’un carnet de notes
    adult: c’est un membre du personnel ou un parent
    gone: cette personne a annulé, ou sa venue n’est pas confirmée
