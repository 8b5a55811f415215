problems:
  empty:
    what: Ce fichier est vide.
    mend: Indiquez sous outputs ce qu’il faut produire.
  not-a-config:
    what: "Ce n’est pas une configuration\u00a0: il n’y a aucune clé."
    mend: Vérifiez que c’est le bon fichier.
  indent-it: Placez-la en retrait sous defaults, ou sous une sortie.
  no-default:
    what: Cette clé ne peut pas aller sous defaults.
    mend: Donnez-la à chaque sortie.
  unknown-default:
    what: Aucun document n’a ce réglage.
    mend: "{suggestion}"
  too-many:
    what: Il y a {count} sorties, pour un maximum de {max}.
    mend: Scindez la configuration. Chaque combinaison d’une matrice compte pour une.
  newer:
    what: Cette configuration est en version {version}, et ce dotbox ne lit que la {known}.
    mend: Installez un dotbox plus récent.
  not-a-version:
    what: "{version} n’est pas une version."
    mend: Écrivez {known}.
  not-a-list:
    what: Ce n’est pas une liste.
    mend: Commencez chaque élément par "- ", comme "- {example}".
  nothing-to-make:
    what: Il n’y a rien à produire.
    mend: Indiquez au moins une sortie.
  bare-output:
    what: Une sortie demande des clés.
    mend: 'Écrivez par exemple "- make: card", avec une espace après le deux-points.'
  no-make:
    what: Cette sortie ne dit pas quoi produire.
    mend: "Ajoutez make, avec l’un de ces noms\u00a0: {names}."
  no-material:
    what: Il n’y a pas de document {name}.
    mend: "{suggestion}"
  same-option:
    what: C’est la même chose que {key}, à la ligne {line}.
    mend: Gardez l’une des deux clés.
  no-keys:
    what: Il n’y a pas de clés ici.
    mend: 'Placez des clés en retrait dessous, comme "paper: a4".'
  control-character:
    what: "{text} contient un caractère de contrôle."
    mend: Séparez les dossiers par /.
  outside-matrix:
    what: Ce réglage est aussi à la ligne {line}, hors de la matrice.
    mend: Gardez l’un des deux.
  empty-list:
    what: Cette liste est vide.
    mend: Donnez-lui au moins une valeur, comme [en, fr].
  no-matrix-key:
    what: La matrice n’a pas de clé {name}.
    mend: "{suggestion}"
  not-a-name:
    what: "{value} ne peut pas remplir {placeholder} dans out."
    mend: "Dans un chemin, une valeur doit être un simple nom, sans barre oblique\u00a0; sinon, listez chaque sortie à part."
  lacks-own-key:
    what: Ce groupe de réglages ne donne pas {key}, dont il est une valeur.
    mend: Ajoutez-y {key}.
  set-twice:
    what: Les valeurs de {key} le règlent aussi, à la ligne {line}.
    mend: Une seule clé de la matrice peut le régler.
  excludes-all:
    what: Cela écarte toutes les combinaisons.
    mend: Écartez-en moins, ou supprimez la sortie.
  excludes-nothing:
    what: Aucune combinaison de la matrice n’a ces valeurs.
    mend: Écrivez-les comme dans la matrice, ou supprimez ceci.
  no-matrix:
    what: Cette sortie n’a pas de matrice dont écarter quoi que ce soit.
    mend: Ajoutez matrix, ou supprimez ceci.
  no-value:
    what: Une sortie n’a aucune valeur pour remplir {placeholder}.
    mend: Donnez {key} à chaque sortie qui s’en sert.
  names-in-index:
    what: Ceci vient d’une liste de noms, et l’index montrerait noms et réponses sur le web.
    mend: "Mettez-le dans une configuration sans index\u00a0; ou, si tout le monde peut le voir, ajoutez-y \"publish: true\"."
  bare-archive:
    what: Une archive demande out et files.
    mend: Écrivez par exemple "- {example}".
  not-a-zip:
    what: "{name} n’est pas un nom d’archive zip."
    mend: Terminez le nom par .zip.
