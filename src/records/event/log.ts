// event.json: how an event began, and every change since. docs/events.md describes it.
import * as z from "zod/mini";

export const VERSION = 1;
export const SYSTEMS = ["swiss", "round-robin"] as const;

export const MAX_PLAYERS = 2000;
export const MAX_ROUNDS = 100;
export const MAX_GAMES = 20;

const upTo = (max: number): z.ZodMiniNumberFormat => z.int().check(z.minimum(1), z.maximum(max));
const name = z.string().check(z.minLength(1));
const round = upTo(MAX_ROUNDS);
const result = z.strictObject({ table: z.int(), boxes: z.tuple([z.int(), z.int()]) });

const change = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("round"),
    tables: z.array(z.tuple([name, name])).check(z.minLength(1)),
    bye: z.nullable(name),
  }),
  z.strictObject({ type: z.literal("result"), round, results: z.array(result) }),
  z.strictObject({ type: z.literal("absent"), round, name }),
  z.strictObject({ type: z.literal("join"), name }),
  z.strictObject({ type: z.literal("leave"), name }),
  z.strictObject({ type: z.literal("finish") }),
]);

export const logSchema = z.strictObject({
  version: z.literal(VERSION),
  system: z.enum(SYSTEMS),
  rounds: round,
  games: upTo(MAX_GAMES),
  dots: z.string(),
  /** The options that its paper is printed with, as they were typed. */
  print: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())])),
  /** In the order of the draw. No two are alike. */
  players: z.array(name).check(z.minLength(2), z.maxLength(MAX_PLAYERS)),
  changes: z.array(change),
});

export type Log = z.infer<typeof logSchema>;
export type Change = z.infer<typeof change>;
export type Result = z.infer<typeof result>;
