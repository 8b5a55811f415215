// From one output of a config to its job, with each fault traced to the key that caused it.

import { accessSync, constants } from "node:fs";
import { kebab } from "../../basics/letter-case.ts";
import { wordingFor } from "../../engine/context.ts";
import { type Job, run } from "../../engine/run.ts";
import { WarningsRefused } from "../../engine/strict.ts";
import type { Entry, Value } from "../../input/yaml.ts";
import { besideConfig } from "../../node/paths.ts";
import { whyUnreadable } from "../../node/read.ts";
import { flagOf } from "../../options/option.ts";
import { pageOptions } from "../../options/page.ts";
import { readOptions } from "../../options/read.ts";
import type { Platform } from "../../platform.ts";
import type { ProblemList } from "../../problem/list.ts";
import { type Place, type Problem, plainPlace, quote } from "../../problem/problem.ts";
import { Refusal } from "../../problem/refusal.ts";
import { suggestion } from "../../problem/suggest.ts";
import type { OutputSpec } from "../output.ts";

/** The output's job, or nothing if it has faults. Under --strict, a warning stops it by `WarningsRefused`. */
export async function startOutput(
  output: OutputSpec,
  faults: ProblemList,
  platform: Platform,
  strict = false,
): Promise<Job | undefined> {
  const given = usableSettings(output, faults);
  const read = readOptions(output.material.options, given);
  if ("problems" in read) faults.add(traced(read.problems, output));
  try {
    if ("options" in read && Object.keys(given).length === output.settings.size) {
      const options = strict && "strict" in output.material.options ? { ...given, strict } : given;
      return await run(output.material, options, platform, { fileName: output.out });
    }
    await checkWording(platform, given);
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof WarningsRefused) throw error;
    faults.add(traced(error.problems, output));
  }
  return undefined;
}

/** The engine's problems, each at the key that caused it. A template's fault has its own file and line. */
export const traced = (problems: readonly Problem[], { settings, place }: OutputSpec): Problem[] =>
  problems.map((each) =>
    each.place && each.option === "templates"
      ? each
      : { ...each, config: plainPlace(settings.get(each.option ?? "") ?? place) },
  );

/** Warnings and notices name their output, since several may share the key that caused one. */
export const ofOutput = (problems: readonly Problem[], { place }: OutputSpec): Problem[] =>
  problems.map((each) => ({ ...each, config: plainPlace(place) }));

/** An output with faulty options is not run, but its language and templates can still be checked. */
async function checkWording(platform: Platform, { lang, templates }: Record<string, unknown>): Promise<void> {
  const read = readOptions({ lang: pageOptions.lang, templates: pageOptions.templates }, { lang, templates });
  if ("options" in read) await wordingFor(platform, read.options);
}

/** The settings as plain values, less those that name no option or no readable input. */
function usableSettings({ material, settings }: OutputSpec, faults: ProblemList): Record<string, unknown> {
  const given: Record<string, unknown> = {};
  for (const [key, entry] of settings) {
    if (!Object.hasOwn(material.options, key)) {
      const keys = [...Object.keys(material.options).map(kebab), "out"];
      faults.at(entry, "build.problems.no-such-option", { suggestion: suggestion(entry.key, keys) });
    } else if (!flagOf(material.options[key]).kind.startsWith("path")) given[key] = plain(entry.value);
    else if (areReadable(entry, faults)) given[key] = pathsIn(entry);
  }
  return given;
}

function areReadable(entry: Entry, faults: ProblemList): boolean {
  const paths = [pathsIn(entry)].flat().filter((path) => typeof path === "string");
  // Not `every`, which would stop at the first fault.
  return !paths.map((path) => isReadable(path, entry, faults)).includes(false);
}

function isReadable(path: string, place: Place, faults: ProblemList): boolean {
  if (path === "-") {
    faults.at(place, "build.problems.standard-input", {});
    return false;
  }
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch (error) {
    faults.at(place, "build.problems.unreadable", { path: quote(path), why: whyUnreadable(error) });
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
