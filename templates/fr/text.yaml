# Faults in fonts and wording, as a form shows them.
problems:
  no-language:
    what: Il n’y a pas de textes en {language}.
    mend: "Choisissez parmi\u00a0: {known}. Ou ajoutez cette langue avec {--templates}."
  no-templates:
    what: "{folder} ne contient aucun texte."
    mend: Chaque fichier va dans le dossier de sa langue, comme fr/card.yaml.
  other-language:
    what: "{--templates} contient des textes en {languages}, mais {--lang} vaut {language}."
    mend: Choisissez cette langue pour les utiliser.
  retired:
    what: dotbox n’utilise plus {count} des textes de {--templates}, comme {key}.
    mend: Reportez vos mots dans les textes qui les remplacent, puis supprimez-les.
  untranslated:
    what: En {language}, {count} textes sur {all} manquent ou sont encore en anglais, comme {key}.
    mend: L’anglais les remplace tant que vous ne les traduisez pas.
  no-font:
    what: Aucune police ne contient {letter}, dans {text}.
    mend: Ajoutez-en une avec {--font}.
  write-in:
    what: Aucune police ne contient {letters}, d’où une ligne à remplir à la main pour {text}.
    mend: Pour l’imprimer, ajoutez une police avec {--font}.
  unusable-font:
    what: La police {font} {why}.
    mend: Choisissez un autre fichier .ttf, .otf ou .ttc.
  restricted-font:
    what: "La police {font} est écartée\u00a0: elle {why}."
    mend: Ajoutez-en une autre.
  borrowed-font:
    what: Certains caractères sont en {font}, une police de cet ordinateur.
    mend: Pour obtenir les mêmes pages partout, ajoutez son fichier avec {--font}.
  not-a-language:
    what: "{text} n’est pas un code de langue."
    mend: Prenez par exemple en, fr, de, es ou pt-BR.
  font-cff2: est une police variable CFF2, qu’un PDF ne peut pas contenir
  font-not-outlines: est une police web ou en couleurs
  font-unreadable: est illisible
  font-no-embedding: a une licence qui interdit de l’intégrer
  font-bitmaps-only: a une licence qui ne permet d’intégrer que des images
  font-no-subsetting: a une licence qui interdit de l’intégrer en partie
  no-such-template:
    what: Aucun fichier de textes ne porte ce nom.
    mend: "{suggestion}"
  in-no-language:
    what: Ce fichier n’est dans aucune langue.
    mend: Placez-le dans le dossier de sa langue, comme fr/card.yaml.
  not-a-language-folder:
    what: Ce n’est pas un code de langue.
    mend: Nommez le dossier en, nl ou pt-BR, par exemple.
  holds-keys:
    what: Cette clé contient d’autres clés, et non du texte.
    mend: "Placez dessous\u00a0: {keys}."
  no-plurals:
    what: Ce texte ne contient aucun nombre, il n’a donc pas de pluriel.
    mend: Donnez un seul texte.
  no-other:
    what: Il faut une forme "other" au pluriel.
    mend: Ajoutez-la, pour tous les nombres sans forme à eux.
  no-such-form:
    what: Cette forme de pluriel n’existe pas en {language}.
    mend: Prenez {forms}, ou un nombre exact comme 0.
  long-message:
    what: Un texte peut avoir {max} caractères au plus.
    mend: Raccourcissez-le.
  no-placeholder:
    what: Il n’y a pas de valeur {name} ici.
    mend: "{suggestion}"
  lone-brace:
    what: Une accolade est seule.
    mend: Écrivez une valeur entre deux accolades, comme {example}.
  lone-stars:
    what: Un {stars} est seul.
    mend: Mettez {stars} avant et après les mots en gras.
