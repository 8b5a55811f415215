import type * as z from "zod/mini";
import { openRoster } from "../materials/people.ts";
import { nodePlatform } from "../node/platform.ts";
import { checkOptions } from "../options/read.ts";
import { rosterOptions } from "../options/roster.ts";
import { FLAGS_VOICE } from "../problem/terminal.ts";
import { sayPhrase } from "../problem/voice.ts";
import type { LeftOut } from "../roster/roster.ts";
import { checkObject, wrongArgument } from "./arguments.ts";

const { roster: _, ...readingOptions } = rosterOptions;

export type RosterOptions = z.input<z.ZodMiniObject<typeof readingOptions>>;

/** A row that was left out. The reason never quotes a cell. */
interface Skipped {
  readonly row: number;
  readonly reason: string;
  /** Set when the entry stands for the whole of another worksheet, which starts at `row`. */
  readonly sheet?: string;
}

export const asSkipped = ({ row, reason, sheet }: LeftOut): Skipped => ({
  row,
  reason: sayPhrase(reason, FLAGS_VOICE),
  ...(sheet !== undefined && { sheet }),
});

export interface Roster {
  readonly people: { readonly name: string; readonly level: number | null }[];
  readonly skipped: Skipped[];
}

/** The people in a CSV file, a workbook or a text file, and the rows that were left out. */
export async function readRoster(bytes: Uint8Array, options?: RosterOptions): Promise<Roster> {
  if (!(bytes instanceof Uint8Array))
    throw wrongArgument("readRoster", "a file's bytes, as a Uint8Array", bytes);
  const choice = checkOptions(readingOptions, checkObject(options ?? {}, "readRoster"));
  const { people, skipped } = await openRoster(nodePlatform().read, bytes, choice);
  return {
    people: people.map(({ name, level }) => ({ name, level })),
    skipped: skipped.map(asSkipped),
  };
}
