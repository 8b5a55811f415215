# Reading and writing files, which only the command and the library do.
problems:
  unreadable:
    what: "{name} {reason}."
    mend: Check the path of the file.
  unreadable-templates:
    what: "{name} {reason}."
    mend: Give {--templates} a folder; dotbox templates makes one.
  reasons:
    missing: does not exist
    folder: is a folder
    not-a-folder: is not a folder
    denied: may not be read
    unknown: cannot be read ({code})
  bad-epoch:
    what: SOURCE_DATE_EPOCH is {value}, which is not a time.
    mend: Set it to whole seconds since 1970, such as 1800000000, or unset it.

  is-a-folder:
    what: "{path} is a folder."
    mend: Move it, or write somewhere else.
  is-an-input:
    what: "{path} is an input, so it is never overwritten."
    mend: Choose another {--out}.
  not-ours:
    what: "{path} exists, and dotbox did not make it, or it has been edited since."
    mend: Move it, write somewhere else, or replace it with --force.
  device:
    what: "{path} takes one file, and this makes {count}."
    mend: Give {--out} an ordinary file name.
  terminal:
    what: A file is never written to a terminal.
    mend: Give {--out} a file name, or pipe the output to another program.
  read-only-folder:
    what: "Cannot write in the folder {folder}: it is read-only."
    mend: Change its permissions, or write somewhere else.
  unwritable:
    full:
      what: "Cannot write {name}: the disk is full."
      mend: Free some space, or write somewhere else.
    denied:
      what: "Cannot write {name}: it is read-only, or open in another program."
      mend: Close it if it is open, or write somewhere else.
    not-a-folder:
      what: "Cannot write {name}: part of its path is a file, not a folder."
      mend: Move that file, or write somewhere else.
    missing:
      what: "Cannot write {name}: its drive or folder is not there."
      mend: Write somewhere else.
    long-name:
      what: "Cannot write {name}: its name is too long."
      mend: Choose a shorter one.
    closed-pipe:
      what: "Cannot write {name}: the pipe was closed."
      mend: Check the program that reads it.
    unknown:
      what: "Cannot write {name}: the system refused ({code})."
      mend: Write somewhere else.

  kept-edition:
    what: The earlier sheets and their key are kept, as {paths}.
  kept-older:
    what: What an older release wrote here is kept, as {paths}.
  other-files:
    what:
      one: "{folder} also holds an older file, {name}, which this run's files do not match."
      other: "{folder} also holds {count} older files, such as {name}, which this run's files do not match."
