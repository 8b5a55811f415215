// What class.json holds. docs/classes.md describes it, and users keep such files, so a key's meaning never changes.
import * as z from "zod/mini";
import { hasGoodCheck } from "../../game/code.ts";
import { LEVELS, TYPE_NAMES } from "../../puzzles/puzzle.ts";

export const CLASS_FILE = "class.json";
export const CLASS_VERSION = 1;

/** Counting those who have left. */
export const MAX_PUPILS = 500;
export const MAX_WEEKS = 200;
/** In all its weeks, which keeps the file well within the size that is read. */
export const MAX_DEALT = 500_000;
export const MAX_MOVE_AFTER = 10;
export const MAX_SPARES = 100;

const between = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  z.int().check(z.minimum(least), z.maximum(most));
const name = z.string().check(z.maxLength(130));
const level = z.literal(LEVELS);
const flag = z.optional(z.boolean());
const lang = z.string().check(z.regex(/^[a-z]{2,3}(-\w+)*$/i));

export const settingsSchema = z.strictObject({
  /** For a newcomer, and for spare sheets. */
  level,
  maxLevel: level,
  /** How many good weeks running take a pupil up. */
  moveAfter: between(1, MAX_MOVE_AFTER),
  // The rest are worksheet's options.
  puzzles: between(1, 60),
  spares: between(0, MAX_SPARES),
  types: z.optional(z.array(z.enum(TYPE_NAMES))),
  dots: z.optional(z.string().check(z.regex(/^\d+x\d+$/))),
  key: z.enum(["table", "full"]),
  mix: flag,
  same: flag,
  slides: flag,
  hints: flag,
  bilingual: flag,
  duplex: flag,
  split: flag,
});

/** The options that all printables share, as they were typed. */
const print = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]));

const entrant = z.strictObject({
  name,
  level,
  lang: z.optional(lang),
  largePrint: flag,
  /** A mark that came with the list, for puzzles that are not on record. */
  earlier: z.optional(
    z.union([
      z.strictObject({ level, score: z.number().check(z.minimum(0)), outOf: z.number().check(z.positive()) }),
      z.literal("absent"),
    ]),
  ),
});

export const startSchema = z.strictObject({
  seed: z.string(),
  settings: settingsSchema,
  print,
  pupils: z.array(entrant).check(z.minLength(1)),
});

const puzzle = z.strictObject({
  type: z.enum(TYPE_NAMES),
  code: z.string().check(z.refine(hasGoodCheck)),
  line: z.optional(z.string()),
});

/** A spare sheet has no name. */
const dealt = z.strictObject({
  name: z.optional(name),
  level,
  puzzles: z.array(puzzle).check(z.minLength(1)),
});

/** How many were right; or which were wrong, by their numbers from 1. */
const mark = z.union([z.number(), z.literal("absent"), z.strictObject({ wrong: z.array(z.int()) })]);

export const changeSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("week"), sheets: z.array(dealt).check(z.minLength(1)) }),
  /** For those who joined after the week was dealt. */
  z.strictObject({ type: z.literal("late"), sheets: z.array(dealt).check(z.minLength(1)) }),
  z.strictObject({
    type: z.literal("score"),
    week: z.int(),
    marks: z.array(z.strictObject({ name, mark: z.nullable(mark) })),
  }),
  z.strictObject({ type: z.literal("join"), name, level, lang: z.optional(lang), largePrint: flag }),
  z.strictObject({ type: z.literal("leave"), name }),
  z.strictObject({ type: z.literal("rename"), name, to: name }),
  z.strictObject({
    type: z.literal("set"),
    name,
    level: z.optional(level),
    lang: z.optional(z.nullable(lang)),
    largePrint: flag,
  }),
  z.strictObject({ type: z.literal("settings"), settings: settingsSchema, print }),
]);

export type Start = z.output<typeof startSchema>;
export type Change = z.output<typeof changeSchema>;
export type ChangeOf<Type extends Change["type"]> = Extract<Change, { type: Type }>;
export type Settings = z.output<typeof settingsSchema>;
export type Entrant = z.output<typeof entrant>;
export type Dealt = z.output<typeof dealt>;
export type Mark = z.output<typeof mark>;
