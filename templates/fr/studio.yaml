needs-script: Le studio a besoin de JavaScript. Activez-le, ou ouvrez ce fichier dans un autre navigateur.
language: Langue
all: Accueil
undo: Annuler
dismiss: Fermer
home:
  heading: La pipopipette, prête à imprimer
  lead: Choisissez, regardez les vraies pages, imprimez. Pour jouer, il suffit de papier et de crayons.
  singles: À l’unité
  private: Rien ne quitte cet appareil
  private-text: Le studio tient en un fichier et fonctionne sans connexion. Il retient vos réglages ici. Une fois l’onglet fermé, les noms ne restent que dans une classe ou un tournoi que vous avez créés.
  forget: Tout oublier
  own: Vos classes et tournois
  tasks: Commencer autre chose
  forget-anyway: Tout oublier quand même
form:
  more: Plus de réglages
  reset: Rétablir ces réglages
  more-warnings:
    one: Et {count} autre avis.
    other: Et {count} autres avis.
  less: "Moins\u00a0: {label}"
  greater: "Plus\u00a0: {label}"
  shuffle: Mélanger
  across: Points en largeur
  down: en hauteur
  minutes-short: min
  part-minutes: "Minutes\u00a0: {name}"
  earlier: "Plus tôt\u00a0: {name}"
  later: "Plus tard\u00a0: {name}"
  choose-file: Choisir un fichier
  choose-folder: Choisir un dossier
  remove: Retirer
  own: Afficher mes réglages
  as-printed: Dernière impression
  from-sheet: Refaire une fiche déjà imprimée
  new-puzzles: Nouvelles énigmes
font:
  add: Ajouter un fichier de police
  local: Utiliser une police de cet appareil
  borrowed: Un autre appareil n’aura peut-être pas cette police. Pour obtenir le même fichier partout, gardez le fichier de police et ajoutez-le là aussi.
  refused: Le navigateur n’a pas fourni ses polices. Ajoutez plutôt un fichier de police.
preview:
  name: Aperçu
  waiting: Mise en page…
  none: Les pages s’afficheront ici une fois le réglage corrigé.
  alt: "Page {page}\u00a0: {name}"
  files: Fichiers
  previous: Page précédente
  next: Page suivante
  zoom: Agrandir
  marks: Classeur de notes
  spreadsheet: Tableur
  workbook: Ceci est un classeur. Téléchargez-le et ouvrez-le dans un tableur.
actions:
  print: Imprimer
  download: Télécharger
  download-all: Tout télécharger
  working: Création des fichiers
  cancel: Arrêter
  mend: Un réglage est à revoir
command:
  heading: Pour la ligne de commande
  text: Cette commande crée les mêmes fichiers.
  copy: Copier
  copied: Copié
  save: Enregistrer {name}
  open: Ouvrir {name}
  which:
    0: Ce fichier ne contient rien que le studio fabrique.
    other: "Ce fichier contient {count} documents. Ouvrez-en un\u00a0:"
list:
  add: Ajouter des noms
  ways: Depuis un fichier, collés ou saisis
  people:
    one: "{count} nom"
    other: "{count} noms"
  left-out-count:
    one: "{count} ligne écartée"
    other: "{count} lignes écartées"
  drop: Déposez ici un fichier Excel, CSV ou texte
  private: Il est lu sur cet appareil et n’est envoyé nulle part.
  type: Ou collez ou saisissez un nom par ligne
  typed-name: la liste
  read: Lire ces noms
  another: Utiliser une autre liste
  sheet: Feuille
  encoding: "Accents erronés\u00a0? Autre encodage"
  columns: Colonnes
  columns-help: Les colonnes colorées ont été retenues. En cas d’erreur, appuyez sur un bouton au-dessus de la bonne.
  name: Nom
  family-name: "+ Nom de famille"
  level: Niveau
  include: Inclure
  cell: "{heading}, ligne {number}"
  newcomer: Ajouter un nom
  show-more: Afficher la suite
  not-kept: Ces noms restent jusqu’à la fermeture de cet onglet.
  clear: Retirer la liste
  use:
    one: Utiliser ce nom
    other: Utiliser ces {count} noms
