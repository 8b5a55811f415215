start: Crear la clase
untitled: Una clase de {count}
tabs:
  name: Esta clase
  print: Imprimir
  mark: Corregir
  next: Semana siguiente
  pupils: Estudiantes
  reports: Informes
  settings: Ajustes
week: Semana
this-week: Semana {week}, la actual
earlier-week: Semana {week}, pasada
to-this-week: A la semana actual
level: Nivel {level}
sheet: Ficha {number} · Nivel {level}
sheets-for: Fichas para
everyone: Toda la clase
lost-sheet: Para una ficha perdida, elige de quién es. Tendrá los mismos retos.
no-sheet: "Aún sin ficha esta semana: {names}"
deal-late:
  one: Crear su ficha
  other: Crear sus fichas
mark-week: Corregir la semana {week}
marked: "Corregido: {marked} de {all}"
how-to-tap: Toca los retos fallados, o ✓ si todos están bien.
how-to-type: O escribe cada puntuación y pulsa Intro. «a» es ausente, y «x 2 5» indica que falló los retos 2 y 5.
all-right: Todo bien
wrong: Reto {number} fallado
absent: Ausente
workbook: O rellena la hoja de notas de la semana, que está con sus fichas en Imprimir.
read-marks: Leer una hoja de notas
marks-read:
  one: Se ha leído {count} puntuación.
  other: Se han leído {count} puntuaciones.
going-up: "Suben: {names}"
going-down: "Bajan: {names}"
nobody: nadie
unmarked:
  one: Hay {count} ficha sin corregir, que no cambia ningún nivel.
  other: Hay {count} fichas sin corregir, que no cambian ningún nivel.
rule:
  one: Se sube tras una semana con cinco sextos o más, y se baja con un tercio o menos. Para decidir otra cosa, elige un nivel aquí abajo.
  other: Se sube tras {count} semanas seguidas con cinco sextos o más, y se baja con un tercio o menos. Para decidir otra cosa, elige un nivel aquí abajo.
next-level: "Nivel de la semana siguiente: {name}"
deal: Empezar la semana {week}
newcomer: Nombre de quien llega
newcomer-level: Nivel de quien llega
add: Añadir
own-language: Idioma de la clase
has-left: Baja
reports: El cuaderno de notas muestra a cada estudiante por semanas, y los tipos de reto que más cuestan a la clase. Los informes tienen una página por estudiante, para llevar a casa.
settings: Los retos de las semanas ya empezadas no cambian.
apply: Aplicar
use-names: O usa los nombres de una clase
kept-list: Hay que revisar la lista que guardaste antes de convertirla en clase
change:
  week: "Último: nueva semana"
  late: "Último: fichas para los nuevos"
  score: "Último: puntuación de {name}"
  scores: "Último: {count} puntuaciones"
  join: "Último: alta de {name}"
  leave: "Último: baja de {name}"
  rename: "Último: nuevo nombre para {name}"
  set: "Último: ajuste para {name}"
  settings: "Último: ajustes de la clase"
