# American English: only the messages that differ from en/.
types:
  finishes-box:
    hint: A box needs four sides. Check yes or no.
story:
  draw: So it is only a tie.
