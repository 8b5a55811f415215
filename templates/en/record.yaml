# The file of an event or a class.
problems:
  not-json:
    what: The file is damaged, as it is not valid JSON.
    mend: It is left as it is. Mend that line, or use another copy.
  bad-key:
    what: The file is damaged, or is of another kind. This key is missing, unknown or has a wrong value.
    mend: It is left as it is. Mend that key, or use another copy.
  broken-rule:
    what: The file is damaged. {cause}
    mend: It is left as it is. Mend it, or use another copy.
  newer:
    what: The file is from a newer dotbox. Its version is {version}, and this one reads up to {newest}.
    mend: It is left as it is. Open it with the newer dotbox.
  nothing-to-undo:
    what: There is nothing to undo.
    mend: The start itself cannot be taken back. Start a new one in its place.
