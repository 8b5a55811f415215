pairings: Pairings
match-sheets: Match sheets
standings: Standings

player: Player
player-number: Player {number}
opponent: Opponent
round: Round
round-number: Round {round}
match: Round {round}, table {table}
sits-out: Sits out this round
find-table: Find your name, then go to your table. Its sheet says who starts.

result: "**Match result**"
boxes: Boxes
points: Points
match-rule: "Add up your boxes. More boxes wins: 2 points, or 1 each for a draw."

# Headings of narrow columns: five letters at most.
total: Total
points-short: Pts
boxes-short: Boxes
place: Place

scoring: "**Each round**, write the points (win 2, draw 1, loss 0) and boxes won."
bye: "**Sitting out** scores a win, and half of the boxes ({count})."
tie-break: "**Tie-break:** most boxes in all. Still level? Share the place."

problems:
  players:
    what: A tournament needs two players at least.
    mend: Add a list of names under {--roster}, or say how many play under {--count}.
  rounds:
    what: With {players} players, everyone has met after round {rounds}.
    mend: Choose no more rounds than that.
  one-player:
    what: The list has one person, and a tournament needs two.
    mend: Add more people to it.

# The studio's form.
form:
  title: A tournament on paper
  summary: Who meets whom, a sheet for each match, and a chart for the standings.
  options:
    roster:
      label: Players
    count:
      label: Or numbered players
    rounds:
      label: Rounds
      empty: Up to 5
    games:
      label: Games in each match
    seed:
      label: Shuffle the draw
      empty: The order of the list
