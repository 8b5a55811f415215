table-signs: Chevalets de table
fold: Pliez sur les tirets, et posez debout.
boxes-won:
  one: avec {count} carré en tout
  other: avec {count} carrés en tout
badges: Badges
badge-tables: Votre table à chaque ronde
bracket: Tableau final
play-off: Barrage
last:
  2: Finale
  4: Demi-finales
  8: Quarts de finale
  16: Huitièmes de finale
  other: Tableau de {count}
winner: Vainqueur
bye: Exempt
absent: absent
knockout-rule: "Le plus haut total gagne. Égalité\u00a0? Départage au dos, sur 4 × 4 points."
left: "{name} (abandon)"
teams: Équipes
team-rule:
  one: "**Les points d’une équipe** sont ceux de son meilleur joueur. À égalité, le rang est partagé."
  other: "**Les points d’une équipe** sont ceux de ses {count} meilleurs joueurs. À égalité, le rang est partagé."
team-points:
  one: par équipes, avec {count} point
  other: par équipes, avec {count} points

stage:
  during: Classement pendant la ronde {round} sur {rounds}
  after: Classement après la ronde {round} sur {rounds}
  final: Classement final
columns:
  rank: Rang
  points: Points
  opponents: Adversaires
  boxes: Carrés
  section: Catégorie
  team: Équipe
  left: Abandon
scoring: "**Points\u00a0:** 2 par victoire, 1 par nul. Être exempt ou sans adversaire vaut une victoire et la moitié des carrés ({count})."
ties:
  swiss: "**À égalité de points\u00a0?** On additionne les points des joueurs rencontrés (Adversaires)\u00a0: le parcours le plus dur l’emporte. Une ronde sans match ajoute vos propres points. Puis comptent les carrés, puis le match entre les deux. Sinon, le rang est partagé."
  round-robin: "**À égalité de points\u00a0?** Le total des carrés départage. Sinon, le rang est partagé."
  knockout: "**Le rang** dépend du tour atteint. Les joueurs éliminés au même tour le partagent."
  final: "**Les premières places** se sont jouées à élimination directe, sans ajouter de points ni de carrés."

results:
  title: Résultats
  number: Nº
  won: Gagné
  drawn: Nul
  lost: Perdu
  free: Gagné sans jouer
  against: c. {number}
  key: Chaque ronde donne le résultat, les carrés et le numéro de l’adversaire dans ce tableau.
  full-names: Cette page contient les noms des joueurs.
  short-names: Cette page contient les prénoms et les initiales des joueurs.
  column: "{round}\u00a0: {heading}"
  yes: oui

