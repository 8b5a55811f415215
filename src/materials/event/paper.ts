// An event's paper as a material, so that the command and the studio make the same bytes from one event.json.

import { parseGrid } from "../../game/notation.ts";
import { mostTables, roundOf, type Tournament } from "../../records/event/event.ts";
import { unnumbered } from "../../records/event/names.ts";
import { standingsOf } from "../../records/event/standings.ts";
import type { Document } from "../../typeset/frame/frame.ts";
import { landscape } from "../../typeset/frame/paper.ts";
import { type Award, certificates, PLACES } from "../certificate/pages.ts";
import type { PrintContext } from "../components/context.ts";
import { document } from "../components/page.ts";
import { withRemedy } from "../components/remedy.ts";
import { defineMaterial, type Material, type Output } from "../material.ts";
import { type Draw, entrantsByName, forLists } from "../tournament/draw.ts";
import { matchSheets } from "../tournament/match-sheets.ts";
import { pairings } from "../tournament/pairings.ts";
import { standings } from "./ranking-page.ts";
import { tableSigns } from "./table-signs.ts";

/** One of an event's files. A number is that round's. */
export type Piece = number | "table-signs" | "standings" | "certificates";

export const paperOf = (event: Tournament, pieces: readonly Piece[]): Material =>
  defineMaterial({
    options: {},
    examples: {},
    make: (_, context, uncut) => ({ folder: "event", outputs: outputsOf(context, event, pieces, uncut) }),
  });

/** A sign is folded and not cut, so it takes a whole sheet whatever --up says. */
export function outputsOf(
  context: PrintContext,
  event: Tournament,
  pieces: readonly Piece[],
  uncut?: PrintContext,
): Output[] {
  const documents = withRemedy(context, (on) =>
    pieces.map((piece) => documentOf(piece === "table-signs" ? (uncut ?? on) : on, event, piece)),
  );
  return pieces.map((piece, index) => ({
    name: typeof piece === "number" ? `round-${piece}.pdf` : `${piece}.pdf`,
    document: documents[index],
    paper: piece === "table-signs" ? landscape((uncut ?? context).paper) : undefined,
  }));
}

function documentOf(context: PrintContext, event: Tournament, piece: Piece): Document {
  if (typeof piece === "number") return roundPaper(context, event, piece);
  if (piece === "table-signs") return tableSigns(context, mostTables(event));
  if (piece === "standings") return standings(forLists(context, event.players.length), event);
  return certificates(context, awardsOf(context, event));
}

function awardsOf({ words }: PrintContext, event: Tournament): Award[] {
  return standingsOf(event).map(({ name, rank, points, boxes }) => ({
    name: unnumbered(name),
    // In a very small event, a place alone is no win.
    place: rank <= PLACES && points > 0 ? rank : undefined,
    detail: boxes > 0 ? words.plain("event.boxes-won", { count: boxes }) : undefined,
  }));
}

/** The list for the wall, and then a sheet for each table. */
function roundPaper(context: PrintContext, event: Tournament, number: number): Document {
  const round = roundOf(event, number);
  const entrant = entrantsByName(context, event.players);
  const tables = round.tables.map(({ players }) => players.map(entrant));
  const bye = round.bye === null ? undefined : entrant(round.bye);
  const draw: Draw = {
    entrants: [...tables.flat(), ...(bye ? [bye] : [])],
    rounds: [number],
    tableCount: tables.length,
    pairs: () => ({ tables, bye }),
  };
  const parts = [
    pairings(forLists(context, draw.entrants.length), draw),
    matchSheets(context, draw, parseGrid(event.log.dots), event.log.games),
  ];
  return document(context, context.words.plain("tournament.round-number", { round: number }), function* () {
    for (const part of parts) yield* part.pages();
  });
}
