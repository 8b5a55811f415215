form:
  title: Tableros de cálculo
  summary: Las operaciones de la semana en los cuadros, con soluciones.
