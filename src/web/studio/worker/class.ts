// The steps of a class that need the engine. Each is given the text of its file, and the page makes the change.
import { dealLate, next } from "../../../materials/class/deal.ts";
import { marksIn, openMarks } from "../../../materials/class/marks-file.ts";
import { settingOptions, settingsOf } from "../../../materials/class/options.ts";
import { sharedOptions } from "../../../materials/material.ts";
import { printOptionsIn } from "../../../materials/print-options.ts";
import { checkOptions } from "../../../options/read.ts";
import type { Problem } from "../../../problem/problem.ts";
import type { Marks } from "../../../records/class/changes.ts";
import { type Change, CLASS_FILE, type Start } from "../../../records/class/format.ts";
import { parseClass } from "../../../records/class/rules.ts";
import { readerOf } from "../../platform.ts";
import type { Settings } from "../state/settings.ts";
import type { Source } from "./list.ts";

/** The changes that deal the next week, or this week's sheets for those who joined late. */
export async function deal(text: string, what: "week" | "late"): Promise<Change[]> {
  const record = parseClass(text, CLASS_FILE);
  return (what === "week" ? next : dealLate)(record).changes.slice(record.changes.length);
}

/** A workbook of another week is refused. */
export async function readMarks(
  text: string,
  week: number,
  { name, bytes }: Source,
): Promise<{ marks: Marks; warnings: readonly Problem[] }> {
  const file = await openMarks(readerOf(new Map([[name, bytes]])), name);
  return marksIn(parseClass(text, CLASS_FILE).state, file, week);
}

/** From all of a form's settings to those that the class keeps. */
export async function checkClassSettings(
  text: string,
  given: Settings,
): Promise<Pick<Start, "settings" | "print">> {
  const options = checkOptions({ ...settingOptions, ...sharedOptions }, given);
  return {
    settings: settingsOf(options, parseClass(text, CLASS_FILE).state.pupils.length),
    print: printOptionsIn(given),
  };
}