problems:
  finished:
    what: Le tournoi est terminé.
    mend: Annuler permet de le rouvrir.
  awaited:
    what:
      one: La ronde {round} n’a pas le résultat de la table {tables}.
      other: La ronde {round} n’a pas le résultat des tables {tables}.
    mend: Saisissez chaque résultat, ou notez les absences.
  last-round:
    what: "La ronde {round} est la dernière\u00a0: il n’en reste aucune à jouer."
    mend: Ajoutez une ronde, organisez une finale, ou terminez le tournoi.
  too-few:
    what: Il reste moins de deux joueurs.
    mend: Ajoutez-en un, ou terminez le tournoi.
  too-many:
    what: Un tournoi compte au plus {max} joueurs.
    mend: Faites plusieurs groupes.
  too-long:
    what: Pour que {players} joueurs se rencontrent tous, il faut {rounds} rondes, et le maximum est {max}.
    mend: Choisissez le système suisse sous {--system}, ou réglez {--rounds}.
  impossible:
    what: "Le score de la table {table} est impossible\u00a0: un match compte {boxes} carrés."
    mend: Donnez des nombres entiers de 0 à {boxes}, dont la somme fait {boxes}.
  no-name:
    what: Saisissez le nom du joueur.
  cleared:
    what:
      one: La ronde {round} n’a plus le résultat de la table {tables}.
      other: La ronde {round} n’a plus le résultat des tables {tables}.
    mend: Revenez à cette ronde, et saisissez ce qui manque.
  decided:
    what: Il ne reste aucun match à élimination directe.
    mend: Terminez le tournoi.
  no-round:
    what: La ronde {round} n’est pas encore formée.
    mend: Choisissez une ronde de 1 à {last}.
  no-table:
    what: La ronde {round} n’a pas de table {table}.
    mend: Choisissez une table de 1 à {last}.
  no-match:
    what: "{name} n’a pas de match à la ronde {round}."
    mend: Choisissez un joueur qui a une table ou qui est exempt. En cas de départ, retirez-le.
  gone:
    what: "{name} a déjà quitté le tournoi."
    mend: Vous pouvez réintégrer ce joueur.
  boxes-missing:
    what: Le score de la table {table} fait {won} en tout, et un match compte {boxes} carrés.
    mend: Recomptez ou, si le temps a manqué, notez le match comme inachevé.
  needs-winner:
    what: Un match à élimination directe demande un vainqueur, et la table {table} est à égalité.
    mend: "Faites jouer un départage, puis indiquez qui gagne\u00a0: {first} ou {second}."
  no-decider:
    what: La table {table} n’a pas besoin de départage.
    mend: N’indiquez un vainqueur que pour un match à élimination directe qui finit à égalité.
  gone-on:
    what: Cela changerait le vainqueur à la ronde {round}, dont la ronde {next} découle déjà.
    mend: Annulez jusqu’avant la ronde {next}. Un score qui garde le même vainqueur peut encore être corrigé.
  nothing-to-clear:
    what: La table {table} n’a pas de résultat à la ronde {round}.
    mend: Choisissez une table qui a un résultat ou une absence.
  not-absent:
    what: Aucune absence de {name} n’est notée à la ronde {round}.
    mend: Choisissez un joueur absent, ou une autre ronde.
  has-result:
    what: La table {table} a déjà un résultat.
    mend: On ne change de place qu’entre tables sans résultat. Effacez-le d’abord.
  same-player:
    what: "{name} figure deux fois."
    mend: Choisissez deux joueurs différents.
  other-section:
    what: "{first} et {second} sont dans des catégories différentes."
    mend: Choisissez deux joueurs d’une même catégorie.
  bracket-fixed:
    what: Le tableau fixe qui rencontre qui.
    mend: Après son premier tour, seuls les deux joueurs d’une table peuvent changer de place.
  nobody-to-seat:
    what: Il n’y a pas deux joueurs sans match à réunir.
    mend: Ils doivent être d’une même catégorie et ne pas s’être rencontrés, hors élimination directe.
  no-player:
    what: Aucun joueur ne s’appelle {name}.
    mend: Donnez un nom entier, par exemple {names}.
  unclear-player:
    what: "{name} peut désigner {count} joueurs."
    mend: Donnez un nom entier, par exemple {names}.
  name-taken:
    what: "{name} est déjà dans le tournoi."
    mend: Pour une autre personne de ce nom, ajoutez de quoi les distinguer, par exemple {other}.
  same-name:
    what: "{name} porte déjà ce nom."
    mend: Donnez le nom tel qu’il doit s’écrire.
  listed-twice:
    what: "{name} figure deux fois parmi les joueurs."
    mend: Donnez à chaque joueur un nom distinct.
  bad-round:
    what: La ronde {round} ne place pas chaque joueur une fois, comme le veut son système.
    mend: Prenez une autre copie du fichier.
  needs-section:
    what: Un nouveau joueur doit être dans une catégorie du tournoi.
    mend: Choisissez parmi {sections}.
  no-sections:
    what: Ce tournoi n’a pas de catégories.
    mend: Ajoutez le joueur sans catégorie.
  keeps-section:
    what: "{name} a déjà des appariements dans une autre catégorie."
    mend: Faites revenir ce joueur dans sa catégorie, ou ajoutez-le à celle-ci sous un autre nom.
  no-teams:
    what: Ce tournoi n’a pas d’équipes.
    mend: Ajoutez le joueur sans équipe.
  blank-section:
    what: "{name} n’a pas de catégorie dans la liste."
    mend: Donnez-en une à chaque joueur.
  lone-section:
    what: La catégorie {section} n’a qu’un joueur, {name}.
    mend: Il en faut deux. Vérifiez son orthographe dans la liste, ou changez ce joueur de catégorie.
  team-size-alone:
    what: "{--team-size} demande des équipes."
    mend: Choisissez leur colonne sous {--team-column}, ou effacez ce réglage.
  no-place:
    what: Le tableau n’a pas de place libre.
    mend: Un nouveau joueur ne peut affronter qu’un exempt, pendant la première ronde du tournoi.
  check-in-over:
    what: "Le jeu a commencé\u00a0: la ronde 1 ne peut plus être refaite."
    mend: Notez l’absence de ceux qui ne sont pas venus, et retirez-les.
  rounds-range:
    what: Le nombre de rondes ne peut pas être {rounds}.
    mend: Choisissez de {least}, le nombre déjà formé, à {most}.
  knockout-rounds:
    what: Une élimination directe a autant de rondes que son tableau.
    mend: Ne changez pas le nombre de rondes. Elle peut se terminer après toute ronde complète.
  has-knockout:
    what: Le tournoi a déjà sa phase à élimination directe.
    mend: Jouez-la jusqu’au bout, ou annulez jusqu’avant son début.
  final-size:
    what: Une finale réunit les 2, 4 ou 8 premiers.
    mend: Choisissez l’un de ces nombres.
  no-tie:
    what: "Aucune première place n’est partagée\u00a0: il n’y a pas de barrage à jouer."
    mend: Organisez une finale entre les premiers, ou terminez le tournoi.
  rematch:
    what:
      one: Les joueurs de la table {tables} se sont déjà rencontrés.
      other: Les joueurs des tables {tables} se sont déjà rencontrés.
  team-mates:
    what:
      one: Des coéquipiers se rencontrent à la table {tables}.
      other: Des coéquipiers se rencontrent aux tables {tables}.
  ends-early:
    what: Le tournoi s’arrête après {round} de ses {rounds} rondes.
    mend: Annuler permet de le rouvrir.
  level-at-cut:
    what: La dernière place en finale revient à l’ordre du tirage, devant {names}.
    mend: Pour l’éviter, annulez, puis jouez une ronde de plus ou une finale plus large.
  holds-names:
    what: "{file} contient les noms complets des joueurs."
    mend: Avant de le publier, {--short-names} peut les réduire à un prénom et une initiale.
  no-bracket:
    what: Ce tournoi n’a pas de tableau.
    mend: Organisez d’abord une finale.
  needs-both:
    what: "Le match de la table {table} est inachevé\u00a0: il faut les carrés des deux joueurs."
    mend: Donnez les deux nombres.
  nobody-played:
    what: "Personne n’a joué de match\u00a0: il n’y a donc pas de diplômes."
    mend: Saisissez d’abord les résultats.

form:
  title: Mener un tournoi
  summary: Formez les tables, saisissez les résultats, et imprimez les diplômes.
  options:
    rounds:
      label: Rondes
      empty: Assez
    system:
      label: Qui rencontre qui
      choices:
        swiss: "Suisse\u00a0: à scores voisins"
        round-robin: Chacun rencontre tous les autres
        knockout: Élimination directe
    section-column:
      label: Colonne des catégories, comme l’âge
      empty: Pas de catégories
    team-column:
      label: Colonne des équipes, comme l’école
      empty: Pas d’équipes
    list-section:
      label: Catégorie
    list-team:
      label: Équipe
    team-size:
      label: Joueurs comptés par équipe
    roster:
      label: Joueurs
    count:
      label: Ou joueurs numérotés
    games:
      label: Parties par match
    seed:
      label: Tirage au sort
      empty: L’ordre de la liste
    short-names:
      label: Prénoms et initiales seulement
