// From one output of a config to its job, with each fault traced to the key that caused it.

import { accessSync, constants } from "node:fs";
import { kebab } from "../../basics/letter-case.ts";
import { wordingFor } from "../../engine/context.ts";
import { type Job, startJob } from "../../engine/job.ts";
import { rehearse } from "../../engine/strict.ts";
import { FaultList, type Faults, formatPlace, type Place } from "../../input/faults.ts";
import type { Entry, Value } from "../../input/yaml.ts";
import { besideConfig } from "../../node/paths.ts";
import { whyUnreadable } from "../../node/read.ts";
import { flagOf, readOptions } from "../../options/option.ts";
import { pageOptions } from "../../options/page.ts";
import type { Platform } from "../../platform.ts";
import { DotboxError, type Problem, type Remark, suggest } from "../../problem/error.ts";
import { quote } from "../../problem/problem.ts";
import type { OutputSpec } from "../config.ts";

/** The output's job, or nothing if it has faults. A strict one has been rehearsed. */
export async function startOutput(
  output: OutputSpec,
  faults: Faults,
  platform: Platform,
  strict = false,
): Promise<Job | undefined> {
  const given = usableSettings(output, faults);
  const read = readOptions(output.material.options, given);
  for (const fault of "faults" in read ? read.faults : [])
    faults.add(placeOf(fault, output), fault.message, fault.hint);
  try {
    if ("options" in read && Object.keys(given).length === output.settings.size) {
      const options = { ...read.options, ...(strict && { strict }) };
      const job = await startJob(output.material, options, platform, output.out);
      if (job.strict) await rehearse(job);
      return job;
    }
    await checkWording(platform, given);
  } catch (error) {
    trace(error, output, faults);
  }
  return undefined;
}

const located = ({ place }: OutputSpec, { message }: Remark): string =>
  `${formatPlace(place)}: ${inConfigTerms(message)}`;

export const noticesOf = (output: OutputSpec, job: Job): string[] =>
  job.notices().flatMap((notice) => (notice.key ? located(output, notice) : []));

export const warningsOf = (output: OutputSpec, job: Job): string[] =>
  job.warnings().map((warning) => located(output, warning));

/** The wording does not hang on the other options, so its faults need not wait for another run. */
async function checkWording(platform: Platform, { lang, templates }: Record<string, unknown>): Promise<void> {
  const read = readOptions({ lang: pageOptions.lang, templates: pageOptions.templates }, { lang, templates });
  if ("options" in read) await wordingFor(platform, read.options);
}

const placeOf = ({ option = "" }: Problem, { settings, place }: OutputSpec): Place =>
  settings.get(option) ?? place;

/** A message about flags, as one about keys. What it quotes is the user's own text, and stays as it is. */
export const inConfigTerms = (message: string): string =>
  message.replace(/"(?:[^"\\]|\\.)*"|(?<=^| )--(?!force)([a-z][a-z-]*)/g, (quoted, key) =>
    key ? `\`${key}\`` : quoted,
  );

/** The settings as plain values, less those that name no option or no readable input. */
function usableSettings({ material, settings }: OutputSpec, faults: Faults): Record<string, unknown> {
  const given: Record<string, unknown> = {};
  for (const [key, entry] of settings) {
    if (!Object.hasOwn(material.options, key)) {
      const keys = [...Object.keys(material.options).map(kebab), "out"];
      faults.add(entry, "this material has no such option.", suggest(entry.key, keys));
    } else if (!flagOf(material.options[key]).kind.startsWith("path")) given[key] = plain(entry.value);
    else if (areReadable(entry, faults)) given[key] = pathsIn(entry);
  }
  return given;
}

function areReadable(entry: Entry, faults: Faults): boolean {
  const paths = [pathsIn(entry)].flat().filter((path) => typeof path === "string");
  // Not `every`, which would stop at the first fault.
  return !paths.map((path) => isReadable(path, entry, faults)).includes(false);
}

function isReadable(path: string, place: Place, faults: Faults): boolean {
  if (path === "-") {
    faults.add(place, "a build does not read standard input.", "give the path of a file.");
    return false;
  }
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch (error) {
    faults.add(
      place,
      `${quote(path)} ${whyUnreadable(error)}.`,
      "check the path: it is relative to the config file.",
    );
    return false;
  }
}

/** No option takes a mapping, so one is passed on as it is, to be refused. */
const plain = (value: Value): unknown =>
  Array.isArray(value)
    ? value.map((item) => (Array.isArray(item.value) ? [] : (item.value ?? "")))
    : value || undefined;

function pathsIn({ file, value }: Entry): unknown {
  const resolve = (path: unknown): unknown =>
    typeof path === "string" && path !== "-" && path !== "" ? besideConfig(file, path) : path;
  const typed = plain(value);
  return Array.isArray(typed) ? typed.map(resolve) : resolve(typed);
}

/** Puts an error of the engine's at the key that caused it. */
export function trace(error: unknown, output: OutputSpec, faults: Faults): void {
  if (error instanceof FaultList) faults.include(error);
  else if (error instanceof DotboxError)
    faults.add(placeOf(error, output), inConfigTerms(error.message), inConfigTerms(error.hint));
  else throw error;
}
