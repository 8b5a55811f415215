// --only: some of a class's sheets, again.

import { closest } from "fastest-levenshtein";
import { kebab } from "../../basics/letter-case.ts";
import { quoteForShell } from "../../basics/shell.ts";
import { formatGrid } from "../../game/notation.ts";
import { flagOf, isRepeatable } from "../../options/option.ts";
import { readOptions } from "../../options/read.ts";
import { DotboxError } from "../../problem/error.ts";
import { quote } from "../../problem/problem.ts";
import type { Paper } from "../../typeset/frame/paper.ts";
import { sharedOptions } from "../material.ts";
import { type WorksheetOptions, worksheetOptions } from "./options.ts";
import type { ListedPupil as Pupil } from "./pupils.ts";

/** Everyone, or those that `only` asks for, in the order of their sheets. */
export function pupilsWanted(everyone: readonly Pupil[], { only, seed }: WorksheetOptions): readonly Pupil[] {
  if (!only?.length) return everyone;
  if (seed === undefined) {
    throw new DotboxError(
      "--only needs the seed of the first run.",
      "add --seed, with the seed at the foot of any sheet or of the key.",
      { option: "only", key: "marking.problems.needs-seed" },
    );
  }
  const wanted = new Set(only.flatMap((name) => pupilsNamed(everyone, name)));
  return everyone.filter((pupil) => wanted.has(pupil));
}

/** Everyone of a name, in any letter case if nobody has it exactly; or the sheet of a number. */
function pupilsNamed(pupils: readonly Pupil[], wanted: string): Pupil[] {
  const exact = pupils.filter(({ name, number }) => name === wanted || String(number) === wanted);
  const found =
    exact.length > 0 ? exact : pupils.filter(({ name }) => name?.toLowerCase() === wanted.toLowerCase());
  if (found.length > 0) return found;

  const problem = { option: "only", key: "marking.problems.no-sheet", values: { name: wanted } } as const;
  if (/^\d+$/.test(wanted)) {
    throw new DotboxError(
      `--only: there is no sheet ${wanted}.`,
      `the sheets run from 1 to ${pupils.length}; repeat the flags of the first run.`,
      problem,
    );
  }
  const names = pupils.flatMap(({ name }) => name ?? []);
  const near =
    names.find((name) => name.toLowerCase().includes(wanted.toLowerCase())) ?? closest(wanted, names);
  throw new DotboxError(
    `--only: no sheet is for ${quote(wanted)}.`,
    near
      ? `did you mean ${quote(near)}? dotbox roster lists the names.`
      : "add the --roster or --count of the first run.",
    problem,
  );
}

/** For a reprint that was written over files of the same name. Only the caller knows where those are. */
export function replacedWarning(options: WorksheetOptions): string {
  // One sheet may have slides, where a class of different ones may not.
  const command = commandFor({ ...options, only: undefined, slides: options.slides && options.same });
  return (
    "this reprint replaced files that may have held the whole class's sheets and key. " +
    `To restore them, run this, with the same --out if you gave one: ${command}`
  );
}

function commandFor(options: Readonly<Record<string, unknown>>): string {
  const shape = { ...worksheetOptions, ...sharedOptions };
  const read = readOptions(shape, {});
  const defaults: Record<string, unknown> = "options" in read ? read.options : {};
  const flags = Object.entries(shape).flatMap(([key, schema]) => {
    const value = options[key];
    if (value === undefined || value === defaults[key]) return [];
    if (value === true) return `--${kebab(key)}`;
    const values = isRepeatable(flagOf(schema)) ? [value].flat() : [value];
    return values.map((each) => `--${kebab(key)} ${quoteForShell((AS_TYPED[key] ?? String)(each as never))}`);
  });
  return ["dotbox worksheet", ...flags].join(" ");
}

/** The options whose values do not print as they are typed. */
const AS_TYPED: Readonly<Record<string, (value: never) => string>> = {
  dots: formatGrid,
  paper: ({ name }: Paper) => name.replaceAll(" ", "").replace("×", "x"),
  levels: (levels: object) =>
    Object.entries(levels)
      .map((pair) => pair.join("="))
      .join(),
};
