# Problems with a config file.
problems:
  empty:
    what: This is empty.
    mend: List what to make under outputs.
  not-a-config:
    what: "This is not a config: it has no keys."
    mend: Check that it is the right file.
  indent-it: Indent it under defaults, or under one output.
  no-default:
    what: This cannot have a default.
    mend: Give it to each output.
  unknown-default:
    what: No material has such an option.
    mend: "{suggestion}"
  too-many:
    what: There are {count} outputs, and {max} is the most.
    mend: Split the config. Each combination in a matrix counts as one.
  newer:
    what: This config is version {version}, and this dotbox reads only {known}.
    mend: Install a newer dotbox.
  not-a-version:
    what: "{version} is not a version."
    mend: Use {known}.
  not-a-list:
    what: This is not a list.
    mend: Start each item with "- ", as in "- {example}".
  nothing-to-make:
    what: There is nothing to make.
    mend: List an output or more.
  bare-output:
    what: An output needs keys.
    mend: 'Write it as in "- make: card", with a space after the colon.'
  no-make:
    what: This output does not say what to make.
    mend: "Add make, with one of: {names}."
  no-material:
    what: There is no material {name}.
    mend: "{suggestion}"
  same-option:
    what: This is the same as {key}, on line {line}.
    mend: Keep one of the two.
  no-keys:
    what: This has no keys.
    mend: 'Indent keys under it, as in "paper: a4".'
  control-character:
    what: "{text} has a control character."
    mend: Divide folders with /.
  outside-matrix:
    what: This is also set on line {line}, outside the matrix.
    mend: Keep one of the two.
  empty-list:
    what: This list is empty.
    mend: Give it a value or more, as in [en, fr].
  no-matrix-key:
    what: The matrix has no key {name}.
    mend: "{suggestion}"
  not-a-name:
    what: "{value} cannot fill {placeholder} in out."
    mend: A value in a path must be one plain name, with no slash; or else list each output by itself.
  lacks-own-key:
    what: This set of options does not give {key}, which it is a value of.
    mend: Add {key} to it.
  set-twice:
    what: The values of {key} set this too, on line {line}.
    mend: Let only one of the matrix’s keys set it.
  excludes-all:
    what: This leaves out every combination.
    mend: Exclude fewer, or remove the output.
  excludes-nothing:
    what: No combination of the matrix has these values.
    mend: Give them as the matrix has them, or remove this.
  no-matrix:
    what: This output has no matrix to leave anything out of.
    mend: Add a matrix, or remove this.
  no-value:
    what: An output has no value to fill {placeholder} with.
    mend: Give each output that uses it a {key}.
  names-in-index:
    what: This is made from a roster, and the index would show its names and answers on the web.
    mend: 'Move it to a config with no index; or, if all may see it, add "publish: true" to it.'
  bare-archive:
    what: An archive needs an out and some files.
    mend: Write it as in "- {example}".
  not-a-zip:
    what: "{name} is not named as a zip archive."
    mend: End its name with .zip.
