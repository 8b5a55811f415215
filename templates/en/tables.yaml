# What can go wrong in reading a CSV file or a workbook. None of it is printed.
problems:
  other-kind:
    what: This is {kind}, not a table.
    mend: Save it as .xlsx or CSV, or as plain text.
  kinds:
    pdf: a PDF file
    rich-text: a rich text file
    markup: a web page or an XML file
    json: a JSON file
    card: a contact card or a calendar
    script: a script
  not-text:
    what: This is not text, or it is UTF-16 with no byte-order mark.
    mend: Save it as .xlsx or as “CSV UTF-8”.
  damaged:
    what: This is not a workbook, or it is damaged or has a password.
    mend: Open it in the program that made it, and save it as .xlsx or CSV with no password.
  too-large:
    bytes:
      what: The file is over {max} MB.
      mend: Copy only the rows and columns that you need into a new file, or split it.
    unpacked:
      what: The workbook unpacks to more than {max} MB.
      mend: Copy only the rows and columns that you need into a new file, or split it.
    cells:
      what: The workbook spreads over more than {max} cells.
      mend: Copy only the rows and columns that you need into a new file, or split it.
    columns:
      what: A row has more than {max} columns.
      mend: Copy only the rows and columns that you need into a new file, or split it.
    rows:
      what: The table has more than {max} rows.
      mend: Copy only the rows and columns that you need into a new file, or split it.
  guessed:
    what: The file is not Unicode. It was read as {encoding}, which gives {example}.
    mend: If those letters are wrong, choose another encoding.
  garbled:
    what: Read as {encoding}, some letters would be garbled.
    mend: Choose another encoding, or save the file as .xlsx or as “CSV UTF-8”.
  no-encoding:
    what: There is no encoding {encoding}.
    mend: Try one such as utf-8 or windows-1250.
  open-quote:
    what: A quotation mark in row {row} is never closed.
    mend: Close it or remove it.
  no-sheet:
    what: The file has no worksheet {sheet}.
    mend: "Choose one of: {names}."
  no-sheets:
    what: The file has no worksheet {sheet}, since it is not a workbook.
    mend: Clear this setting.
