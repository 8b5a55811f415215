start: Créer la classe
untitled: Une classe de {count}
tabs:
  name: Cette classe
  print: Imprimer
  mark: Corriger
  next: Semaine suivante
  pupils: Élèves
  reports: Bilans
  settings: Réglages
week: Semaine
this-week: Semaine {week}, en cours
earlier-week: Semaine {week}, passée
to-this-week: Semaine en cours
level: Niveau {level}
sheet: Fiche {number} · Niveau {level}
sheets-for: Fiches pour
everyone: Tout le monde
lost-sheet: Pour une fiche perdue, choisissez l’élève. Les énigmes restent les mêmes.
no-sheet: "Pas encore de fiche cette semaine\u00a0: {names}"
deal-late:
  one: Créer sa fiche
  other: Créer leurs fiches
mark-week: Corriger la semaine {week}
marked: "Corrigé\u00a0: {marked} sur {all}"
how-to-tap: Touchez les énigmes fausses, ou ✓ si tout est juste.
how-to-type: "Ou saisissez chaque score, puis Entrée. «\u00a0a\u00a0» note une absence, et «\u00a0x 2 5\u00a0» les énigmes 2 et 5 fausses."
all-right: Tout juste
wrong: Énigme {number} fausse
absent: Absence
workbook: Ou remplissez le classeur de notes de la semaine, qui se trouve avec ses fiches sous Imprimer.
read-marks: Lire un classeur de notes
marks-read:
  one: "{count} score a été lu."
  other: "{count} scores ont été lus."
going-up: "Niveau supérieur\u00a0: {names}"
going-down: "Niveau inférieur\u00a0: {names}"
nobody: personne
unmarked:
  one: "{count} fiche n’est pas corrigée\u00a0: elle ne change aucun niveau."
  other: "{count} fiches ne sont pas corrigées\u00a0: elles ne changent aucun niveau."
rule:
  one: On monte après une semaine à cinq sixièmes ou plus, et on descend à un tiers ou moins. Pour en décider autrement, choisissez un niveau ci-dessous.
  other: On monte après {count} semaines de suite à cinq sixièmes ou plus, et on descend à un tiers ou moins. Pour en décider autrement, choisissez un niveau ci-dessous.
next-level: "Niveau de la semaine suivante\u00a0: {name}"
deal: Lancer la semaine {week}
newcomer: Nom d’un nouvel élève
newcomer-level: Niveau du nouvel élève
add: Ajouter
own-language: Langue de la classe
has-left: Départ
reports: Le carnet de notes montre les élèves par semaine, et les types d’énigmes difficiles pour la classe. Les bilans ont une page par élève, à remettre à la famille.
settings: Les énigmes des semaines déjà lancées ne changent pas.
apply: Appliquer
use-names: Ou reprenez les noms d’une classe
kept-list: La liste que vous aviez gardée est à revoir avant de devenir une classe
change:
  week: "Dernier changement\u00a0: nouvelle semaine"
  late: "Dernier changement\u00a0: fiches des nouveaux"
  score: "Dernier changement\u00a0: score de {name}"
  scores: "Dernier changement\u00a0: {count} scores"
  join: "Dernier changement\u00a0: arrivée de {name}"
  leave: "Dernier changement\u00a0: départ de {name}"
  rename: "Dernier changement\u00a0: nouveau nom pour {name}"
  set: "Dernier changement\u00a0: réglage pour {name}"
  settings: "Dernier changement\u00a0: réglages de la classe"
