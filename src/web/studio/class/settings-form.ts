// A class's settings, as the fields of the form that began it.
import type { Book } from "../../../records/class/book.ts";
import type { Field, Printable } from "../catalogue.ts";
import { LIST_FILE } from "../state/lists.ts";
import { fieldsOf, isInUse, type Setting, type Settings, significant, without } from "../state/settings.ts";

interface SettingsForm {
  readonly fields: readonly Field[];
  /** What the fields show: the edits, over what the class has. */
  readonly shown: Settings;
  /** What the class is to have in place of all its settings. */
  readonly options: Settings;
}

/** These say how to read the first list, which is done. */
const FOR_STARTING = ["roster", "levels"];

const asSetting = (value: unknown): Setting => (Array.isArray(value) ? value.map(String) : String(value));

export function settingsForm(printable: Printable, { settings, print }: Book, edits: Settings): SettingsForm {
  const stored = Object.entries({ ...settings, ...print }).map(([option, value]) => [
    option,
    asSetting(value),
  ]);
  // A class always has a list, so the settings that need one are in use.
  const shown: Settings = { ...Object.fromEntries(stored), ...edits, roster: LIST_FILE };
  const fields = fieldsOf(printable).filter(
    (field) => !FOR_STARTING.includes(field.option) && isInUse(printable, shown, field),
  );
  return { fields, shown, options: without(significant(printable, shown), FOR_STARTING) };
}
