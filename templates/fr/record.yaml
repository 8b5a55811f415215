problems:
  not-json:
    what: "Le fichier est abîmé : ce n’est pas du JSON valide."
    mend: Il reste tel quel. Corrigez cette ligne, ou prenez une autre copie.
  bad-key:
    what: Le fichier est abîmé, ou d’un autre type. Cette clé manque, est inconnue ou a une valeur incorrecte.
    mend: Il reste tel quel. Corrigez cette clé, ou prenez une autre copie.
  broken-rule:
    what: Le fichier est abîmé. {cause}
    mend: Il reste tel quel. Corrigez-le, ou prenez une autre copie.
  newer:
    what: Le fichier vient d’un dotbox plus récent. Sa version est {version}, et celui-ci lit jusqu’à la {newest}.
    mend: Il reste tel quel. Ouvrez-le avec le dotbox plus récent.
  nothing-to-undo:
    what: Il n’y a rien à annuler.
    mend: Le début lui-même ne s’annule pas. Recommencez à la place.
