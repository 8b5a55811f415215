// Writes a printable's files where the flags say, and keeps what they would otherwise destroy.
import { createReadStream, rmSync } from "node:fs";
import { join } from "node:path";
import { formatOf } from "../engine/formats.ts";
import type { Job } from "../engine/run.ts";
import { attempt } from "../node/attempt.ts";
import { filesToKeep, type Kept } from "../node/earlier.ts";
import { ownFilesIn } from "../node/own-files.ts";
import type { Placement } from "../node/paths.ts";
import { type FileAtPath, type Written, writeFiles } from "../node/write.ts";
import { type Problem, problem, quote } from "../problem/problem.ts";
import type { WritingFlags } from "./flags.ts";

export async function writeJob(
  job: Job,
  placement: Placement,
  { force = false, json }: WritingFlags,
): Promise<{ files: Written[]; notices: Problem[] }> {
  const { paths } = placement;
  const kept = force ? [] : filesToKeep(job, placement);
  const moves = kept.flatMap(({ moves }) => moves);
  const moved = new Set(moves.flatMap(({ from, to }) => [from, to]));
  // As copies, they appear together with the new files or not at all.
  const copies = moves.map(
    ({ from, to }): FileAtPath => ({ path: to, file: { chunks: () => createReadStream(from) } }),
  );
  const placed = job.files.map((file, index) => ({ path: paths[index], file, unhashed: !json }));
  const guard = { force, inputs: [...job.inputs], isOurs: (path: string) => moved.has(path) };
  const written = await writeFiles([...copies, ...placed], guard);

  const replaced = new Set(paths);
  for (const { from } of moves) if (!replaced.has(from)) attempt(() => rmSync(from));
  return { files: written.slice(copies.length), notices: kept.map(noticeOf) };
}

const MAX_NAMED = 4;

function noticeOf({ moves, edition }: Kept): Problem {
  const named = moves.length > MAX_NAMED ? [moves[0], moves[moves.length - 1]] : moves;
  const paths = named.map(({ to }) => quote(to)).join(moves.length > MAX_NAMED ? " … " : ", ");
  return problem(edition ? "files.problems.kept-edition" : "files.problems.kept-older", { paths });
}

/** A folder of pupils' files may hold an earlier run's too, such as the sheet of somebody who has left. */
export function warnOfOtherFiles(job: Job, placement: Placement, { force }: WritingFlags): Problem[] {
  const { paths, base: folder } = placement;
  if (!job.fillsFolder || !folder) return [];
  const leaving = force
    ? []
    : filesToKeep(job, placement).flatMap(({ moves }) => moves.map(({ from }) => from));
  const known = new Set([...paths, ...leaving]);
  const others = ownFilesIn(folder, (name) => !!formatOf(name) && !known.has(join(folder, name)));
  const values = { folder: quote(folder), count: others.length, name: quote(others[0] ?? "") };
  return others.length > 0 ? [problem("files.problems.other-files", values)] : [];
}
