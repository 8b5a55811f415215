import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { parseDocument } from "yaml";
import { builtInTemplates } from "../node/package.ts";
import { nodePlatform } from "../node/platform.ts";
import { statOf } from "../node/read.ts";
import { explainWriting, textFile, writeFiles } from "../node/write.ts";
import { parseLanguage } from "../options/language.ts";
import { problem, quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { builtInMessages } from "../templates/load.ts";
import { BUILT_IN, LANGUAGES, lineage } from "../wording/languages.ts";
import type { Messages } from "../wording/wording.ts";
import { addWritingFlags, type WritingFlags } from "./flags.ts";
import { addExamples } from "./help.ts";
import { report } from "./outcome.ts";

interface Flags extends WritingFlags {
  readonly out: string;
  readonly lang?: string;
}

interface Copy {
  readonly path: string;
  readonly text: string;
}

export function define(command: Command): void {
  addExamples(command, {
    "": "every language, in the folder templates",
    "--lang fr -o wording": "French alone, in the folder wording",
    "--lang nl": "English in the folder for Dutch, to translate",
  })
    .option("-o, --out <DIR>", "the folder to write, and then to give to --templates", "templates")
    .option("--lang <CODE>", "one language; a new one starts as a copy of the nearest");
  addWritingFlags(command).action(copyOut);
}

async function copyOut({ out, lang, json, quiet, force = false }: Flags): Promise<void> {
  if (out === "-") throw refusal("command.problems.needs-folder", {});
  const copies = (lang === undefined ? LANGUAGES : [parseLanguage(lang)]).flatMap((language) =>
    copiesOf(language, out),
  );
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

function copiesOf(language: string, folder: string): Copy[] {
  const [nearest = "en", region] = lineage(language).filter((code) => BUILT_IN.includes(code));
  const regional = region ? builtInMessages(nodePlatform(), region) : {};
  return Object.entries(builtInTemplates(nearest)).map(([name, text]) => ({
    path: join(folder, language, name),
    text: reworded(name, text, regional),
  }));
}

/** A template with some of its messages replaced. Its comments stay. */
function reworded(name: string, text: string, messages: Messages): string {
  const changes = Object.entries(messages).filter(([key]) => name === `${key.split(".")[0]}.yaml`);
  if (changes.length === 0) return text;
  const template = parseDocument(text, { schema: "failsafe" });
  for (const [key, message] of changes) template.setIn(key.split(".").slice(1), message);
  return template.toString({ lineWidth: 0 });
}

function isEdited({ path, text }: Copy): boolean {
  try {
    return statOf(path)?.isFile() === true && readFileSync(path, "utf8") !== text;
  } catch (error) {
    throw explainWriting(error, quote(path));
  }
}
