// A form's settings: text, as flags and configs give it, so that nothing typed is lost for being wrong.
import { SWITCH_WORDS } from "../../../options/read.ts";
import type { Field, Printable } from "../catalogue.ts";

export type Setting = string | readonly string[];

/** By option, as the library spells it. */
export type Settings = Readonly<Record<string, Setting>>;

export const isOn = (setting: Setting): boolean => SWITCH_WORDS.get(String(setting).toLowerCase()) === true;

export const without = (settings: Settings, options: readonly string[]): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([option]) => !options.includes(option)));

export const fieldsOf = ({ main, more }: Printable): Field[] => [...main, ...more];

export const fieldFor = (printable: Printable, option: string): Field | undefined =>
  fieldsOf(printable).find((field) => field.option === option);

export const isFile = ({ kind }: Field): boolean => kind === "path" || kind === "paths";

/** An address gets shared, so it holds no names. It cannot hold a file. */
export const isAddressed = (field: Field): boolean => !isFile(field) && field.namesOf === undefined;

/** Whether it is remembered once the tab is closed. Other people's names are not. */
export const isLasting = (field: Field): boolean => field.namesOf !== "others";

/** The settings of some of a material's fields. Those for which it has no field never pass. */
export const pick = (printable: Printable, settings: Settings, passes: (field: Field) => boolean): Settings =>
  Object.fromEntries(
    Object.entries(settings).filter(([option]) => {
      const field = fieldFor(printable, option);
      return field && passes(field);
    }),
  );

/** The paths that the settings give for logos, fonts and the like. */
export const pathsIn = (printable: Printable, settings: Readonly<Record<string, unknown>>): string[] =>
  fieldsOf(printable)
    .filter(isFile)
    .flatMap(({ option }) => [settings[option] || []].flat().map(String));

/** Filled in, and not at its default. */
const isSet = (field: Field | undefined, settings: Settings): boolean =>
  field !== undefined && settings[field.option]?.length > 0 && settings[field.option] !== field.default;

/** False if the other settings leave the field with nothing to do. */
export const isInUse = (
  printable: Printable,
  settings: Settings,
  { needs = {}, needsOneOf }: Field,
): boolean =>
  (needsOneOf?.some((option) => isSet(fieldFor(printable, option), settings)) ?? true) &&
  Object.entries(needs).every(([option, need]) =>
    typeof need === "string"
      ? need === settings[option]
      : need === isSet(fieldFor(printable, option), settings),
  );

/** The settings that make a difference, in the order of the form. */
export const significant = (printable: Printable, settings: Settings): Settings =>
  Object.fromEntries(
    fieldsOf(printable)
      .filter((field) => isSet(field, settings) && isInUse(printable, settings, field))
      .map(({ option }) => [option, settings[option]]),
  );
