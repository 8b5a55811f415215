# Model-written. The English files explain the placeholders.
game: La pipopipette
summary: Reliez les points à tour de rôle, et gagnez les carrés fermés.
dots: "{columns}\u00a0×\u00a0{rows}\u00a0points"
boxes:
  one: "{count}\u00a0carré"
  other: "{count}\u00a0carrés"
grid: "{dots}, {boxes}"
players:
  one: "{count}\u00a0joueur"
  other: "{count}\u00a0joueurs"
minutes:
  one: "{count}\u00a0minute"
  other: "{count}\u00a0minutes"
host: "Animation : {host}"
name: Nom
date: Date
table: Table
table-number: Table {table}
page: Page {page} sur {pages}
page-number: Page {page}
logo: Logo de l’organisateur
qr-code: Code QR vers {link}

problems:
  no-room:
    what: La page est trop petite pour ses images et son texte.
    mend: Choisissez un {--paper} plus grand.
  runs-on:
    what: "En {paper}, le recto et le verso de «\u00a0{name}\u00a0» ne tiennent pas chacun sur une page\u00a0: il y a {pages} pages."
    mend: Choisissez A4 ou Letter, avec moins de contenu au besoin.
  long-name:
    what: "{name} est trop long pour certaines pages, où il est abrégé."
    mend: Donnez un nom plus court.
  too-many-pages:
    what: Cela ferait {pages} pages, pour un maximum de {most}.
    mend: Imprimez-en moins à la fois.
  unknown-paper:
    what: "{text} n’est pas un format connu."
    mend: "{suggestion} Une taille comme 148x210mm convient aussi."
  paper-range:
    what: Un papier de {text} n’est pas possible.
    mend: Chaque côté doit mesurer de {least} à {most} mm.
  too-narrow:
    what: La page est trop étroite pour {text}.
    mend: Choisissez un {--paper} plus grand.
  tall-heading:
    what: L’en-tête ne laisse pas de place sur la page.
    mend: Raccourcissez-le, ou choisissez un {--paper} plus grand.
  full-slide:
    what: Une diapositive contient trop de texte.
    mend: Raccourcissez vos formulations.
  try-instead:
    what: "{cause}"
    mend: Essayez {remedy}.
  either: "{first}, ou {second}"
  per-page: "{count} par page"
  other-paper: le format {paper}
  paper-sideways: le format {paper} en paysage
  paper-upright: le format {paper} en portrait
  shorter-text: un texte plus court
  larger-pieces: moins de pages par face, ou un papier plus grand
