import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { flagOf } from "../options/option.ts";
import { outputOptions } from "../options/output.ts";
import { problem } from "../problem/problem.ts";
import { Refusal, refusal } from "../problem/refusal.ts";
import { checkRelease } from "../release/disk/check.ts";
import { type Plan, planRelease } from "../release/disk/plan.ts";
import { writeRelease } from "../release/disk/release.ts";
import { CONFIG_NAMES, MANIFEST_NAME, SUMS_NAME } from "../release/formats.ts";
import { addWritingFlags, type WritingFlags } from "./flags.ts";
import { addExamples } from "./help.ts";
import { describeFiles, report } from "./outcome.ts";
import { plural, showProgress } from "./terminal.ts";

interface Flags extends WritingFlags {
  readonly out?: string;
  readonly check?: boolean;
  readonly only?: readonly string[];
  readonly strict?: boolean;
}

export function define(command: Command): void {
  addExamples(command, {
    "": `every output in ${CONFIG_NAMES[0]}`,
    "--check": "is the folder up to date?",
    "--only fr/": "just the files in one of its folders",
    "club.yaml -o site/print": "another config, and another folder",
  })
    .argument("[FILE]", `the config, in YAML or JSON (default: ${CONFIG_NAMES[0]}); dotbox init writes one`)
    .option("-o, --out <DIR>", "the folder to write, in place of the config's")
    .option("--check", "write nothing; exit 1 if a file is missing or differs")
    .option(
      "--only <PATH>",
      "just the files at or under this path of the output folder; repeat it for more",
      (path, earlier: string[] = []) => [...earlier, path],
    )
    .option("--strict", flagOf(outputOptions.strict).help);
  addWritingFlags(command).action(async (file: string | undefined, flags: Flags) => {
    const { out, only, check, force, strict, quiet } = flags;
    if (out === "-") throw refusal("command.problems.needs-folder", {});
    const progress = quiet ? undefined : showProgress;
    const plan = await planRelease({
      config: file ?? defaultConfig(),
      out,
      only,
      check,
      force,
      strict,
      progress,
    });
    await (check ? compare(plan, flags) : build(plan, flags));
  });
}

function defaultConfig(): string {
  const found = CONFIG_NAMES.find((name) => existsSync(name));
  if (found) return found;
  throw refusal("build.problems.no-config", { name: CONFIG_NAMES[0] });
}

async function build(plan: Plan, flags: Flags): Promise<void> {
  const { files, warnings, notices, manifest, sums, removed, changed } = await writeRelease(plan);
  const papers = new Map(
    plan.outputs.flatMap(({ listed, papers }) => listed.map((path, index) => [path, papers[index]])),
  );
  const byPath = new Map(files.map((file) => [file.path, file]));
  const written = changed.flatMap((path) => byPath.get(join(plan.folder, path)) ?? []);
  await report(flags, {
    files,
    warnings,
    notices: [...notices, ...removed.map((path) => problem("build.problems.removed", { path }))],
    lines: [
      ...describeFiles(
        written,
        changed.map((path) => papers.get(path) ?? ""),
      ),
      `${plan.folder}: ${changed.length} of ${plural(files.length, "file")} changed; see ${MANIFEST_NAME} and ${SUMS_NAME}`,
    ],
    details: () => ({ manifest, sums, removed, changed }),
  });
}

async function compare(plan: Plan, flags: Flags): Promise<void> {
  const { files, warnings, differences } = await checkRelease(plan);
  const lines =
    differences.length === 0 ? [`${plan.folder}: ${plural(files.length, "file")}, up to date`] : [];
  await report(flags, { files, warnings, lines, details: () => ({ differences }) });
  if (differences.length === 0) return;
  const details = differences.map(({ path, how, pages: [count, wanted] = [0, 0] }) =>
    problem(how ? `build.problems.differs.${how}` : "build.problems.missing", { path, count, wanted }),
  );
  throw new Refusal([{ ...problem("build.problems.out-of-date", {}), details }], 1);
}
