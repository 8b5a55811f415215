table-signs: Table signs
fold: Fold along the dashes, and stand it up.
boxes-won:
  one: with {count} box in all
  other: with {count} boxes in all
badges: Badges
badge-tables: Your table in each round
bracket: Knock-out bracket
play-off: Play-off
# A round of a knock-out, by how many places it has.
last:
  2: Final
  4: Semi-finals
  8: Quarter-finals
  other: Round of {count}
winner: Winner
bye: Bye
absent: absent
knockout-rule: More boxes wins. Level? Turn over, draw 4 × 4 dots and play a decider.
left: "{name} (left)"
teams: Teams
team-rule:
  one: "**A team’s points** are those of its best player. Teams that are level share the place."
  other: "**A team’s points** are those of its best {count} players. Teams that are level share the place."
team-points:
  one: as a team, with {count} point
  other: as a team, with {count} points

stage:
  during: Standings during round {round} of {rounds}
  after: Standings after round {round} of {rounds}
  final: Final standings
columns:
  rank: Place
  points: Points
  opponents: Opponents
  boxes: Boxes
  section: Section
  team: Team
  left: Left
scoring: "**Points:** 2 for a win, 1 for a draw. Sitting out, or an absent opponent, gives a win and half of the boxes ({count})."
ties:
  swiss: "**Level on points?** First add up the points of everyone you met (Opponents): tougher opponents rank you higher. A round with no game adds your own points. Then boxes count, then the match between the two. Players still level share the place."
  round-robin: "**Level on points?** More boxes ranks higher. Players still level share the place."
  knockout: "**Places** go by how far you got. Players who went out in the same round share the place."
  final: "**The top places** were settled by a knock-out, which adds no points or boxes."

# results.html and results.csv.
results:
  title: Results
  number: No.
  won: Won
  drawn: Drew
  lost: Lost
  free: Free win
  against: v {number}
  key: Each round shows the result, the boxes, and the opponent’s number in this table.
  full-names: This page holds players’ names.
  short-names: This page holds players’ first names and initials.
  column: "{round}: {heading}"
  yes: "yes"

