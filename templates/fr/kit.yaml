name: Kit de séance

run-sheet:
  name: Déroulé
  table-count:
    one: "{count} table"
    other: "{count} tables"
  prepare:
    heading: À prévoir
    print: "Par table, en recto verso\u00a0: **{card}**, **{session}**, **{score}** et **{rules}**."
    bring: Apportez {pencils} crayons, des gommes et une montre.
  tables:
    heading: Sur chaque table
    text: Ses feuilles numérotées, des chaises et des crayons pour {players}. Un animateur peut suivre deux tables.
  briefing:
    heading: Aux animateurs
    show: Comptez deux minutes. Tracez {dots} et jouez en parlant.
    draw: "«\u00a0Chacun à son tour trace un nouveau trait, jamais en biais.\u00a0»"
    claim: "«\u00a0Le quatrième côté gagne le carré. On rejoue tant qu’on en ferme. Deux d’un coup ne donnent qu’un trait de plus.\u00a0»"
    count: "«\u00a0Quand tout est pris, on compte. Qui en a le plus gagne. Tout est au recto de votre fiche. Je donne le temps.\u00a0»"
  timetable:
    heading: Horaire
    text: Heures et minutes depuis le début, et quoi dire à la salle.
  finish: Fin
  calls:
    first-game: "«\u00a0Jouez sur {dots}. Votre animateur vous montre.\u00a0»"
    swap: "«\u00a0Nouvelle grille, et quelqu’un d’autre débute.\u00a0»"
    extra-turn: "«\u00a0Nouvelle grille\u00a0! Au premier carré\u00a0: qui joue, et pourquoi\u00a0?\u00a0»"
    challenge: "«\u00a0Passez à {dots}. Qui gagnera des carrés d’affilée\u00a0?\u00a0»"
    full-game: "«\u00a0Prenez la {score}. Il y a {boxes} à gagner.\u00a0»"
    partners:
      1: "«\u00a0Changez d’adversaire, et rejouez.\u00a0»"
      other: "«\u00a0Gagnants, à la table suivante\u00a0! De la {count}, allez à la 1.\u00a0»"
    again: "«\u00a0Finissez la partie, et changez encore.\u00a0»"
    finish: "«\u00a0Comptez vos carrés. Merci, et emportez les règles\u00a0!\u00a0»"
  what-if:
    heading: Et si
    late: "**Un retardataire\u00a0?** Il regarde une partie, et joue la suivante."
    odd: "**Un nombre impair\u00a0?** Le joueur seul affronte un animateur."
    short: "**Une table incomplète\u00a0?** On joue à moins, ou avec un animateur."
    early: "**Une table finit tôt\u00a0?** Elle rejoue, et un autre débute."
    tie: "**Des ex æquo\u00a0?** Pile ou face décide qui change de table."

problems:
  people-and-tables:
    what: "{--people} et {--tables} fixent tous deux le nombre de tables."
    mend: N’en gardez qu’un.
  seating:
    what:
      one: "Cela fait {count} table de {players}. Au programme\u00a0: {parts}."
      other: "Cela fait {count} tables de {players}. Au programme\u00a0: {parts}."

form:
  title: Animer une séance
  summary: Dites combien de personnes et de temps, puis imprimez un seul fichier. Nul besoin d’avoir déjà joué.
  options:
    people:
      label: "Combien de personnes\u00a0?"
    minutes:
      label: "Combien de minutes\u00a0?"
      help: 15 pour découvrir, 45 pour aller aux grandes parties, 90 pour une soirée.
