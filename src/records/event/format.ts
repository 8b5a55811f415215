// What event.json holds: how an event began, and every change since. docs/events.md describes it.
import * as z from "zod/mini";
import { parseGrid } from "../../game/notation.ts";

export const EVENT_FILE = "event.json";

export const SYSTEMS = ["swiss", "round-robin", "knockout"] as const;

/** What a list may say of a player, besides the name. */
export const GROUPS = ["section", "team"] as const;

export const MAX_PLAYERS = 2000;
export const MAX_ROUNDS = 100;
export const MAX_GAMES = 20;
export const DEFAULT_TEAM_SIZE = 3;

const upTo = (max: number): z.ZodMiniNumberFormat => z.int().check(z.minimum(1), z.maximum(max));
const name = z.string().check(z.minLength(1));
const pair = z.tuple([name, name]);
const round = z.int();
const groups = { section: z.optional(name), team: z.optional(name) };

function isGrid(dots: string): boolean {
  try {
    return !!parseGrid(dots);
  } catch {
    return false;
  }
}

const entry = z.strictObject({ name, ...groups });

export const startSchema = z.strictObject({
  system: z.enum(SYSTEMS),
  rounds: upTo(MAX_ROUNDS),
  games: upTo(MAX_GAMES),
  dots: z.string().check(z.refine(isGrid)),
  /** How many of a team's players count towards its points. */
  teamSize: z.optional(upTo(MAX_PLAYERS)),
  /** The options that its paper is printed with, as they were typed. */
  print: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())])),
  /** In the order of the draw. */
  players: z.array(z.union([name, entry])).check(z.minLength(2), z.maxLength(MAX_PLAYERS)),
});

const seating = z.strictObject({
  /** The starter comes first. */
  tables: z.array(pair),
  /** Who sits out: nobody, one player, or several. */
  bye: z.union([z.null(), name, z.array(name)]),
  /** If a knock-out begins with this round: each section's places, from the top down. An empty one is a bye. */
  brackets: z.optional(z.array(z.array(z.nullable(name)))),
});

const result = z.strictObject({
  table: z.int(),
  boxes: z.tuple([z.int(), z.int()]),
  /** The clock stopped the match, so some boxes went to nobody. */
  unfinished: z.optional(z.literal(true)),
  /** Who won the decider of a level knock-out match. */
  winner: z.optional(name),
});

const change = <Type extends string, Shape extends z.core.$ZodLooseShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

export const changeSchema = z.discriminatedUnion("type", [
  change("round", seating.shape),
  change("check-in", { away: z.array(name), ...seating.shape }),
  change("final", seating.shape),
  change("play-off", seating.shape),
  change("result", { round, results: z.array(result) }),
  change("clear", { round, table: z.int() }),
  change("absent", { round, name }),
  change("present", { round, name }),
  change("swap", { names: pair }),
  change("seat", { tables: z.array(pair) }),
  change("join", {
    name,
    ...groups,
    /** Without it, the newcomer takes on whoever sits out. With null, they wait. */
    table: z.optional(z.nullable(pair)),
    /** A round robin goes on until they have met everyone, and makes up the rounds that they missed. */
    catchesUp: z.optional(z.literal(true)),
  }),
  change("leave", { name }),
  change("rename", { name, to: name }),
  change("rounds", { rounds: z.int() }),
  change("finish", {}),
]);

export type Start = z.infer<typeof startSchema>;
export type Entry = z.infer<typeof entry>;
export type Pair = z.infer<typeof pair>;
export type Seating = z.infer<typeof seating>;
export type Result = z.infer<typeof result>;
export type Change = z.infer<typeof changeSchema>;
export type ChangeOf<Type extends Change["type"]> = Extract<Change, { type: Type }>;
