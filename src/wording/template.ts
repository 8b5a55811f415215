import { parse } from "yaml";
import type { Message, Messages } from "./wording.ts";

/** Templates, by file name, as flat keys: `heading` under `play` in card.yaml is "card.play.heading". */
export function parseTemplates(sources: Readonly<Record<string, string>>): Messages {
  return Object.fromEntries(
    Object.entries(sources).flatMap(([file, source]) =>
      flatten(parse(source, { schema: "failsafe" }), file.replace(/\.yaml$/, "")),
    ),
  );
}

/** A mapping with an `other` is one message's plural forms. */
function flatten(node: Message, key: string): [string, Message][] {
  if (typeof node === "string" || Object.hasOwn(node, "other")) return [[key, node]];
  return Object.entries(node).flatMap(([name, child]) => flatten(child, `${key}.${name}`));
}
