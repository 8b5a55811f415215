problems:
  invalid:
    what: This is not valid YAML or JSON ({detail}).
