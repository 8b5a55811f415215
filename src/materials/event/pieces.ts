// An event's files: which there are, what each shows, and which a change calls for.
import { plannedRounds } from "../../records/event/schedule.ts";
import { cardsOf, played } from "../../records/event/scores.ts";
import { standingsOf } from "../../records/event/standings.ts";
import { mostTables, type Tournament } from "../../records/event/tournament.ts";
import { bracketsOf, standingsTitle } from "../../records/event/views.ts";

/** `results` is two files, a spreadsheet and a web page. */
export const NAMED_PIECES = [
  "table-signs",
  "bracket",
  "badges",
  "standings",
  "certificates",
  "results",
] as const;

/** A number is that round's paper. */
export type Piece = number | (typeof NAMED_PIECES)[number];

export const stemOf = (piece: Piece): string => (typeof piece === "number" ? `round-${piece}` : piece);

/** The piece that one of an event's files is, or is a picture of a page of. */
export function pieceOf(fileName: string): Piece {
  const [stem] = /^round-\d+|^[a-z-]*[a-z]/.exec(fileName) ?? [""];
  return stem.startsWith("round-") ? Number(stem.slice("round-".length)) : (stem as Piece);
}

/** All that a piece says of the event. Paper holds for as long as this stays the same. */
export const contentOf = (tournament: Tournament, piece: Piece): string =>
  JSON.stringify(factsOf(tournament, piece) ?? null);

function factsOf(tournament: Tournament, piece: Piece): unknown {
  const { rounds, players, finished, knockout } = tournament;
  switch (piece) {
    // Signs that are too many do no harm, and more are made when they are too few.
    case "table-signs":
      return true;
    case "bracket":
      return bracketsOf(tournament);
    case "badges":
      return [[...players.keys()], plannedRounds(tournament)];
    case "standings":
      return [standingsOf(tournament), standingsTitle(tournament), knockout?.after];
    case "certificates":
      return finished && standingsOf(tournament);
    case "results":
      return [rounds, [...players.values()], standingsTitle(tournament)];
    default:
      return [rounds[piece - 1]?.tables.map((match) => match.players), rounds[piece - 1]?.byes];
  }
}

export const openingPieces = ({ knockout }: Tournament): Piece[] =>
  knockout ? [1, "table-signs", "bracket"] : [1, "table-signs"];

/** Only those who played get a certificate, so there may be none. */
export function closingPieces(tournament: Tournament): Piece[] {
  const hasPlay = [...cardsOf(tournament).values()].some(({ outcomes }) => played(outcomes).length > 0);
  return hasPlay ? ["standings", "certificates"] : ["standings"];
}

/** The paper that is in use, and that a change has outdated. */
export function piecesToRemake(before: Tournament, after: Tournament): Piece[] {
  const inUse: Piece[] = after.finished ? closingPieces(after) : [after.rounds.length];
  if (after.knockout) inUse.push("bracket");
  const pieces = inUse.filter((piece) => contentOf(before, piece) !== contentOf(after, piece));
  return mostTables(after) > mostTables(before) ? [...pieces, "table-signs"] : pieces;
}
