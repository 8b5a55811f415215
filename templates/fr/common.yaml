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
