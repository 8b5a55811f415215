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

interface Preferences {
  readonly language?: string;
  readonly paper?: string;
  readonly settings: readonly { form: string; option: string; value: string | string[] }[];
}

export function readPreferences(stored?: string): Preferences | undefined {
  const preferences = read(preferencesSchema, stored);
  if (!preferences) return undefined;
  const settings = Object.entries(preferences.settings).flatMap(([form, own]) =>
    Object.entries(own).map(([option, value]) => ({ form, option, value })),
  );
  // "Levels follow the scores" is what a class does now, so the worksheet form has no such switch.
  // Empty boxes were one choice of a menu, and are now those with nothing ticked.
  const isGone = ({ option, value }: Preferences["settings"][number]): boolean =>
    option === "adapt" || (option === "boxes" && value === "empty");
  return { ...preferences, settings: settings.filter((setting) => !isGone(setting)) };
}

/** The text of an event.json. */
export const readEvent = (stored?: string): string | undefined =>
  read(z.object({ version, file: z.string() }), stored)?.file;

/** Each pupil's cells as they were typed: `name`, and any of `level`, `score`, `outOf`, `lang` and `largePrint`. */
export const readList = (stored?: string): Record<string, string>[] | undefined =>
  read(z.object({ version, people: z.array(z.record(z.string(), z.string())).check(z.minLength(1)) }), stored)
    ?.people;

function read<Value>(schema: z.ZodMiniType<Value>, stored?: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(stored ?? ""));
  } catch {
    return undefined;
  }
}
