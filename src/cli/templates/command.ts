import type { Command } from "commander";
import { isUsedBy, TEMPLATES_OF, type TemplateUser } from "../../materials/template-use.ts";
import { parseLanguage } from "../../options/language.ts";
import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import { suggestion } from "../../problem/suggest.ts";
import { addWritingFlags, type WritingFlags } from "../flags.ts";
import { addExamples } from "../help.ts";
import { copyOut } from "./copy-out.ts";
import { showStatus } from "./status.ts";

interface Flags extends WritingFlags {
  readonly out: string;
  readonly lang?: string;
  readonly for?: string;
  readonly status?: boolean;
  readonly templates?: string;
  readonly strict?: boolean;
}

const USERS = [...Object.keys(TEMPLATES_OF), "studio"];

export function define(command: Command): void {
  addExamples(command, {
    "": "every language, in the folder templates",
    "--lang nl --for card -o wording": "the host card's English, to put into Dutch",
    "--status --templates wording": "what is left to translate",
  })
    .option("-o, --out <DIR>", "the folder to write, and then to give to --templates", "templates")
    .option("--lang <CODE>", "one language; a new one starts as a copy of the nearest")
    .option("--for <COMMAND>", "only the messages that this prints; several with commas")
    .option("--status", "write nothing; list missing, untranslated and outdated messages")
    .option("--templates <DIR>", "the folder that --status reads (default: that of --out)")
    .option("--strict", "with --status, exit 1 if it lists any");
  addWritingFlags(command).action((flags: Flags) => {
    const language = flags.lang === undefined ? undefined : parseLanguage(flags.lang);
    const users = flags.for?.split(",").map(parseUser);
    const isWanted = users && ((key: string): boolean => users.some((user) => isUsedBy(user, key)));
    if (flags.status) return showStatus(flags.templates ?? flags.out, { language, isWanted }, flags);
    if (flags.templates !== undefined) throw refusal("command.problems.templates-without-status", {});
    return copyOut(flags.out, { language, isWanted }, flags);
  });
}

function parseUser(typed: string): TemplateUser {
  const name = typed.trim().toLowerCase();
  if (USERS.includes(name)) return name as TemplateUser;
  const values = { name: quote(typed), suggestion: suggestion(name, USERS) };
  throw refusal("config.problems.no-material", values, { option: "for" });
}
