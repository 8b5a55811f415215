import { PLAYER_MARKS } from "../../game/notation.ts";
import { parseSeed } from "../../options/label.ts";
import { parseNames } from "../../options/names.ts";
import {
  choice,
  integer,
  list,
  listFlag,
  numberFlag,
  type Options,
  optional,
  pathOr,
  text,
  textFlag,
  toggle,
  withDefault,
} from "../../options/option.ts";
import { tableOptions } from "../../options/roster.ts";
import { dots } from "../../options/session.ts";
import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import { suggestion } from "../../problem/suggest.ts";
import { MAX_PAGES } from "../../typeset/frame/frame.ts";
import { MAX_PER_PAGE } from "../components/game-page.ts";
import { DEFAULT_UP_TO, KINDS, type Kind, TABLE_KINDS } from "./kinds.ts";

export const MAX_PLAYERS = PLAYER_MARKS.length;
const MAX_UP_TO = 100;

/** In the order of `KINDS`, so that the order in which they are typed changes no deal. */
function parseKinds(items: string[]): Kind[] {
  const names = items.flatMap((item) => item.toLowerCase().match(/[^\s,]+/g) ?? []);
  if (names.join() === "empty") return [];
  const unknown = names.length > 0 ? names.find((name) => !KINDS.includes(name as Kind)) : "";
  if (unknown === undefined) return KINDS.filter((kind) => names.includes(kind));
  throw refusal("sheet.problems.no-kind", { name: quote(unknown), suggestion: suggestion(unknown, KINDS) });
}

/** "6,7,9" or "2-5,10", as the tables in rising order. */
function parseTables(items: string[]): number[] {
  const typed = items.join();
  const tables = (typed.replace(/\s*[-–]\s*/g, "-").match(/[^\s,;]+/g) ?? [""]).flatMap((item) => {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(item) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (first >= 1 && first <= last && last <= MAX_UP_TO)
      return Array.from({ length: last - first + 1 }, (_, index) => first + index);
    throw refusal("sheet.problems.no-table", { name: quote(item), max: MAX_UP_TO });
  });
  return [...new Set(tables)].sort((a, b) => a - b);
}

const isBytes = (value: unknown): value is Uint8Array => value instanceof Uint8Array;

const FOR_KINDS = { needs: { boxes: true, facts: false } };
const FOR_FACTS = { needsOneOf: ["boxes", "facts"] };

export const sheetOptions = {
  dots: dots("6x6"),
  players: optional(
    integer(2, MAX_PLAYERS),
    numberFlag(`players at each grid, 2 to ${MAX_PLAYERS} (default: 2, or one for each name)`),
  ),
  names: optional(
    list(parseNames),
    listFlag("the players' names, with commas between", { namesOf: "others" }),
  ),
  perPage: optional(
    integer(1, MAX_PER_PAGE),
    numberFlag("grids on a page (default: as many as fit comfortably)"),
  ),
  pages: withDefault(1, integer(1, MAX_PAGES), numberFlag("how many pages")),
  shape: choice(["squares", "triangles"], "what the dots make (default: squares)"),
  start: choice(
    ["empty", "swedish", "icelandic"],
    "draw the border already, or its left and bottom sides (default: empty)",
  ),
  boxes: optional(
    list(parseKinds),
    listFlag(`what the boxes hold, one or several of: ${KINDS.join(", ")} (default: empty)`, {
      needs: { facts: false },
    }),
  ),
  timesTables: optional(
    list(parseTables),
    listFlag(`tables such as 6,7,9 or 2-5, for ${TABLE_KINDS.join(", ")}`, FOR_KINDS),
  ),
  upTo: optional(
    integer(2, MAX_UP_TO),
    numberFlag(`the highest number, answer to a sum, or factor (default: ${DEFAULT_UP_TO})`, FOR_KINDS),
  ),
  facts: optional(pathOr(isBytes), {
    kind: "path",
    value: "FILE",
    help: "your own facts: a question and its answer on each row; - reads standard input",
    form: { accept: ".csv,.tsv,.txt,.xlsx,.ods,.xls" },
  }),
  ...tableOptions,
  score: choice(
    ["values", "boxes"],
    "what a won box counts: its answer, or one (default: values)",
    FOR_FACTS,
  ),
  seed: optional(
    text(parseSeed),
    textFlag("TEXT", "the same seed fills the boxes alike (default: a new one)", {
      isPicked: true,
      ...FOR_FACTS,
    }),
  ),
  answers: toggle("also write the answers to the boxes", FOR_FACTS),
};

export type SheetOptions = Options<typeof sheetOptions>;

/** Chosen tables with nothing else said are times tables. */
export const kindsOf = ({ boxes, timesTables }: SheetOptions): Kind[] =>
  boxes ?? (timesTables ? ["times"] : []);

export const hasFacts = (options: SheetOptions): boolean =>
  options.facts !== undefined || kindsOf(options).length > 0;

/** Refuses options that cannot go together, or that would do nothing. */
export function checkTogether(options: SheetOptions): void {
  const { facts, timesTables, shape, start } = options;
  const kinds = kindsOf(options);
  const isGiven = (option: keyof SheetOptions): boolean => !!options[option];

  const unused = (["encoding", "sheetName"] as const).find(isGiven);
  if (unused && facts === undefined) throw refusal("sheet.problems.needs-facts", {}, { option: unused });
  const rival =
    kinds.length > 0 && options.boxes ? "boxes" : (["timesTables", "upTo"] as const).find(isGiven);
  if (rival && facts !== undefined) throw refusal("sheet.problems.facts-alone", {}, { option: rival });
  if (timesTables && !kinds.some((kind) => TABLE_KINDS.includes(kind)))
    throw refusal("sheet.problems.tables-unused", {}, { option: "timesTables" });

  const idle = options.score === "values" ? "score" : (["answers", "upTo"] as const).find(isGiven);
  if (idle && !hasFacts(options))
    throw refusal("sheet.problems.empty-boxes", { kinds: KINDS.join(", ") }, { option: idle });

  if (shape !== "triangles") return;
  if (hasFacts(options)) throw refusal("sheet.problems.facts-in-triangles", {}, { option: "shape" });
  if (start === "icelandic") throw refusal("sheet.problems.icelandic-triangles", {}, { option: "start" });
}
