# What only the command line can get wrong.
problems:
  no-command:
    what: There is no command {name}.
    mend: "{suggestion}"
  usage:
    what: "{detail}."
    mend: "{remedy}"
  see-help: Add --help to see what there is.
  bug:
    what: "dotbox failed: {error}"
    mend: This is a bug. DOTBOX_DEBUG=1 shows where; please report it.
  needs-folder:
    what: This writes a folder, which cannot go to standard output.
    mend: Give --out its name.
  empty-out:
    what: "--out is empty."
    mend: Give it a path, or leave it out.
  out-and-json:
    what: "--out - and --json both need standard output."
    mend: Give --out a file name, or leave out --json.
  several-files:
    what: "--out - takes one file, and this makes {count}."
    mend: Give --out {remedy}.
  a-file-name: a file name
  a-folder: a folder
  a-folder-or-combine: a folder, or add --combine
  no-standard-output:
    what: Cannot write to standard output ({code}).
    mend: Check where it is sent.
  not-opened:
    what: No program here opens files.
    mend: Open {path} yourself.
  there-already:
    what: "{path} is there already."
    mend: Edit it, or start again with --force.
  edit-then-build:
    what: "Edit it, then run: {command}"
  edited-template:
    what: "{path} has been edited, so it is kept."
    mend: "--force replaces it."
  templates-without-status:
    what: "--templates names the folder that --status reads."
    mend: Add --status, or give --out the folder to write.
  no-such-language:
    what: "{folder} has no wording in {language}."
    mend: Start it with dotbox templates --lang {language}.
  translation-unfinished:
    what: Some messages are missing, untranslated or outdated.
    mend: Mend those that are listed, or leave out --strict.
