problems:
  no-templates:
    mend: A template goes in a language's folder, as in en/card.yaml; dotbox templates copies them out.
  untranslated:
    mend: English stands in; dotbox templates --status lists them.
