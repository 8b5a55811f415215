import { readFileSync } from "node:fs";
import { openRoster } from "../../src/materials/people.ts";
import { DotboxError } from "../../src/problem/error.ts";
import type { Roster, RosterOptions } from "../../src/roster/roster.ts";

export type Flags = Omit<RosterOptions, "source">;

export const fixture = (name: string): Buffer =>
  readFileSync(new URL(`../../fixtures/rosters/${name}`, import.meta.url));

export const read = (file: string | Uint8Array, flags: Flags = {}): Promise<Roster> =>
  openRoster(async () => Buffer.from(file), "class.csv", flags);

/** A roster in short: "Ada Alder=2 | Ben Birch", where 2 is a level. */
export const summarise = ({ people }: Roster): string =>
  people.map(({ name, level }) => (level === null ? name : `${name}=${level}`)).join(" | ");

/** The message and the hint with which a file is refused. */
export async function refusal(file: string | Uint8Array, flags: Flags = {}): Promise<string> {
  try {
    return `not refused: ${summarise(await read(file, flags))}`;
  } catch (error) {
    if (error instanceof DotboxError && error.exitCode === 2) return `${error.message} ${error.hint}`;
    throw error;
  }
}
