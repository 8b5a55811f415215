// How every command that writes files tells what it did.

import { extensionOf } from "../engine/formats.ts";
import type { Written } from "../node/write.ts";
import { type Problem, problem, quote } from "../problem/problem.ts";
import { noticeText, warningText } from "../problem/terminal.ts";
import type { WritingFlags } from "./flags.ts";
import { clearProgress, plural, printErr, printJson, printOut } from "./terminal.ts";

export interface Outcome {
  readonly files: readonly Written[];
  readonly warnings?: readonly Problem[];
  readonly notices?: readonly Problem[];
  /** What people read, and what --json gives in its place. */
  readonly lines: readonly string[];
  details?(): object | undefined;
}

export async function report(
  { json, quiet, open }: WritingFlags,
  { files, warnings = [], notices = [], lines, details }: Outcome,
): Promise<void> {
  clearProgress();
  const worded = warnings.map(warningText);
  for (const warning of worded) printErr(`warning: ${warning}`);
  for (const notice of quiet ? [] : notices) printErr(noticeText(notice));
  if (open && files.length > 0) {
    const isOpened = await (await import("../node/open.ts")).openFile(files[0].path);
    if (!isOpened && !quiet)
      printErr(noticeText(problem("command.problems.not-opened", { path: quote(files[0].path) })));
  }
  if (json) await printJson({ files, warnings: worded, ...details?.() });
  else if (!quiet) await printOut(lines);
}

/** What a file with no pages is called, by its extension. */
const KINDS = new Map(Object.entries({ csv: "spreadsheet", xlsx: "spreadsheet", zip: "archive" }));

export const describeFiles = (files: readonly Written[], papers: readonly string[]): string[] =>
  files.map(({ path, pages }, index) => {
    if (pages > 0) return `${path}: ${plural(pages, "page")}, ${papers[index]}`;
    return `${path}: ${KINDS.get(extensionOf(path)) ?? "web page"}`;
  });
