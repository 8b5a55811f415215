// YAML and JSON as people type them, for templates and config files: all text, and each value with its line.
import {
  Composer,
  type CST,
  type ErrorCode,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  type YAMLError,
  type YAMLMap,
  YAMLParseError,
} from "yaml";
import type { ProblemList } from "../problem/list.ts";
import { type Phrase, type Place, phrase } from "../problem/problem.ts";
import { decodeText } from "./decode.ts";

export const MAX_YAML_BYTES = 2 ** 20;
const MAX_EXPANDED = 2 * MAX_YAML_BYTES;
const MAX_DEPTH = 50;
/** Keys, values, signs and line ends: enough for a thousand outputs that each set thirty options. */
const MAX_TOKENS = 150_000;

/** Text as it was typed, a list, a mapping, or nothing. */
export type Value = string | Entry[] | Map<string, Entry> | undefined;

/** A value, and the key that it stands under. */
export interface Entry extends Place {
  readonly key: string;
  readonly value: Value;
}

const REMEDIES: Partial<Record<ErrorCode, Phrase>> = {
  TAB_AS_INDENT: phrase("yaml.problems.use-spaces", {}),
  BAD_INDENT: phrase("yaml.problems.line-up", {}),
  MISSING_CHAR: phrase("yaml.problems.missing-sign", {}),
  MULTIPLE_DOCS: phrase("yaml.problems.one-document", {}),
  BAD_DQ_ESCAPE: phrase("yaml.problems.double-backslash", {}),
  RESOURCE_EXHAUSTION: phrase("yaml.problems.check-the-file", {}),
};

/** Indentation, dashes and a key. Text copied from a web page has no-break spaces here, which YAML takes for letters. */
const LINE_OPENING = /^[ \u00a0-]*(?:[\w.-]{1,60}:[ \u00a0]+)?/gm;

