problems:
  not-text:
    mend: Save it as .xlsx or as "CSV UTF-8". If it is UTF-16, add {--encoding} utf-16le.
  guessed:
    mend: If those letters are wrong, give {--encoding}, such as windows-1250 or macintosh.
  garbled:
    mend: Name its encoding with {--encoding}, such as windows-1250 or macintosh; or save it as "CSV UTF-8" or as .xlsx.
  no-encoding:
    mend: Give {--encoding} a name such as utf-8, windows-1250, macintosh or shift_jis.
  no-sheet:
    mend: "Give {--sheet-name} one of: {names}."
  no-sheets:
    mend: Leave out {--sheet-name}.
