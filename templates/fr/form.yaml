options:
  title:
    label: Titre
    empty: Le nom de l’événement ou de la classe
  host:
    label: Animation
  date:
    label: Date
  logo:
    label: Logo
    help: Une image PNG, JPEG ou SVG.
  link:
    label: Adresse web
    help: Imprimée avec son code QR.
  accent:
    label: Couleur des titres
  paper:
    label: Papier
    custom: Autre format, par exemple 148x210mm
    choices:
      a4: A4
      letter: Lettre US
      legal: Légal US
      tabloid: Tabloïd
      a6: A6
      a5: A5
      a3: A3
      a2: A2
      a1: A1
      a0: A0
      b5: B5
      b4: B4
  landscape:
    label: Format paysage
  large-print:
    label: Gros caractères
  colour:
    label: Couleur
  lang:
    label: Langue des pages
    custom: Une autre, de vos propres textes, par exemple nl
    choices:
      en: English
      en-US: English (US)
      fr: Français
      de: Deutsch
      es: Español
  templates:
    label: Vos propres textes
    help: Un dossier de modèles dotbox.
  font:
    label: Polices
    help: Pour les noms en chinois, japonais, coréen et autres écritures que dotbox n’a pas.
  up:
    label: Pages par face
    choices:
      1: 1
      2: 2, à couper en deux
      4: 4, à couper en quatre
  combine:
    label: Tout en un seul PDF
    help: Dans l’ordre de distribution, pour une impression recto verso.
  format:
    label: Type de fichier
    choices:
      pdf: PDF, pour imprimer
      svg: SVG, un dessin par page
      png: PNG, une image par page
  dpi:
    label: Pixels par pouce, pour le PNG
  dots:
    label: Grille
  players:
    label: Joueurs par grille
  parts:
    label: Votre propre programme
    choices:
      1: Une première partie
      2: On échange
      3: Expliquer qui rejoue
      4: Défi
      5: Grande partie
      6: On change de table
  minutes:
    label: Durée totale en minutes
    empty: Comme prévu
  tables:
    label: Tables numérotées
    empty: Aucune
  names:
    label: Noms
    empty: Séparés par des virgules
  roster:
    label: Liste de noms
  seed:
    label: Graine
  plan:
    label: Programme
    choices:
      short: "15 minutes\u00a0: premières parties"
      hour: "45 minutes\u00a0: jusqu’aux grandes parties"
      evening: "90 minutes\u00a0: toute une soirée"
      auto: Selon la durée
problems:
  too-long:
    what: "{text} fait {length} caractères."
    mend: N’en gardez que {max} au plus.
  not-opened:
    what: "{name} n’est pas ouvert dans le studio."
    mend: Choisissez-le ici, ou retirez-le.
  too-large:
    what: "{name} dépasse {size} Mo."
    mend: Vérifiez que c’est le bon fichier.
  not-a-colour:
    what: "{text} n’est pas une couleur."
    mend: "Indiquez-la par # suivi de six caractères, comme #004488."
  too-pale:
    what: Cette couleur est trop pâle pour être lue sur du papier blanc.
    mend: Choisissez-en une plus foncée.
  not-a-link:
    what: "{link} n’est pas une adresse web."
    mend: Écrivez-la sous la forme example.org/jeux ou https://example.org/jeux, sans espace.
  logo-kind:
    what: "{name} n’est pas une image PNG, JPEG ou SVG."
    mend: Enregistrez ou exportez ce fichier en PNG.
  logo-damaged:
    what: "{name} est incomplet, abîmé ou d’un type rare."
    mend: Ouvrez-le dans un éditeur d’images et enregistrez-le en PNG.
  logo-size:
    what: "{name} dépasse {megabytes} Mo ou {megapixels} mégapixels."
    mend: Enregistrez une copie plus petite.
  logo-blank:
    what: "{name} ne se verrait pas sur du papier blanc."
    mend: Prenez la version prévue pour un fond clair.
  empty-seed:
    what: La graine est vide.
    mend: Donnez un mot ou un nombre, ou retirez-la.
  long-link:
    what: L’adresse occupe {length} caractères dans un code QR, pour un maximum de {max}.
    mend: Donnez une adresse plus courte.
  logo-complex:
    what: "{name} dépasse la limite d’un SVG\u00a0: {megabytes} Mo, {elements} éléments, {depth} niveaux de groupes ou {effects} filtres et masques."
    mend: Simplifiez ce fichier ou exportez-le en PNG.
  logo-linked:
    what: "{name} tire une partie de son image de {file}, et dotbox ne va rien chercher."
    mend: Incorporez cette partie au fichier ou exportez-le en PNG.
  logo-effect:
    what: "{name} contient un effet que dotbox ne dessine pas ({effect})."
    mend: Exportez ce fichier en PNG.
  logo-text:
    what: "Les mots du logo sont composés en Noto Sans, et non dans sa propre police."
    mend: Pour garder leur aspect, enregistrez-le avec le texte converti en tracés.
  logo-letter:
    what: "{name} contient la lettre {letter} sous forme de texte, et sa police n’est pas disponible."
    mend: Enregistrez ce fichier avec le texte converti en tracés, ou exportez-le en PNG.