/** Lines that are copied in with YAML or JSON, and are no part of either. */
const FOREIGN_LINE = /^[ \t]*(```|\/\/|\/\*)/m;

/** A file's one value; or nothing, and a fault, if it cannot be read. */
export function readYaml(file: string, bytes: Uint8Array, faults: ProblemList): Entry | undefined {
  const source = decodeText(bytes)
    .replace(/\r\n?/g, "\n")
    .replace(LINE_OPENING, (opening) => opening.replaceAll("\u00a0", " "));
  if (source.includes("\0")) return faults.at({ file }, "yaml.problems.not-a-text-file", {});

  const lineCounter = new LineCounter();
  const placeOf = (offset: number): Place => ({ file, line: lineCounter.linePos(offset).line });
  const { contents, error } = parse(source, lineCounter);
  const foreign = FOREIGN_LINE.exec(source);
  // Within a block of text, such a line is just text.
  if (foreign && (error || !/: [|>][-+]?$/m.test(source.slice(0, foreign.index)))) {
    return faults.at(placeOf(foreign.index), "yaml.problems.foreign-line", { sign: foreign[1] });
  }
  if (error) {
    const detail = error.message.replace(/;.*|(?<=.{100}).*/s, "");
    const remedy = REMEDIES[error.code] ?? phrase("yaml.problems.use-quotes", {});
    return faults.at(placeOf(error.pos[0]), "yaml.problems.invalid", { detail, remedy });
  }
  const reader = new Reader(source, placeOf, faults);
  const root = reader.entry("", contents);
  if (reader.size <= MAX_EXPANDED) return root;
  return faults.at({ file }, "yaml.problems.aliases-too-large", {});
}

/** Once the syntax has gone wrong, later complaints are mostly echoes, so only the first is given. */
function parse(source: string, lines: LineCounter): { contents: ParsedNode | null; error?: YAMLError } {
  // Junk has a complaint for every few letters, and noting the call stack of each would take seconds.
  const stacks = Error as { stackTraceLimit?: number };
  const { stackTraceLimit } = stacks;
  stacks.stackTraceLimit = 0;
  try {
    // The library's own search for repeated keys takes quadratic time.
    const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
    const [{ contents, errors, warnings }, second] = composer.compose(
      tokensOf(source, lines),
      true,
      source.length,
    );
    if (second) errors.push(errorAt(second.range[0], "MULTIPLE_DOCS", "it holds several documents"));
    return { contents, error: errors[0] ?? warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED") };
  } catch (error) {
    if (error instanceof YAMLParseError) return { contents: null, error };
    throw error;
  } finally {
    stacks.stackTraceLimit = stackTraceLimit;
  }
}

/** The parser is fed by hand, so that it can be stopped as soon as a limit is passed. */
function* tokensOf(source: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  const stop = (why: string): YAMLError => errorAt(parser.offset, "RESOURCE_EXHAUSTION", why);
  let count = 0;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(source)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MAX_DEPTH) throw stop(`it is nested more than ${MAX_DEPTH} deep`);
    if ((lexeme > " " || lexeme === "\n") && ++count > MAX_TOKENS)
      throw stop(`it has over ${MAX_TOKENS} keys, values, signs and lines`);
  }
  yield* parser.end();
}

const errorAt = (offset: number, code: ErrorCode, message: string): YAMLError =>
  new YAMLParseError([offset, offset], code, message);

class Reader {
  /** How long the file would be with its aliases written out. They are only counted, and never expanded. */
  size = 0;
  private readonly anchors = new Map<string, { value: Value; size: number }>();

  constructor(
    private readonly source: string,
    private readonly placeOf: (offset: number) => Place,
    private readonly faults: ProblemList,
  ) {}

  entry(key: string, node: ParsedNode | null, offset = node?.range[0] ?? 0): Entry {
    const place = { ...this.placeOf(offset), key };
    const before = this.size++;
    const value = this.valueOf(node, place);
    if (node?.anchor) this.anchors.set(node.anchor, { value, size: this.size - before });
    return { ...place, value };
  }

  private valueOf(node: ParsedNode | null, place: Place & { key: string }): Value {
    if (isMap(node)) {
      // To YAML, {dots} is a mapping. To a typist it is a placeholder.
      const typed = this.source.slice(node.range[0], node.range[1]);
      return /^\{[\w-]{1,60}\}$/.test(typed) ? typed : this.mapping(node, place);
    }
    if (isSeq(node)) return node.items.map((item) => this.entry(place.key, item));
    if (isScalar(node)) {
      this.size += node.source.length;
      if (place.key === "accent" && !node.source && /^[\da-f]{6}\b/i.test(node.comment ?? ""))
        return this.faults.at(place, "yaml.problems.colour-as-comment", {});
      return node.type === "PLAIN" && /^(|~|null)$/.test(node.source) ? undefined : node.source;
    }
    if (!isAlias(node)) return undefined;
    const anchor = this.anchors.get(node.source);
    if (!anchor) return this.faults.at(place, "yaml.problems.no-anchor", {});
    this.size += anchor.size;
    return anchor.value;
  }

  private mapping({ items, flow }: YAMLMap.Parsed, place: Place): Value {
    const entries = new Map<string, Entry>();
    const inherited: Entry[] = [];
    let last: { entry: Entry; start: number } | undefined;
    for (const { key, value } of items) {
      if (!isScalar(key)) return this.faults.at(place, "yaml.problems.key-not-text", {});
      const [start, end] = key.range;
      if (flow && !value) {
        // In { parts: 1,3 } YAML sees a key 3 with no value, where the typist meant one value with a comma.
        const runsOn = /^\d/.test(key.source) || this.source[start - 1] === ",";
        if (last && runsOn)
          entries.set(last.entry.key, { ...last.entry, value: this.source.slice(last.start, end) });
        else this.bareKey(key.source, start);
        continue;
      }
      const entry = this.entry(key.source.trim(), value, start);
      const earlier = entries.get(entry.key);
      if (earlier) this.faults.at(entry, "yaml.problems.key-twice", { line: earlier.line ?? 0 });
      else if (entry.key === "<<") inherited.push(entry);
      else entries.set(entry.key, entry);
      last = isScalar(value) && value.type === "PLAIN" ? { entry, start: value.range[0] } : undefined;
    }
    return this.merge(entries, inherited);
  }

  private bareKey(key: string, offset: number): void {
    this.faults.at({ ...this.placeOf(offset), key }, "yaml.problems.bare-key", {});
  }

  /** `<<: *name` brings in the keys that a mapping does not set for itself. */
  private merge(entries: Map<string, Entry>, inherited: readonly Entry[]): Value {
    for (const from of inherited.flatMap((entry) => (Array.isArray(entry.value) ? entry.value : entry))) {
      if (!(from.value instanceof Map)) this.faults.at(from, "yaml.problems.bad-merge", {});
      else if (this.size <= MAX_EXPANDED)
        for (const [key, entry] of from.value) if (!entries.has(key)) entries.set(key, entry);
    }
    return entries;
  }
}
