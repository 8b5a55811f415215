// What the studio of 0.2.0 kept in a browser's localStorage. A value that is missing or damaged reads as none.
import * as z from "zod/mini";

export const RELEASED_KEYS = {
  preferences: "dotbox-studio",
  list: "dotbox-studio-list",
  event: "dotbox-event",
} as const;

const version = z.literal(1);
const setting = z.union([z.string(), z.array(z.string())]);

const preferencesSchema = z.object({
  version,
  language: z.optional(z.string()),
  paper: z.optional(z.string()),
  /** By form, and then by option. */
  settings: z.record(z.string(), z.record(z.string(), setting)),
});

export const readPreferences = (stored?: string | null): z.infer<typeof preferencesSchema> | undefined =>
  read(preferencesSchema, stored);

/** The text of an event.json. */
export const readEvent = (stored?: string | null): string | undefined =>
  read(z.object({ version, file: z.string() }), stored)?.file;

/** Each pupil's cells as they were typed: `name`, and any of `level`, `score`, `outOf`, `lang` and `largePrint`. */
export const readList = (stored?: string | null): Record<string, string>[] | undefined =>
  read(z.object({ version, people: z.array(z.record(z.string(), z.string())) }), stored)?.people;

function read<Value>(schema: z.ZodMiniType<Value>, stored?: string | null): Value | undefined {
  try {
    return schema.parse(JSON.parse(stored ?? ""));
  } catch {
    return undefined;
  }
}
