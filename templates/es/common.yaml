# Model-written. The English files explain the placeholders.
game: Timbiriche
summary: Une puntos por turnos y gana cada cuadro que cierres.
dots: "{columns}\u00a0×\u00a0{rows}\u00a0puntos"
boxes:
  one: "{count}\u00a0cuadro"
  other: "{count}\u00a0cuadros"
grid: "{dots}, {boxes}"
players:
  one: "{count}\u00a0jugador"
  other: "{count}\u00a0jugadores"
minutes:
  one: "{count}\u00a0minuto"
  other: "{count}\u00a0minutos"
host: "Organiza: {host}"
name: Nombre
date: Fecha
table: Mesa
table-number: Mesa {table}
page: Página {page} de {pages}
page-number: Página {page}
