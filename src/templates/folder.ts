// A user's folder of templates. It is laid out as the built-in one is, with any part of it.

import { decodeText } from "../input/decode.ts";
import { MAX_YAML_BYTES, readYaml } from "../input/yaml.ts";
import type { Platform } from "../platform.ts";
import { ProblemList } from "../problem/list.ts";
import { quote } from "../problem/problem.ts";
import { Refusal, refusal } from "../problem/refusal.ts";
import { suggestion } from "../problem/suggest.ts";
import { languageCode } from "../wording/languages.ts";
import type { Messages } from "../wording/wording.ts";
import { checkMessages, knownKeys } from "./check.ts";
import { builtInMessages, type Overrides } from "./load.ts";
import { notesOn } from "./notes.ts";
import { type OwnMessage, wordingsIn } from "./own-messages.ts";

/** Files that were meant as templates. Others, such as notes and editors' backups, are passed over. */
const MEANT = /\.(ya?ml|json)(\.txt)?$/i;

const inFolder = (folder: string, path: string): string =>
  `${folder.replace(/[\\/]$/, "")}/${path}`.replace(/^\.\//, "");

interface Template {
  readonly file: string;
  readonly language: string;
  /** What its keys start with, such as "card". */
  readonly key: string;
}

/** A build gives each output the same bytes of a file, and checking them takes longer than making a page. */
const checked = new WeakMap<Uint8Array, OwnMessage[]>();

/** The words that a folder puts in place of the built-in ones. */
export async function readTemplates(platform: Platform, folder: string): Promise<Overrides> {
  const languages = await readOwnMessages(platform, folder);
  return new Map(Array.from(languages, ([language, own]) => [language, wordingsIn(own, language, platform)]));
}

/** Reads and checks every language in a folder, and throws all the faults together. */
export async function readOwnMessages(
  platform: Platform,
  folder: string,
): Promise<Map<string, OwnMessage[]>> {
  const english = builtInMessages(platform, "en");
  const faults = new ProblemList();
  const languages = new Map<string, OwnMessage[]>();
  const read = new Map<Uint8Array, OwnMessage[]>();
  for (const template of templatesIn(platform, folder, english, faults)) {
    const { file, language } = template;
    const bytes = await platform.read(file, MAX_YAML_BYTES).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      faults.add(error.problems);
    });
    if (!bytes) continue;
    const messages = checked.get(bytes) ?? check(template, bytes, english, faults);
    read.set(bytes, messages);
    languages.set(language, [...(languages.get(language) ?? []), ...messages]);
  }
  faults.throwIfAny();
  for (const [bytes, messages] of read) checked.set(bytes, messages);
  if (languages.size > 0) return languages;
  throw refusal("text.problems.no-templates", { folder: quote(folder) });
}

function check(
  { file, language, key }: Template,
  bytes: Uint8Array,
  english: Messages,
  faults: ProblemList,
): OwnMessage[] {
  const root = readYaml(file, bytes, faults);
  if (!root) return [];
  const lines = decodeText(bytes).split(/\r\n?|\n/);
  return checkMessages({ ...root, key }, { language, english, faults }).map((message) => ({
    ...message,
    ...notesOn(lines, message.place.line ?? 0),
  }));
}

/** The templates in a folder. One that is misnamed or out of its place is a fault. */
function* templatesIn(
  platform: Platform,
  folder: string,
  english: Messages,
  faults: ProblemList,
): Generator<Template> {
  const names = [...new Set(knownKeys(english).map((key) => `${key.split(".")[0]}.yaml`))];
  for (const path of platform.list(folder).filter((path) => MEANT.test(path))) {
    const [parent, name] = path.split("/");
    const [language, file] = [languageCode(parent), inFolder(folder, path)];
    if (!name) {
      if (names.includes(path)) faults.at({ file }, "text.problems.in-no-language", {});
    } else if (!language) {
      const place = { file: inFolder(folder, parent) };
      if (names.includes(name)) faults.at(place, "text.problems.not-a-language-folder", {});
    } else if (names.includes(name)) yield { file, language, key: name.replace(".yaml", "") };
    else faults.at({ file }, "text.problems.no-such-template", { suggestion: suggestion(name, names) });
  }
}
