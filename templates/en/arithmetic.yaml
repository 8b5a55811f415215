# The studio's own form for arithmetic boards. Its fields are worded in sheet.yaml.
form:
  title: Arithmetic boards
  summary: This week’s facts in the boxes, with a key.
