// Builds dist/messages/ from templates/, the terminal's English, and the types that name every key.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";
import { BUILT_IN } from "../src/wording/languages.ts";
import { type Message, type Messages, placeholdersOf } from "../src/wording/wording.ts";

export function buildMessages(): void {
  mkdirSync("dist/messages", { recursive: true });
  for (const language of BUILT_IN)
    writeFileSync(`dist/messages/${language}.json`, JSON.stringify(readFolder(`templates/${language}`)));

  const english = readFolder("templates/en");
  const keys = Object.keys(english).map((key) => `\n  | "${key}"`);
  generate("src/wording/keys.generated.ts", `export type MessageKey =${keys.join("")};`);

  const problems = Object.fromEntries(Object.entries(english).filter(([key]) => key.includes(".problems.")));
  const terminal = readFolder("src/problem/terminal");
  generate("src/problem/keys.generated.ts", problemTypes([problems, terminal].flatMap(Object.entries)));
  generate(
    "src/problem/terminal.generated.ts",
    `export const TERMINAL_MESSAGES: Record<string, string | Record<string, string>> = ${JSON.stringify({ ...problems, ...terminal }, null, 2)};`,
  );
}

const generate = (path: string, code: string): void =>
  writeFileSync(path, `// scripts/build-messages.ts writes this file.\n${code}\n`);

/** The placeholders of each problem, in any of its messages, and of each phrase. */
function problemTypes(messages: readonly [string, Message][]): string {
  const types = { ProblemValues: new Map<string, string[]>(), PhraseValues: new Map<string, string[]>() };
  for (const [key, message] of messages) {
    const name = key.replace(/\.(what|mend)$/, "");
    const type = name === key ? types.PhraseValues : types.ProblemValues;
    const values = placeholdersOf(message).filter((placeholder) => !placeholder.startsWith("--"));
    type.set(name, [...new Set([...(type.get(name) ?? []), ...values])]);
  }
  const member = ([key, names]: [string, string[]]): string =>
    `  "${key}": ${names.map((name) => `"${name}"`).join(" | ") || "never"};\n`;
  return Object.entries(types)
    .map(([name, members]) => `export interface ${name} {\n${[...members].map(member).join("")}}`)
    .join("\n");
}

/** A folder of templates as flat keys: `heading` under `play` in card.yaml is "card.play.heading". */
export function readFolder(folder: string): Messages {
  const files = readdirSync(folder).filter((file) => file.endsWith(".yaml"));
  const read = (file: string): Message =>
    parse(readFileSync(`${folder}/${file}`, "utf8"), { schema: "failsafe" });
  return Object.fromEntries(files.sort().flatMap((file) => flatten(read(file), file.replace(/\.yaml$/, ""))));
}

/** A mapping with an `other` is one message's plural forms. */
function flatten(node: Message, key: string): [string, Message][] {
  if (typeof node === "string" || Object.hasOwn(node, "other")) return [[key, node]];
  return Object.entries(node).flatMap(([name, child]) => flatten(child, `${key}.${name}`));
}
