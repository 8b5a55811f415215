import { parseGrid } from "../../game/notation.ts";
import { parseLabel, parseSeed } from "../../options/label.ts";
import {
  choice,
  integer,
  list,
  listFlag,
  numberFlag,
  type Options,
  optional,
  repeated,
  text,
  textFlag,
  toggle,
  withDefault,
} from "../../options/option.ts";
import { needsOptions, rosterOptions } from "../../options/roster.ts";
import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import { suggestion } from "../../problem/suggest.ts";
import { typesAt } from "../../puzzles/catalogue.ts";
import { LEVELS, TYPE_NAMES, type TypeName } from "../../puzzles/puzzle.ts";
import { MAX_PAGES } from "../../typeset/frame/frame.ts";

const MAX_PUZZLES = 60;

/** Who each level suits. The last goes for every level beyond. */
const AGES = ["from age 5", "from 6", "from 8", "from 10", "teens and adults"];

function parseTypes(items: string[]): TypeName[] {
  const names = items.flatMap((item) => item.toLowerCase().match(/[^\s,]+/g) ?? []);
  const unknown = names.length > 0 ? names.find((name) => !TYPE_NAMES.includes(name as TypeName)) : "";
  if (unknown === undefined) return names as TypeName[];
  const values = { name: quote(unknown), suggestion: suggestion(unknown, TYPE_NAMES) };
  throw refusal("marking.problems.no-type", values);
}

export const worksheetOptions = {
  level: withDefault(
    2,
    integer(1, LEVELS.length),
    numberFlag(`1 to ${LEVELS.length}, for anyone with no level on the roster`),
  ),
  mix: toggle("a revision sheet, from all the types up to the level"),
  types: optional(
    list(parseTypes),
    listFlag("kinds of puzzle, in place of the level's own", {
      namedChoices: TYPE_NAMES.map((type) => [type, `worksheet.types.${type}.topic`]),
    }),
  ),
  puzzles: withDefault(6, integer(1, MAX_PUZZLES), numberFlag("puzzles on each sheet")),
  dots: optional(text(parseGrid), textFlag("CxR", "one grid for all (default: one to suit each puzzle)")),
  count: optional(
    integer(1, MAX_PAGES),
    numberFlag("how many unnamed sheets (default: 1)", { needs: { roster: false } }),
  ),
  ...rosterOptions,
  ...needsOptions,
  bilingual: toggle("give a pupil who has a language of their own the class's language too", {
    needs: { roster: true },
  }),
  adapt: toggle("move each pupil's level by their score, in a roster that --marks wrote", {
    needs: { roster: true },
  }),
  spares: withDefault(0, integer(0, MAX_PAGES), numberFlag("more unnamed sheets, at --level")),
  same: toggle("give everyone at one level the same puzzles"),
  key: choice(["full", "table"], "every answer with its reason, or a row a pupil (default: full)"),
  slides: toggle("also write slides of each puzzle and its answer; for one sheet or --same"),
  hints: toggle("also write two steps of help for each puzzle"),
  marks: toggle("also write a spreadsheet for the scores, which is next week's roster"),
  duplex: toggle("start each sheet on fresh paper, for printing on both sides"),
  split: toggle("a file for each pupil, in the folder --out"),
  seed: optional(
    text(parseSeed),
    textFlag("TEXT", "the same seed gives the same sheets (default: a new one)", { isPicked: true }),
  ),
  only: repeated(
    parseLabel,
    textFlag("NAME", "reprint a sheet, by name or number; repeat it for more; needs --seed", {
      namesOf: "others",
    }),
  ),
};

/** The engine passes on the shared options too. A pupil's own language may come from the user's templates. */
export type WorksheetOptions = Options<typeof worksheetOptions> & { readonly templates?: string };

export const levelsHelp = [
  "Levels and their types:",
  ...LEVELS.map((level) => {
    const ages = AGES[Math.min(level, AGES.length) - 1];
    return `  ${level}  ${ages.padEnd(18)}${typesAt(level).join(", ")}`;
  }),
].join("\n");

/** Refuses options that cannot work together, for a run of so many sheets. */
export function checkTogether({ types, mix, slides, same }: Partial<WorksheetOptions>, sheets: number): void {
  if (types && mix) throw refusal("marking.problems.mix-and-types", {}, { option: "mix" });
  if (slides && !same && sheets > 1)
    throw refusal("marking.problems.slides-need-same", { sheets }, { option: "slides" });
}
