import { kebab } from "../../../basics/letter-case.ts";
import { quoteForShell } from "../../../basics/shell.ts";
import type { Printable } from "../catalogue.ts";
import { fieldFor, isOn, type Settings } from "./settings.ts";

/** The command that makes the same files, given the settings that are significant. One with no field is a switch. */
export function formatCommand(printable: Printable, settings: Settings): string {
  const flags = Object.entries(settings).flatMap(([option, setting]) => {
    const flag = `--${kebab(option)}`;
    const kind = fieldFor(printable, option)?.kind ?? "switch";
    if (kind === "switch") return isOn(setting) ? flag : [];
    const values = kind === "list" ? [String(setting)] : [setting].flat();
    // After a space, a value such as "--json" could be taken for a flag.
    return values.map((value) => `${flag}${value.startsWith("-") ? "=" : " "}${quoteForShell(value)}`);
  });
  return ["dotbox", printable.material, ...flags].join(" ");
}
