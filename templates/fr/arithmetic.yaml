form:
  title: Grilles de calcul
  summary: Les calculs de la semaine dans les carrés, avec un corrigé.
