// An event's own record of the files that it wrote. It replaces or removes no other, and none that has been edited.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import * as z from "zod/mini";
import { memo } from "../../basics/memo.ts";
import { contentOf, type Piece, pieceOf } from "../../materials/event/pieces.ts";
import { olderEventPaper } from "../../migrations/event-paper.ts";
import { orUndefined } from "../../node/attempt.ts";
import { ownFilesIn } from "../../node/own-files.ts";
import { statOf } from "../../node/read.ts";
import type { Written } from "../../node/write.ts";
import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import type { Tournament } from "../../records/event/tournament.ts";

export const PAPER_RECORD = ".event-paper.json";

/** By file name: a digest of its bytes, and one of what it says of the event. */
const schema = z.record(z.string(), z.object({ sha256: z.string(), content: z.string() }));

type OwnPaper = z.infer<typeof schema>;

const digest = (data: string | Uint8Array): string => createHash("sha256").update(data).digest("hex");

const digestOfFile = (path: string): string | undefined =>
  statOf(path)?.isFile() ? orUndefined(() => digest(readFileSync(path))) : undefined;

function contentDigests(tournament: Tournament): (name: string) => string {
  const ofPiece = memo((piece: Piece) => digest(contentOf(tournament, piece)));
  return (name) => ofPiece(pieceOf(name));
}

/** The files of the record that are still there. `tournament` is the event that the folder has held so far. */
export function readOwnPaper(folder: string, tournament?: Tournament): OwnPaper {
  const stored = orUndefined(() =>
    schema.parse(JSON.parse(readFileSync(join(folder, PAPER_RECORD), "utf8"))),
  );
  const present = new Set(readdirSync(folder));
  if (stored) return Object.fromEntries(Object.entries(stored).filter(([name]) => present.has(name)));
  if (!tournament) return {};
  const contentFor = contentDigests(tournament);
  const entryOf = (name: string) => ({
    sha256: digestOfFile(join(folder, name)) ?? "",
    content: contentFor(name),
  });
  return Object.fromEntries(
    olderEventPaper(ownFilesIn(folder, () => true)).map((name) => [name, entryOf(name)]),
  );
}

/** Refuses if a new file would take the place of any but the event's own, or its very twin. */
export function checkReplaceable(paper: OwnPaper, { path, sha256 }: Written): void {
  const allowed = [undefined, digest(""), sha256, paper[basename(path)]?.sha256];
  if (!allowed.includes(digestOfFile(path))) throw refusal("event.problems.not-ours", { path: quote(path) });
}

interface Review {
  /** The record, once the new files are in place. */
  readonly paper: OwnPaper;
  /** The paths of files that no longer hold, and must not be handed out. */
  readonly outdated: readonly string[];
  /** The same, but somebody has edited them. */
  readonly edited: readonly string[];
}

/** Sets the record against the event as it now is. A new event outdates all of the old one's paper. */
export function review(
  folder: string,
  paper: OwnPaper,
  fresh: readonly Written[],
  { tournament, isNew }: { tournament: Tournament; isNew: boolean },
): Review {
  const contentFor = contentDigests(tournament);
  const made = new Map(
    fresh.map(({ path, sha256 }) => [basename(path), { sha256, content: contentFor(basename(path)) }]),
  );
  // Pictures that are made again may have fewer pages. A copy in another format still holds.
  const kindOf = (name: string): string => `${pieceOf(name)}${extname(name)}`;
  const remade = new Set([...made.keys()].map(kindOf));
  const stale = Object.keys(paper).filter(
    (name) =>
      !made.has(name) && (isNew || remade.has(kindOf(name)) || paper[name].content !== contentFor(name)),
  );
  const edited = stale.filter((name) => digestOfFile(join(folder, name)) !== paper[name].sha256);
  // What is to be removed stays on the record until it has gone, in case this run is killed first.
  const kept = Object.entries(paper).filter(([name]) => !edited.includes(name));
  const pathsOf = (names: string[]): string[] => names.sort().map((name) => join(folder, name));
  return {
    paper: Object.fromEntries([...kept, ...made]),
    outdated: pathsOf(stale.filter((name) => !edited.includes(name))),
    edited: pathsOf(edited),
  };
}
