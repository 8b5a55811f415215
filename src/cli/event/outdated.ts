// Which of an event's paper a change has outdated.
import { join } from "node:path";
import { extensionOf } from "../../engine/formats.ts";
import type { Job } from "../../engine/run.ts";
import type { Piece } from "../../materials/event/paper.ts";
import { ownFilesIn } from "../../node/own-files.ts";
import { currentRound, mostTables, type Tournament } from "../../records/event/event.ts";

export function piecesToRemake(before: Tournament, after: Tournament): Piece[] {
  const added = after.rounds.length - before.rounds.length;
  const isReseated = added === 0 && currentRound(after).tables.length !== currentRound(before).tables.length;
  const pieces: Piece[] = added > 0 || isReseated ? [after.rounds.length] : [];
  return mostTables(after) > mostTables(before) ? [...pieces, "table-signs"] : pieces;
}

/** The piece that a file is, or is a picture of a page of. */
const PIECE = /^(round-(\d+)|table-signs|standings|certificates)(?:-\d+)?\.[a-z]+$/;

/** Paper that was taken back, replaced, or made again under other names must not be handed out. */
export function staleFiles(
  folder: string,
  before: Tournament | undefined,
  event: Tournament,
  job?: Job,
): string[] {
  const fresh = new Set(job?.files.map(({ name }) => name));
  const remade = new Map([...fresh].map((name) => [PIECE.exec(name)?.[1], extensionOf(name)]));
  const isStale = (name: string): boolean => {
    const [, piece, round] = PIECE.exec(name) ?? [];
    if (!piece) return false;
    if (!before) return true;
    // While the event stays as it is, a copy in another format still holds.
    if (remade.has(piece)) return event !== before || remade.get(piece) === extensionOf(name);
    if (round) return Number(round) > event.rounds.length;
    return piece !== "table-signs" && before.finished && !event.finished;
  };
  return ownFilesIn(folder, (name) => !fresh.has(name) && isStale(name)).map((name) => join(folder, name));
}
