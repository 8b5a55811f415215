// An SVG may declare entities of its own, as Illustrator's do. Each can stand for any amount of markup.

const DECLARATION = /<!ENTITY\s+(\S+)\s+(?:"([^"]*)"|'([^']*)')\s*>/g;
const REFERENCE = /&([^\s&;]+);/g;

/** The rasteriser follows entities within entities no deeper. */
const MAX_NESTING = 10;

/** The text as the rasteriser will read it, or nothing if that has more characters than are allowed. */
export function expandEntities(text: string, maxCharacters: number): string | undefined {
  if (text.length > maxCharacters) return undefined;
  const values = new Map<string, string>();
  let expanded = text.replace(DECLARATION, (_, name, doubleQuoted, singleQuoted) => {
    if (!values.has(name)) values.set(name, doubleQuoted ?? singleQuoted);
    return "";
  });
  for (let level = 0; level < MAX_NESTING && values.size > 0; level++) {
    let { length } = expanded;
    for (const [reference, name] of expanded.matchAll(REFERENCE))
      length += (values.get(name) ?? reference).length - reference.length;
    if (length > maxCharacters) return undefined;
    expanded = expanded.replace(REFERENCE, (reference, name) => values.get(name) ?? reference);
  }
  return expanded;
}
