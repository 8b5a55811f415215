# What the command says differently of an event's or a class's file, and what only it can meet.
problems:
  nothing-to-undo:
    mend: To begin again, use start --force.
  locked:
    what: Another command has been writing in {folder} for five minutes.
    mend: Wait for it to end. If none is running, remove {lock}.
  from-pipe:
    what: Later commands read it again, so it cannot come from a pipe.
    mend: Give the path of a file.
  lost-file:
    what: The file that was given to {flag}, {path}, does not exist.
    mend: Put it back, give {flag} another, or change this key.
