// An event's paper as a material, so that the command and the studio make the same bytes from one event.json.

import type { EventRecord } from "../../records/event/event.ts";
import { mostTables } from "../../records/event/tournament.ts";
import type { Document } from "../../typeset/frame/frame.ts";
import { landscape } from "../../typeset/frame/paper.ts";
import { certificates } from "../certificate/pages.ts";
import type { PrintContext } from "../components/context.ts";
import { withRemedy } from "../components/remedy.ts";
import { defineMaterial, type Material, type Output } from "../material.ts";
import { awardsOf } from "./awards.ts";
import { badges } from "./badges.ts";
import { bracketChart } from "./bracket-chart.ts";
import { type Piece, stemOf } from "./pieces.ts";
import { ranking } from "./ranking.ts";
import { resultFiles } from "./results.ts";
import { roundPaper } from "./round-paper.ts";
import { tableSigns } from "./table-signs.ts";

export interface Publishing {
  /** In the results, each name is cut to a first name and an initial. */
  readonly shortNames?: boolean;
}

export const paperOf = (event: EventRecord, pieces: readonly Piece[], publishing?: Publishing): Material =>
  defineMaterial({
    options: {},
    examples: {},
    make: (_, context, uncut) => ({
      folder: "event",
      outputs: outputsOf(context, event, pieces, { ...publishing, uncut }),
    }),
  });

/** These lie sideways, and take a whole sheet whatever --up says: a sign is folded, and a bracket is pinned up. */
const SIDEWAYS: readonly Piece[] = ["table-signs", "bracket"];

export function outputsOf(
  context: PrintContext,
  event: EventRecord,
  pieces: readonly Piece[],
  { uncut, shortNames = false }: Publishing & { readonly uncut?: PrintContext },
): Output[] {
  const printed = pieces.filter((piece) => piece !== "results");
  const documents = withRemedy(context, (on) =>
    printed.map((piece) => documentOf(SIDEWAYS.includes(piece) ? (uncut ?? on) : on, event, piece)),
  );
  const outputs = printed.map((piece, index) => ({
    name: `${stemOf(piece)}.pdf`,
    document: documents[index],
    paper: SIDEWAYS.includes(piece) ? landscape((uncut ?? context).paper) : undefined,
  }));
  return pieces.includes("results")
    ? [...outputs, ...resultFiles(context, event.state, shortNames)]
    : outputs;
}

function documentOf(context: PrintContext, event: EventRecord, piece: Exclude<Piece, "results">): Document {
  switch (piece) {
    case "table-signs":
      return tableSigns(context, mostTables(event.state));
    case "bracket":
      return bracketChart(context, event.state);
    case "badges":
      return badges(context, event.state);
    case "standings":
      return ranking(context, event.state);
    case "certificates":
      return certificates(context, awardsOf(context, event.state));
    default:
      return roundPaper(context, event, piece);
  }
}
