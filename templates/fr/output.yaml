# The page that lists a release, and problems with settings and files.
index:
  name: Fichiers à imprimer
  contents: Langues et formats de papier
  advice: "Imprimez en taille réelle, sans «\u00a0ajuster à la page\u00a0»."
  pages:
    one: "{count}\u00a0page"
    other: "{count}\u00a0pages"
  kilobytes: "{size}\u00a0ko"
  setting: "{label}\u00a0: {value}"
  archives: "Tout à la fois\u00a0:"
  web-page: Page web
  preview: "Première page\u00a0: {name}"
tournament: Tournoi
problems:
  did-you-mean: Vouliez-vous dire {nearest} ?
  one-of: "Choisissez parmi : {choices}."
  at-row: "{file}, ligne {row}"
  unknown-option:
    what: Ce réglage n’existe pas.
    mend: "{suggestion}"
  not-allowed:
    what: "{value} ne convient pas ici."
    mend: "{expected}"
  too-many-pixels:
    what: À {dpi} ppp, une page compte {megapixels} mégapixels, pour un maximum de {most}.
    mend: Choisissez {max} ppp au plus, un papier plus petit ou le SVG, net à toute taille.
  print-one-side:
    what:
      one: "{name}\u00a0: imprimez en taille réelle, en recto seul. Il faut {count} feuille."
      other: "{name}\u00a0: imprimez en taille réelle, en recto seul. Il faut {count} feuilles."
  print-long-edge:
    what:
      one: "{name}\u00a0: imprimez en taille réelle, en recto verso, en retournant sur le bord long. Il faut {count} feuille."
      other: "{name}\u00a0: imprimez en taille réelle, en recto verso, en retournant sur le bord long. Il faut {count} feuilles."
  print-short-edge:
    what:
      one: "{name}\u00a0: imprimez en taille réelle, en recto verso, en retournant sur le bord court. Il faut {count} feuille."
      other: "{name}\u00a0: imprimez en taille réelle, en recto verso, en retournant sur le bord court. Il faut {count} feuilles."
  cut:
    what: Coupez le long des repères, puis glissez chaque pile sous la précédente, de gauche à droite et de haut en bas.
  small-pieces:
    what: Cela ne tient pas sur une si petite partie de la feuille.
    mend: Choisissez moins de pages par face, ou un papier plus grand.
  too-many-faults:
    what: La lecture s’est arrêtée après {max} erreurs.
    mend: Vérifiez que c’est le bon fichier, ou corrigez d’abord celles-ci.
  a-list: une liste
  a-mapping: un groupe de clés
  expects-number: Saisissez un nombre entier de {min} à {max}.
  expects-switch: Écrivez true ou false.
  expects-text: "Donnez une seule valeur\u00a0; pour plusieurs, utilisez matrix dans une configuration."
  expects-list: Donnez une liste, ou un texte avec des virgules entre les éléments.
  expects-path: Donnez un seul chemin.
  expects-several: Donnez une valeur, ou une liste de valeurs.
