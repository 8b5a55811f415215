problems:
  no-such-option:
    what: This material has no such option.
    mend: "{suggestion}"
  standard-input:
    what: A build does not read standard input.
    mend: Give the path of a file.
  unreadable:
    what: "{path} {why}."
    mend: "Check the path: it is relative to the config file."
  standard-output:
    what: A build does not write to standard output.
    mend: Give a file name.
  outside:
    what: "{path} is outside the output folder."
    mend: Give a path within it, such as letter/card.pdf.
  not-on-windows:
    what: "{path} cannot be the name of a file on Windows."
    mend: 'Leave out < > : " | ? * and names such as CON.'
  link-out:
    what: "{path} leads out of the output folder by a link."
    mend: Remove the link, or choose another path.
  clash:
    what: "{path} {clash}."
    mend: "{remedy}"
  also-written: is also written by {owner}
  same-file: can be the same file as {path}, written by {owner}
  needed-as-folder: is a file, but {owner} needs it as a folder
  needs-folder: needs a folder {path}, but that is a file of {owner}
  the-build: the build itself
  the-output: the output on line {line}
  own-out: Give this output an out of its own.
  matrix-in-out: Put each key of the matrix in out, as in "{example}".
  kept:
    what: "{path} is no longer in the config, but it may have been changed, so it is kept."
  not-removed:
    what: "{path} is no longer in the config, but it cannot be removed."
  removed:
    what: Removed {path}, which the config no longer lists.
  no-config:
    what: There is no {name} here.
    mend: Write one with dotbox init, or name a config file.
  out-of-date:
    what: "The release is out of date:"
    mend: Build it again, without --check.
  missing:
    what: "{path} is missing"
  differs:
    edited:
      what: "{path} is different: it has been changed since it was built"
    pages:
      what:
        one: "{path} is different: it has {count} page, and would have {wanted}"
        other: "{path} is different: it has {count} pages, and would have {wanted}"
    text:
      what: "{path} is different in its text"
    look:
      what: "{path} is different in its drawing or layout, and has the same text"
    content:
      what: "{path} is different in its content"
  the-archive: the archive on line {line}
  no-such-file:
    what: The release has no file at or under {path}.
    mend: "{suggestion}"
  large-archive:
    what: This would hold {count} files, and {max} is the most.
    mend: Split it into several archives.
  left-behind:
    what: "{path} still shows the earlier files."
    mend: Build it too, or build without --only.
  other-config:
    what: "{folder} holds the release of {config}, whose files this build would remove."
    mend: Give this config an out of its own, or replace that release with --force.
