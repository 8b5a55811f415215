import { kebab } from "../basics/letter-case.ts";
import type { Options } from "../options/option.ts";
import type { rosterOptions } from "../options/roster.ts";
import type { Platform } from "../platform.ts";
import { DotboxError } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";
import { forOption } from "../problem/refusal.ts";
import { MAX_ROSTER_BYTES } from "../roster/limits.ts";
import type { Person, Roster, RosterOptions, Survey } from "../roster/read.ts";
import type { PrintContext } from "./components/context.ts";

export type RosterChoice = Partial<Options<typeof rosterOptions>>;

interface Wanted extends Pick<RosterOptions, "further"> {
  /** Whether the level column is read. A tournament has no use for it, so what it holds is no fault there. */
  readonly levels: boolean;
}

/** More rows left out than this are counted, and not listed. */
const MAX_LISTED = 20;

export async function openRoster(
  read: Platform["read"],
  file: string | Uint8Array,
  options: RosterOptions,
): Promise<Survey> {
  const { surveyRoster } = await import("../roster/read.ts");
  const source = file === "-" ? "standard input" : typeof file === "string" ? quote(file) : undefined;
  const bytes = typeof file === "string" ? await read(file, MAX_ROSTER_BYTES) : file;
  const survey = await surveyRoster(bytes, { ...options, source });
  if (survey.error) throw survey.error;
  return survey;
}

/** What was taken, in one line, so that a wrong guess shows before the paper does. */
export function summaryOf({ people, columns: { name, level }, sheet, encoding }: Roster): string {
  const ends = [...new Set([people[0], people[people.length - 1]])].map((person) => quote(person.name));
  const sources = [
    `names from ${name.length > 1 ? "columns" : "column"} ${name.join(" and ")}`,
    level && `levels from column ${level}`,
    sheet && `on the worksheet ${quote(sheet)}`,
    encoding && !encoding.startsWith("utf") && `read as ${encoding} (--encoding changes that)`,
  ];
  const count = people.length === 1 ? "1 person" : `${people.length} people`;
  return `${count}, ${ends.join(" to ")}: ${sources.filter(Boolean).join(", ")}.`;
}

/** The people on the roster, if one is given. What was taken is a notice, and each row left out a warning. */
export async function peopleOf(
  context: PrintContext,
  choice: RosterChoice & { count?: number },
  { levels, further }: Wanted,
): Promise<Person[] | undefined> {
  const { roster } = choice;
  if (roster === undefined) {
    refuseStrayOptions(choice, further);
    return undefined;
  }
  if (choice.count !== undefined) {
    throw new DotboxError(
      "--count and --roster both say how many people there are.",
      `leave out --count${levels ? "; --spares adds unnamed sheets" : ""}.`,
      { option: "count", key: "roster.problems.count-too" },
    );
  }
  const options: RosterOptions = { ...choice, further, levelUse: levels ? "needed" : "ignored" };
  return forOption("roster", async () => {
    if (typeof roster !== "string" && !(roster instanceof Uint8Array))
      return (await import("../roster/people.ts")).givenPeople(roster, options);
    const survey = await openRoster(context.platform.read, roster, options);
    report(context, survey);
    return survey.people;
  });
}

/** Without a roster, an option that says how to read one is a slip. */
function refuseStrayOptions(choice: RosterChoice, further: Wanted["further"] = {}): void {
  const reading = ["nameColumn", "levelColumn", "levels", "sheetName", "encoding"] as const;
  const [stray] = [
    ...reading.filter((key) => choice[key] !== undefined),
    ...Object.entries(further).flatMap(([key, { column }]) => (column ? `${key}Column` : [])),
  ];
  if (!stray) return;
  throw new DotboxError(`--${kebab(stray)} needs a roster.`, "add --roster FILE, or leave it out.", {
    option: stray,
    key: "roster.problems.needs-roster",
  });
}

function report(context: PrintContext, survey: Survey): void {
  const { people, skipped, columns, warning } = survey;
  const [first, last] = [people[0].name, people[people.length - 1].name];
  context.notify(`Roster: ${summaryOf(survey)}`, {
    option: "roster",
    key: "roster.problems.taken",
    values: { count: people.length, first, last, columns: columns.name.join(", ") },
  });
  if (warning) context.warn(warning.message, warning);
  for (const { row, reason, problem } of skipped.slice(0, MAX_LISTED))
    context.warn(`row ${row} of the roster is left out: ${reason}.`, problem);
  const count = skipped.length - MAX_LISTED;
  if (count > 0) {
    context.warn(`${count} more rows are left out; dotbox roster lists them all.`, {
      option: "roster",
      key: "roster.problems.more-left-out",
      values: { count },
    });
  }
}
