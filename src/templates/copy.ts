// A built-in template, made ready for a user to change.
import { isMap, isScalar, parseDocument, type YAMLMap } from "yaml";
import type { Messages } from "../wording/wording.ts";
import { originalNote } from "./notes.ts";

export interface Copying {
  /** A region's own messages, to put in place of its language's. */
  readonly regional: Messages;
  /** For a new language: the English to note above each message. */
  readonly originals?: Messages;
  /** Without it, every message is copied. */
  readonly isWanted?: (key: string) => boolean;
}

/** The text of a copy of the template whose keys start with `name`, or nothing if none is wanted. Comments stay. */
export function copyOf(
  name: string,
  source: string,
  { regional, originals, isWanted }: Copying,
): string | undefined {
  const changes = Object.entries(regional).filter(([key]) => key.startsWith(`${name}.`));
  if (changes.length === 0 && !originals && !isWanted) return source;

  const template = parseDocument(source, { schema: "failsafe" });
  for (const [key, message] of changes) template.setIn(key.split(".").slice(1), template.createNode(message));
  const prepare = (group: YAMLMap, prefix: string): boolean => {
    group.flow = false;
    group.items = group.items.filter(({ key: node, value }) => {
      const key = `${prefix}.${node}`;
      if (isMap(value) && !value.has("other")) return prepare(value, key);
      if (originals && isScalar(node))
        node.commentBefore = [node.commentBefore, originalNote(originals[key])].filter(Boolean).join("\n");
      return isWanted?.(key) ?? true;
    });
    return group.items.length > 0;
  };
  return prepare(template.contents as YAMLMap, name) ? template.toString({ lineWidth: 0 }) : undefined;
}
