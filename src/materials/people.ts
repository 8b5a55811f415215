// The people whom a material is for, from its roster options.

import { kebab } from "../basics/letter-case.ts";
import type { Options } from "../options/option.ts";
import type { rosterOptions } from "../options/roster.ts";
import type { Platform } from "../platform.ts";
import { type Phrase, type Problem, phrase, problem, quote } from "../problem/problem.ts";
import { forOption, refusal } from "../problem/refusal.ts";
import type { LeftOut, Person, Roster, RosterOptions } from "../roster/roster.ts";
import { LIMITS } from "../tables/limits.ts";
import type { PrintContext } from "./components/context.ts";

export type RosterChoice = Partial<Options<typeof rosterOptions>>;

interface Wanted extends Pick<RosterOptions, "further"> {
  /** Whether the level column is read. A tournament has no use for it, so what it holds is no fault there. */
  readonly levels: boolean;
}

/** More rows left out than this are counted, and not listed. */
const MAX_LISTED = 20;

/** A table's bytes, and what messages call it. Bytes from a program have no name. */
export async function openTable(
  read: Platform["read"],
  file: string | Uint8Array,
): Promise<{ bytes: Uint8Array; source?: string }> {
  if (typeof file !== "string") return { bytes: file };
  return { bytes: await read(file, LIMITS.bytes), source: file === "-" ? "standard input" : file };
}

export async function openRoster(
  read: Platform["read"],
  file: string | Uint8Array,
  options: RosterOptions,
): Promise<Roster> {
  const { surveyRoster } = await import("../roster/read.ts");
  const { bytes, source } = await openTable(read, file);
  const roster = await surveyRoster(bytes, { ...options, source });
  if (roster.refusal) throw roster.refusal;
  return roster;
}

/** What was taken, in one line, so that a wrong guess shows before the paper does. */
export function summaryOf({ people, columns: { name, level }, sheet }: Roster): Phrase {
  const [first, last] = [people[0], people[people.length - 1]].map((person) => quote(person.name));
  const columns = { count: name.length, others: name.slice(0, -1).join(", "), last: name[name.length - 1] };
  return phrase("roster.problems.summary", {
    count: people.length,
    first,
    last,
    names: phrase("roster.problems.names-from", columns),
    levels: level ? phrase("roster.problems.levels-from", { column: level }) : "",
    sheet: sheet ? phrase("roster.problems.on-sheet", { sheet: quote(sheet) }) : "",
  });
}

export const takenNotice = (roster: Roster): Problem =>
  problem("roster.problems.taken", { summary: summaryOf(roster) }, { option: "roster" });

export const leftOutWarning = ({ row, reason, sheet }: LeftOut): Problem =>
  problem(
    "roster.problems.left-out",
    { row, reason },
    { option: sheet === undefined ? "roster" : "sheetName" },
  );

/** The people on the roster, if one is given. What was taken is a notice, and each row left out a warning. */
export async function peopleOf(
  context: PrintContext,
  choice: RosterChoice & { count?: number },
  { levels, further }: Wanted,
): Promise<Person[] | undefined> {
  const { roster: file } = choice;
  if (file === undefined) {
    refuseStrayOptions(choice, further);
    return undefined;
  }
  if (choice.count !== undefined) throw refusal("roster.problems.count-too", {}, { option: "count" });
  const options: RosterOptions = { ...choice, further, levelUse: levels ? "needed" : "ignored" };
  return forOption("roster", async () => {
    if (typeof file !== "string" && !(file instanceof Uint8Array))
      return (await import("../roster/people.ts")).givenPeople(file, options);
    const roster = await openRoster(context.platform.read, file, options);
    report(context, roster);
    return roster.people;
  });
}

/** Without a roster, an option that says how to read one is a slip. */
function refuseStrayOptions(choice: RosterChoice, further: Wanted["further"] = {}): void {
  const reading = ["nameColumn", "levelColumn", "levels", "sheetName", "encoding"] as const;
  const [option] = [
    ...reading.filter((key) => choice[key] !== undefined),
    ...Object.entries(further).flatMap(([key, { column }]) => (column ? `${key}Column` : [])),
  ];
  if (option) throw refusal("roster.problems.needs-roster", { flag: `--${kebab(option)}` }, { option });
}

function report({ notify, warn }: PrintContext, roster: Roster): void {
  const { skipped, warnings, notices } = roster;
  for (const notice of [takenNotice(roster), ...notices]) notify(notice);
  for (const warning of [...warnings, ...skipped.slice(0, MAX_LISTED).map(leftOutWarning)]) warn(warning);
  const count = skipped.length - MAX_LISTED;
  if (count > 0) warn(problem("roster.problems.more-left-out", { count }, { option: "roster" }));
}
