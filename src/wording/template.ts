import { parse } from "yaml";
import type { Message, Messages } from "./wording.ts";

/** A template's nested keys as flat ones. A mapping with an `other` is one message's plural forms. */
export function parseTemplate(source: string): Messages {
  const flatten = (node: Record<string, unknown>, prefix: string): [string, Message][] =>
    Object.entries(node).flatMap(([key, value]): [string, Message][] =>
      typeof value === "string" || Object.hasOwn(value as object, "other")
        ? [[prefix + key, value as Message]]
        : flatten(value as Record<string, unknown>, `${prefix}${key}.`),
    );
  return Object.fromEntries(flatten(parse(source, { schema: "failsafe" }), ""));
}
