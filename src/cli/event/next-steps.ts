// How each event command ends: with what can be done next.
import { quoteForShell } from "../../basics/shell.ts";
import { noShows, possibleTables } from "../../records/event/idle.ts";
import { hasNextRound } from "../../records/event/schedule.ts";
import { sharedFirstPlaces } from "../../records/event/standings.ts";
import { awaited, firstOpenRound, type Tournament } from "../../records/event/tournament.ts";
import { plural } from "../terminal.ts";

const MAX_NO_SHOWS = 5;

export function nextSteps(tournament: Tournament, folder: string): string[] {
  const command = (words: string): string =>
    `dotbox event ${words}${folder === "event" ? "" : ` --event ${quoteForShell(folder)}`}`;
  const { rounds, finished } = tournament;
  const open = firstOpenRound(tournament);
  const goesOn = hasNextRound(tournament);

  const drops = (goesOn ? noShows(tournament) : [])
    .slice(0, MAX_NO_SHOWS)
    .map((name) => `If ${name} is not coming, drop them: ${command(`leave ${quoteForShell(name)}`)}`);
  const seats = possibleTables(tournament)
    .slice(0, 1)
    .map((pair) => `${pair.join(" and ")} have no game. To seat them together: ${command("seat")}`);
  const playOffs = (open === 0 && !goesOn ? sharedFirstPlaces(tournament) : []).map(
    (names) => `${names.join(" and ")} share first place. For a play-off: ${command("final --play-off")}`,
  );
  const offers = [...drops, ...seats, ...playOffs];

  if (finished) return [...offers, "The event is finished."];
  if (open === 0) return [...offers, `Next: ${command(goesOn ? "next" : "finish")}`];
  const tables = awaited(rounds[open - 1]);
  const result = command(`result ${tables[0]}=BOXES${open < rounds.length ? ` --round ${open}` : ""}`);
  return [...offers, `Next: ${result} (${plural(tables.length, "table")} to come)`];
}
