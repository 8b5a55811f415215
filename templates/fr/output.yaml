# The page that lists a release, and problems with settings and files.
index:
  name: Fichiers à imprimer
  contents: Langues et formats de papier
  advice: "Imprimez en taille réelle, sans «\u00a0ajuster à la page\u00a0»."
  pages:
    one: "{count}\u00a0page"
    other: "{count}\u00a0pages"
  kilobytes: "{size}\u00a0ko"
  web-page: Page web
  preview: "Première page\u00a0: {name}"
tournament: Tournoi
problems:
  did-you-mean: Vouliez-vous dire {nearest} ?
  one-of: "Choisissez parmi : {choices}."
  at-row: "{file}, ligne {row}"
  unknown-option: "Aucun réglage ne s’appelle «\u00a0{name}\u00a0». Supprimez-le ou vérifiez son orthographe."
  not-allowed: Cette valeur ne convient pas ici. Choisissez-en une autre.
  not-whole: Saisissez un nombre entier.
  too-small: Saisissez au moins {min}.
  too-big: Saisissez au plus {max}.
  too-many-pixels: L’image serait trop grande. Choisissez {max} ppp au plus, ou un papier plus petit.
  faulty-file: Ce fichier contient une erreur ({place}). Corrigez-la, puis rouvrez le fichier.
  print-one-side:
    one: "{name}\u00a0: imprimez en taille réelle, en recto seul. Il faut {count} feuille."
    other: "{name}\u00a0: imprimez en taille réelle, en recto seul. Il faut {count} feuilles."
  print-long-edge:
    one: "{name}\u00a0: imprimez en taille réelle, en recto verso, en retournant sur le bord long. Il faut {count} feuille."
    other: "{name}\u00a0: imprimez en taille réelle, en recto verso, en retournant sur le bord long. Il faut {count} feuilles."
  print-short-edge:
    one: "{name}\u00a0: imprimez en taille réelle, en recto verso, en retournant sur le bord court. Il faut {count} feuille."
    other: "{name}\u00a0: imprimez en taille réelle, en recto verso, en retournant sur le bord court. Il faut {count} feuilles."
  cut: "Coupez le long des repères, puis glissez chaque pile sous la précédente, de gauche à droite et de haut en bas."
  small-pieces: Cela ne tient pas sur une si petite partie de la feuille. Choisissez moins de pages par face, ou un papier plus grand.
  is-a-folder: "Cela crée un dossier de plusieurs fichiers. Pour un seul PDF, choisissez «\u00a0Tout en un seul PDF\u00a0»."
