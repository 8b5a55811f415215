# What only the command line can get wrong.
problems:
  no-command:
    what: There is no command {name}.
    mend: "{suggestion}"
