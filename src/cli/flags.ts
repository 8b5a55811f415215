// The flags that several commands share.
import { type Command, Option } from "commander";
import { kebab } from "../basics/letter-case.ts";
import { flagOf, isRepeatable, type Shape } from "../options/option.ts";
import { ALIASES } from "../options/read.ts";
import { refusal } from "../problem/refusal.ts";

/** Gives a command a flag for each option. */
export function addFlags(command: Command, shape: Shape): Command {
  for (const [key, schema] of Object.entries(shape)) {
    const flag = flagOf(schema);
    const alias = Object.keys(ALIASES).find((name) => ALIASES[name] === key);
    const names = `${alias ? `--${alias}, ` : ""}--${kebab(key)}`;
    const option = new Option(flag.value ? `${names} <${flag.value}>` : names, flag.help);
    if (isRepeatable(flag)) option.argParser((value, earlier: string[] = []) => [...earlier, value]);
    command.addOption(option);
  }
  return command;
}

export interface WritingFlags {
  readonly json?: boolean;
  readonly quiet?: boolean;
  readonly force?: boolean;
  readonly open?: boolean;
}

export const addWritingFlags = (command: Command): Command =>
  command
    .option("--json", "print the result as one JSON object")
    .option("-q, --quiet", "print only warnings and errors")
    .option("--force", "replace any file in the way, even an edited one or an earlier key")
    .hook("preAction", () => {
      const { out, json } = command.opts();
      if (out === "") throw refusal("command.problems.empty-out", {});
      if (out === "-" && json) {
        throw refusal("command.problems.out-and-json", {});
      }
    });

export const addOpenFlag = (command: Command): Command =>
  command.option("--open", "then open the first file");

export const addFontsFlag = (command: Command): Command =>
  command.option("--no-system-fonts", "never use a font from this computer");
