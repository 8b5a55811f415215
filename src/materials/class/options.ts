// A class's settings as options. All but two are worksheet's.
import * as z from "zod/mini";
import { formatGrid } from "../../game/notation.ts";
import { parseLabel } from "../../options/label.ts";
import {
  choice,
  integer,
  numberFlag,
  type Options,
  optional,
  repeated,
  text,
  textFlag,
  withDefault,
} from "../../options/option.ts";
import { LEVELS } from "../../puzzles/puzzle.ts";
import {
  MAX_MOVE_AFTER,
  MAX_SPARES,
  MAX_WEEKS,
  type Settings,
  settingsSchema,
} from "../../records/class/format.ts";
import { checkTogether, worksheetOptions } from "../worksheet/options.ts";

const { level, puzzles, mix, types, dots, same, slides, hints, bilingual, duplex, split } = worksheetOptions;

/** Those that change no puzzle, so that one print can have others. */
export const paperOptions = {
  key: choice(["table", "full"], "a row a pupil, or every answer with its reason (default: table)"),
  slides,
  hints,
  bilingual,
  duplex,
  split,
};

export const settingOptions = {
  level,
  maxLevel: withDefault(LEVELS.length, integer(1, LEVELS.length), numberFlag("the level that nobody passes")),
  moveAfter: withDefault(
    2,
    integer(1, MAX_MOVE_AFTER),
    numberFlag("good weeks running that move a pupil up"),
  ),
  puzzles,
  mix,
  types,
  dots,
  same,
  spares: withDefault(0, integer(0, MAX_SPARES), numberFlag("unnamed sheets each week, at --level")),
  ...paperOptions,
};

export const weekOptions = {
  week: optional(integer(1, MAX_WEEKS), numberFlag("an earlier week")),
  only: repeated(parseLabel, textFlag("NAME", "one sheet, by name or number; repeat it for more")),
};

/** What can be set for one pupil. One that is left out stays as it is. */
export const pupilOptions = {
  level: optional(integer(1, LEVELS.length), numberFlag("the level of their next sheet")),
  lang: optional(text(String), textFlag("CODE", "their own language, or none")),
  largePrint: optional(z.boolean(), { kind: "switch", help: "their sheets and report in large print" }),
};

/** The settings as class.json keeps them. They can be checked as options again, with no conversion. */
export function settingsOf(options: Options<typeof settingOptions>, pupils: number): Settings {
  checkTogether(options, pupils + options.spares);
  const { level, maxLevel, dots, key = "table" } = options;
  const given = Object.entries(options).filter(
    ([name, value]) => name in settingOptions && (value || value === 0),
  );
  return settingsSchema.parse({
    ...Object.fromEntries(given),
    level: Math.min(level, maxLevel),
    ...(dots && { dots: formatGrid(dots) }),
    key,
  });
}
