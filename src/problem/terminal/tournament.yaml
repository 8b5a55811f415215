problems:
  players:
    what: A tournament needs its players.
    mend: Add {--roster} FILE, or {--count} N for numbered players.
  rounds:
    what: With {players} players, everyone has met after round {rounds}.
    mend: Use {--rounds} {rounds} or fewer.
