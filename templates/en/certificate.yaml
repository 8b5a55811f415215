title: Certificate
awarded-to: awarded to
# By the place that was won.
reason:
  1: for first place
  2: for second place
  3: for third place
  other: for taking part
# The places after third, by the language’s kinds of ordinal number: in English 21st, 22nd, 23rd and the rest.
later-place:
  one: for {place}st place
  two: for {place}nd place
  few: for {place}rd place
  rest: for {place}th place
signed: Signed

# The studio's form.
form:
  title: Certificates
  summary: A cup for a winner, or a medal for taking part.
  options:
    award:
      label: What it is for
      empty: The place, or taking part
    rank:
      label: Place
      empty: Taking part
