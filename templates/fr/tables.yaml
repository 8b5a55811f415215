problems:
  other-kind:
    what: Ce fichier est {kind}, pas un tableau.
    mend: Enregistrez-le en .xlsx, en CSV ou en texte brut.
  kinds:
    pdf: un PDF
    rich-text: du texte enrichi
    markup: une page web ou du XML
    json: du JSON
    card: une fiche de contact ou un agenda
    script: un script
  not-text:
    what: Ce n’est pas du texte, ou c’est de l’UTF-16 sans indicateur d’ordre des octets.
    mend: "Enregistrez-le en .xlsx ou en «\u00a0CSV UTF-8\u00a0»."
  damaged:
    what: Ce n’est pas un classeur, ou il est abîmé ou protégé par un mot de passe.
    mend: Ouvrez-le dans son logiciel, et enregistrez-le en .xlsx ou en CSV, sans mot de passe.
  too-large:
    bytes:
      what: Le fichier dépasse {max} Mo.
      mend: Copiez seulement les lignes et les colonnes utiles dans un nouveau fichier, ou scindez-le.
    unpacked:
      what: Décompressé, le classeur dépasse {max} Mo.
      mend: Copiez seulement les lignes et les colonnes utiles dans un nouveau fichier, ou scindez-le.
    cells:
      what: Le classeur s’étend sur plus de {max} cellules.
      mend: Copiez seulement les lignes et les colonnes utiles dans un nouveau fichier, ou scindez-le.
    columns:
      what: Une ligne a plus de {max} colonnes.
      mend: Copiez seulement les lignes et les colonnes utiles dans un nouveau fichier, ou scindez-le.
    rows:
      what: Le tableau a plus de {max} lignes.
      mend: Copiez seulement les lignes et les colonnes utiles dans un nouveau fichier, ou scindez-le.
  guessed:
    what: Le fichier n’est pas en Unicode. Il a été lu en {encoding}, ce qui donne {example}.
    mend: Si ces lettres sont fausses, choisissez un autre encodage.
  garbled:
    what: Lues en {encoding}, certaines lettres seraient fausses.
    mend: "Choisissez un autre encodage, ou enregistrez le fichier en .xlsx ou en «\u00a0CSV UTF-8\u00a0»."
  no-encoding:
    what: L’encodage {encoding} n’existe pas.
    mend: Essayez par exemple utf-8 ou windows-1250.
  open-quote:
    what: Un guillemet de la ligne {row} n’est pas refermé.
    mend: Fermez-le ou supprimez-le.
  no-sheet:
    what: Le fichier n’a pas de feuille {sheet}.
    mend: "Choisissez parmi\u00a0: {names}."
  no-sheets:
    what: Le fichier n’a pas de feuille {sheet}, car ce n’est pas un classeur.
    mend: Effacez ce réglage.
