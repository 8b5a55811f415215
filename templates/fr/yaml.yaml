problems:
  remove-it: Supprimez-la.
  no-such-key:
    what: Cette clé n’existe pas.
    mend: "{suggestion}"
  not-text:
    what: Ce n’est pas du texte.
    mend: Donnez une seule valeur, entre "guillemets" si elle commence par un signe.
  not-a-text-file:
    what: Ce n’est pas un fichier texte.
    mend: Enregistrez-le en UTF-8.
  foreign-line:
    what: Une ligne {sign} n’est ni du YAML ni du JSON.
    mend: "Supprimez-la\u00a0; en YAML, un commentaire commence par #."
  invalid:
    what: Ce n’est pas du YAML ou du JSON valide.
    mend: "{remedy}"
  use-quotes: Mettez entre "guillemets" un texte qui contient deux-points, ou qui commence par un signe comme * ou une accolade.
  use-spaces: Indentez avec des espaces.
  line-up: Alignez les clés d’un même groupe, et fermez chaque crochet.
  missing-sign: Cherchez ici et juste au-dessus un guillemet, un crochet, une virgule ou un deux-points manquant.
  one-document: Gardez un seul document, et supprimez la ligne ---.
  double-backslash: Doublez la barre oblique inverse, ou prenez des 'guillemets simples'.
  check-the-file: Vérifiez que c’est le bon fichier.
  aliases-too-large:
    what: Ses alias prennent trop de place une fois développés.
    mend: Imbriquez moins d’*alias.
  colour-as-comment:
    what: "En YAML, # commence un commentaire."
    mend: Mettez la couleur entre "guillemets".
  no-anchor:
    what: Une valeur qui commence par * demande une &ancre plus haut.
    mend: Si c’est du texte, mettez-le entre "guillemets".
  key-not-text:
    what: Une clé doit être un simple texte.
    mend: Mettez entre "guillemets" un texte qui commence par un signe.
  key-twice:
    what: Cette clé est aussi à la ligne {line}.
    mend: Gardez l’une des deux.
  bare-key:
    what: Ceci est lu comme une clé sans valeur.
    mend: "Donnez-lui une valeur après un deux-points\u00a0; si c’est un texte avec virgule ou accolades, mettez-le en entier entre \"guillemets\"."
  bad-merge:
    what: Seul un groupe de clés peut être fusionné.
    mend: Donnez l’*alias d’un tel groupe.
