import { readFileSync } from "node:fs";
import { join } from "node:path";
import { builtInTemplates } from "../../node/package.ts";
import { nodePlatform } from "../../node/platform.ts";
import { statOf } from "../../node/read.ts";
import { explainWriting, textFile, writeFiles } from "../../node/write.ts";
import { problem, quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import { copyOf } from "../../templates/copy.ts";
import { builtInMessages } from "../../templates/load.ts";
import { BUILT_IN, LANGUAGES, lineage } from "../../wording/languages.ts";
import type { WritingFlags } from "../flags.ts";
import { report } from "../outcome.ts";
import type { Selection } from "./selection.ts";

interface Copy {
  readonly path: string;
  readonly text: string;
}

export async function copyOut(
  folder: string,
  { language, isWanted }: Selection,
  { json, quiet, force }: WritingFlags,
): Promise<void> {
  if (folder === "-") throw refusal("command.problems.needs-folder", {});
  const copies = (language ? [language] : LANGUAGES).flatMap((each) => copiesOf(each, folder, isWanted));
  const edited = force ? [] : copies.filter(isEdited);
  const placed = copies
    .filter((copy) => !edited.includes(copy))
    .map(({ path, text }) => textFile(path, () => text));
  const files = await writeFiles(placed, { force: true, inputs: [] });

  const warnings = edited.map(({ path }) =>
    problem("command.problems.edited-template", { path: quote(path) }),
  );
  await report({ json, quiet }, { files, warnings, lines: files.map(({ path }) => path) });
}

function copiesOf(language: string, folder: string, isWanted: Selection["isWanted"]): Copy[] {
  const [nearest, region] = lineage(language).filter((code) => BUILT_IN.includes(code));
  const copying = {
    regional: region ? builtInMessages(nodePlatform(), region) : {},
    originals: nearest ? undefined : builtInMessages(nodePlatform(), "en"),
    isWanted,
  };
  return Object.entries(builtInTemplates(nearest ?? "en")).flatMap(([name, source]) => {
    const text = copyOf(name.replace(".yaml", ""), source, copying);
    return text ? { path: join(folder, language, name), text } : [];
  });
}

function isEdited({ path, text }: Copy): boolean {
  try {
    return statOf(path)?.isFile() === true && readFileSync(path, "utf8") !== text;
  } catch (error) {
    throw explainWriting(error, quote(path));
  }
}