problems:
  address:
    what: Cette adresse ne désigne rien que le studio fabrique.
    mend: Choisissez ci-dessous.
  strays:
    what: "Ces réglages n’ont pas de sens ici et sont ignorés\u00a0: {list}."
  long-print:
    what: Cela dépasse {max} pages.
    mend: Téléchargez le fichier et imprimez-le depuis un lecteur PDF.
  unknown:
    what: Ceci n’est pas utilisable en l’état.
  bug:
    what: Le studio n’y est pas parvenu.
    mend: "Vos réglages sont conservés\u00a0: essayez-en d’autres, ou rechargez la page."
  from-link:
    what: Ces réglages viennent d’un lien ou d’un favori. Les vôtres sont conservés.
  other-list:
    what:
      one: La dernière fiche imprimée était pour une autre liste, d’un seul nom.
      other: Les dernières fiches imprimées étaient pour une autre liste, de {count} noms.
    mend: Pour le corrigé, redonnez cette liste.
  bad-level:
    what: Le niveau n’est pas un nombre entier de 1 à {max}.
  changed:
    what: Un autre onglet vient de modifier ceci.
    mend: Regardez de nouveau, puis recommencez s’il y a lieu.
  gone:
    what: Ceci a été retiré, ou se trouve dans un autre navigateur.
    mend: Rétablissez-le ou ouvrez son fichier depuis l’accueil.
  not-stored:
    what: Le stockage de ce navigateur est plein ou bloqué.
    mend: Enregistrez {name} avant de fermer l’onglet.
  unsaved:
    what:
      one: Une classe ou un tournoi n’est dans aucun fichier, et disparaîtrait à la fermeture de cet onglet.
      other: "{count} classes et tournois ne sont dans aucun fichier, et disparaîtraient à la fermeture de cet onglet."
  without:
    what: Les pages sont faites sans {name}, que ce navigateur n’a pas.
    mend: Choisissez-le ici.
old-browser: Ce navigateur est trop ancien pour le studio. Il faut au moins Chrome ou Edge {chrome}, Firefox {firefox} ou Safari {safari}.
label: "«\u00a0{label}\u00a0»"
at: "{place}\u00a0: {problem}"
removed:
  heading: Annuler une étape précédente
  everything: Tout est oublié.
  settings: Les réglages sont rétablis.
  by-config: Voici les réglages du fichier.
  by-link: Les réglages du lien sont désormais les vôtres.
  by-printed: Les pages sont celles de la dernière impression.
  puzzles: Les pages ont un nouveau tirage.
  file: Le fichier est retiré.
  list: La liste est retirée.
  by-list: La liste est remplacée.
  by-paste: Plusieurs lignes sont collées.
  displaced: L’annulation a remplacé un travail plus récent.
  record: C’est retiré.
  erased: C’est effacé de cet appareil.
  begun: Les noms sont passés dans une nouvelle classe.
record:
  will-keep: Une fois créé, tout est gardé dans ce navigateur, noms compris. Vous pouvez l’enregistrer dans un fichier, puis le retirer.
  kept: Tout est gardé dans ce navigateur, noms compris. Un fichier reste si le navigateur est vidé, et s’ouvre sur tout appareil.
  never-saved: Pas encore de fichier enregistré.
  saved: "Fichier enregistré\u00a0: {time}"
  changed-since: Modifications depuis le fichier du {time}
  changed: "Dernière modification\u00a0: {time}"
  unreadable: Illisible
  remove: Retirer de ce navigateur
  removed: Retirés, mais encore sur cet appareil ({count})
  bring-back: Rétablir
  erase: Effacer pour de bon
redo: Rétablir
