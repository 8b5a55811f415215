name: Affiche
invitation: Venez jouer
question: "À vous\u00a0!\nCombien de carrés gagnez-vous en un tour\u00a0?"
rules: Reliez deux points à tour de rôle. Qui ferme un carré **le gagne et rejoue**. Celui qui en a le plus l’emporte.
answer: "Réponse\u00a0: {answer}"

problems:
  long-details:
    what: Les précisions font {length} caractères, et l’affiche en admet {max}.
    mend: Raccourcissez-les, et renvoyez au reste avec {--link}.
  no-room-for-details:
    what: Les précisions sont trop longues pour une affiche sur {paper}.
    mend: Raccourcissez-les, ou agrandissez {--paper}.

form:
  title: Affiche
  summary: Annoncez votre événement, avec une énigme qui arrête les passants.
  options:
    place:
      label: Lieu
    seed:
      help: Une autre valeur donne une autre énigme.
    details:
      label: Précisions
      empty: Gratuit. Dès 6 ans.
