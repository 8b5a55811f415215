problems:
  empty-boxes:
    what: "{flag} needs something in the boxes."
    mend: "Add {--boxes} with one of: {kinds}."
  too-many-names:
    mend: Give one name for each player, or change {--players}.
