# What the command says differently of an event's or a class's file, and what only it can meet.
problems:
  nothing-to-undo:
    mend: To begin again, use start --force.
  locked:
    what: Another command has been writing in {folder} for five minutes.
    mend: Wait for it to end. If none is running, remove {lock}.
