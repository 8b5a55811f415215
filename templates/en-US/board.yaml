# American English: only the messages that differ from en/.
result:
  draw: It is a tie, {score}.
hint:
  outlook:
    draw: With best play, it is a tie, {score}.
host:
  aim:
    end: The game ends when every box is won. Equal counts are a tie.
