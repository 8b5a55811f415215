problems:
  finished:
    what: The event is finished.
    mend: dotbox event undo opens it again.
  awaited:
    mend: Enter each with dotbox event result {table}=BOXES, or dotbox event absent NAME.
  cleared:
    mend: Enter each with dotbox event result {table}=BOXES --round {round}.
  last-round:
    mend: dotbox event rounds N adds more. Once the results are in, use dotbox event final --top N or dotbox event finish.
  decided:
    mend: dotbox event finish names the winner.
  too-few:
    mend: Add one with dotbox event join NAME, or end with dotbox event finish.
  too-long:
    mend: Use --system swiss, or set --rounds.
  no-match:
    mend: Name someone who has a table or a bye. If they have gone home, use dotbox event leave NAME.
  gone:
    mend: dotbox event join NAME brings them back.
  impossible:
    mend: Give the first player's boxes over all the games, from 0 to {boxes}. With the other's, they must add up to {boxes}.
  boxes-missing:
    mend: Count again or, if the clock stopped the match, add --unfinished.
  needs-winner:
    mend: After a decider, give that result alone, with --winner {first} or --winner {second}.
  no-decider:
    mend: Use --winner only for a knock-out match that is level.
  has-result:
    mend: Players can change seats only at tables with none. dotbox event clear {table} takes it off.
  no-name:
    mend: Give the player's name.
  no-player:
    mend: Use a whole name, such as {names}. dotbox event standings lists them all.
  needs-section:
    what: A new player needs one of the event's sections.
    mend: Give --section one of {sections}.
  team-size-alone:
    mend: Add --team-column, or leave it out.
  check-in-over:
    mend: Use dotbox event absent NAME, and then dotbox event leave NAME.
  rounds-range:
    what: The number of rounds cannot be {rounds}.
    mend: "Use {least} to {most}: no fewer than have been paired, and no more than it takes for everyone to meet."
  final-size:
    mend: Give --top one of those, or use --play-off alone.
  no-tie:
    mend: Use dotbox event final --top N, or dotbox event finish.
  rematch:
    what:
      one: "Table {tables} is a rematch: its players have met before."
      other: "Tables {tables} are rematches: their players have met before."
  ends-early:
    what: The event ends after {round} of its {rounds} rounds.
    mend: dotbox event undo opens it again.
  no-bracket:
    mend: dotbox event final --top N begins one.
  not-a-folder:
    what: An event goes in a folder.
    mend: Give --event its name, or leave it out.
  exists:
    what: "{path} already holds an event."
    mend: Give the new one a folder with --event DIR, or replace it with --force.
  missing:
    what: There is no event in {folder}.
    mend: Begin one with dotbox event start, or name its folder with --event DIR.
  not-a-result:
    what: "{text} is not a result."
    mend: Give the table, then the first player's boxes out of {boxes}, as in 1={boxes} or 1={boxes}-0.
  not-a-number:
    what: "{text} is not a whole number."
    mend: Give one, such as 3.
  not-ours:
    what: "{path} is in the way: this event did not write it, or it has been edited."
    mend: Move it, give the event a folder of its own, or replace it with --force.
  outdated:
    what: "{path} no longer holds. It has been edited, so it is left as it is."
  read-only:
    what: "{folder} is read-only, so the standings are shown and not written."
  needs-both:
    mend: Give both, as in {table}=14-11.
  table-twice:
    what: Table {table} is given twice.
    mend: Give each table one result.