problems:
  finished:
    what: The tournament is finished.
    mend: Undo opens it again.
  awaited:
    what:
      one: Round {round} has no result from table {tables}.
      other: Round {round} has no result from tables {tables}.
    mend: Enter each result, or mark who is absent.
  last-round:
    what: Round {round} is the last, so there is no other to play in.
    mend: Add a round, hold a final, or finish the tournament.
  too-few:
    what: Fewer than two players are left.
    mend: Add one, or finish the tournament.
  too-many:
    what: A tournament takes {max} players at most.
    mend: Split it into groups.
  too-long:
    what: For {players} players to meet each other takes {rounds} rounds, and {max} is the most.
    mend: Choose Swiss under {--system}, or set {--rounds}.
  impossible:
    what: "The score at table {table} is impossible: a match has {boxes} boxes."
    mend: Give whole numbers from 0 to {boxes} that add up to {boxes}.
  no-name:
    what: Type the player’s name.
  cleared:
    what:
      one: Round {round} has no result from table {tables} any more.
      other: Round {round} has no result from tables {tables} any more.
    mend: Go back to that round, and enter what is missing.
  decided:
    what: The knock-out has no match left to play.
    mend: Finish the tournament.
  no-round:
    what: Round {round} has not been paired.
    mend: Choose a round from 1 to {last}.
  no-table:
    what: Round {round} has no table {table}.
    mend: Choose a table from 1 to {last}.
  no-match:
    what: "{name} has no match in round {round}."
    mend: Choose someone who has a table or a bye. If they have gone home, drop them.
  gone:
    what: "{name} has already left."
    mend: They can be brought back.
  boxes-missing:
    what: The score at table {table} adds up to {won}, and a match has {boxes} boxes.
    mend: Count again or, if the clock stopped the match, mark it as unfinished.
  needs-winner:
    what: A knock-out match needs a winner, and table {table} is level.
    mend: Have them play a decider, then say whether {first} or {second} won.
  no-decider:
    what: Table {table} needs no decider.
    mend: Name a winner only for a knock-out match that is level.
  gone-on:
    what: That would change who won in round {round}, and round {next} has been paired from it.
    mend: Undo back to before round {next}. A score with the same winner can still be corrected.
  nothing-to-clear:
    what: Table {table} has no result in round {round}.
    mend: Choose a table that has a result or an absence.
  not-absent:
    what: "{name} is not marked absent in round {round}."
    mend: Choose a player who is, or another round.
  has-result:
    what: Table {table} already has a result.
    mend: Players can change seats only at tables with none. Clear it first.
  same-player:
    what: "{name} is named twice."
    mend: Choose two different players.
  other-section:
    what: "{first} and {second} are in different sections."
    mend: Choose two players of one section.
  bracket-fixed:
    what: The bracket says who meets whom.
    mend: After its first round, only the two players of a table can change seats.
  nobody-to-seat:
    what: No two players without a game can be seated together.
    mend: They must be of one section and not have met, and the round must not be a knock-out.
  no-player:
    what: No player is called {name}.
    mend: Use a whole name, such as {names}.
  unclear-player:
    what: "{name} could be {count} players."
    mend: Use a whole name, such as {names}.
  name-taken:
    what: "{name} is already in the tournament."
    mend: For a second person of that name, add something that tells them apart, as in {other}.
  same-name:
    what: "{name} has that name already."
    mend: Give the name as it should be spelt.
  listed-twice:
    what: "{name} comes twice among the players."
    mend: Give each player a name of their own.
  bad-round:
    what: Round {round} does not seat each player once, as its system calls for.
    mend: Use another copy of the file.
  needs-section:
    what: A new player needs one of the tournament’s sections.
    mend: Choose among {sections}.
  no-sections:
    what: This tournament has no sections.
    mend: Add the player without one.
  keeps-section:
    what: "{name} has already been paired in another section."
    mend: Bring them back to that one, or add them to this one under another name.
  no-teams:
    what: This tournament has no teams.
    mend: Add the player without one.
  blank-section:
    what: "{name} has no section on the list."
    mend: Give every player one.
  lone-section:
    what: The section {section} has only one player, {name}.
    mend: A section needs two. Check its spelling on the list, or move them to another.
  team-size-alone:
    what: "{--team-size} needs teams."
    mend: Choose their column under {--team-column}, or leave it out.
  no-place:
    what: The knock-out has no free place.
    mend: A newcomer can only take on someone with a bye, during the first round of the tournament.
  check-in-over:
    what: Play has begun, so round 1 cannot be drawn again.
    mend: Mark those who have not come as absent, and drop them.
  rounds-range:
    what: The tournament cannot have {rounds} as its number of rounds.
    mend: Choose from {least}, which have been paired, to {most}.
  knockout-rounds:
    what: A knock-out has as many rounds as its bracket.
    mend: Leave the number of rounds alone. It can be finished after any complete round.
  has-knockout:
    what: The tournament already has its knock-out.
    mend: Play it to the end, or undo back to before it.
  final-size:
    what: A final is among the top 2, 4 or 8.
    mend: Choose one of those.
  no-tie:
    what: No first place is shared, so there is nothing to play off.
    mend: Hold a final among the top players, or finish the tournament.
  rematch:
    what:
      one: The players at table {tables} have met before.
      other: The players at tables {tables} have met before.
  team-mates:
    what:
      one: Team-mates meet at table {tables}.
      other: Team-mates meet at tables {tables}.
  ends-early:
    what: The tournament ends after {round} of its {rounds} rounds.
    mend: Undo opens it again.
  level-at-cut:
    what: The last place in the final went by the order of the draw, ahead of {names}.
    mend: To avoid that, undo it, and play another round or a larger final.
  holds-names:
    what: "{file} holds the players’ full names."
    mend: Before you publish it, {--short-names} can cut each to a first name and an initial.
  no-bracket:
    what: This tournament has no bracket.
    mend: Hold a final first.
  needs-both:
    what: The match at table {table} is unfinished, so it needs both players’ boxes.
    mend: Give both.
  nobody-played:
    what: Nobody has played a match, so there are no certificates.
    mend: Enter the results first.

# The studio's form.
form:
  title: Run a tournament
  summary: Pair each round, enter the results, and print certificates for the winners.
  options:
    rounds:
      label: Rounds
      empty: Enough
    system:
      label: Who meets whom
      choices:
        swiss: "Swiss: like scores meet"
        round-robin: Everyone meets everyone
        knockout: "Knock-out: winners go on"
    section-column:
      label: Column of sections, such as age groups
      empty: No sections
    team-column:
      label: Column of teams, such as schools
      empty: No teams
    list-section:
      label: Section
    list-team:
      label: Team
    team-size:
      label: Players who count for a team
    roster:
      label: Players
    count:
      label: Or numbered players
    games:
      label: Games in each match
    seed:
      label: Shuffle the draw
      empty: The order of the list
    short-names:
      label: First names and initials only
