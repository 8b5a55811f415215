import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { MATERIALS } from "../materials/registry.ts";
import { phrase, quote } from "../problem/problem.ts";
import { failure, Refusal, refusal } from "../problem/refusal.ts";
import { suggestion } from "../problem/suggest.ts";
import { errorText } from "../problem/terminal.ts";
import { addExamples } from "./help.ts";
import { clearProgress, printErr, printOut } from "./terminal.ts";

/** The commands that make no material. Each module's `define` gives a command its flags and its action. */
const TOOLS = {
  event: {
    summary: "run a tournament to its winner, round by round",
    load: () => import("./event/commands.ts"),
  },
  class: {
    summary: "a term of weekly puzzles, with marks and reports",
    load: () => import("./class/commands.ts"),
  },
  build: { summary: "every output in a config file, with a manifest", load: () => import("./build.ts") },
  init: { summary: "a config file to start from", load: () => import("./init.ts") },
  templates: {
    summary: "copy out the wording, to change or translate it",
    load: () => import("./templates/command.ts"),
  },
  roster: { summary: "show the people that a list holds", load: () => import("./roster.ts") },
  solve: { summary: "the exact value of every move in a position", load: () => import("./solve.ts") },
};

const COMMANDS = { ...MATERIALS, ...TOOLS };

/** Runs one command line, and sets the exit code. */
export async function main(args: readonly string[]): Promise<void> {
  stopCleanly();
  try {
    await run(args.length > 0 ? args : ["--help"]);
  } catch (error) {
    process.exitCode = report(error);
  }
}

/** Commander would not notice that its help cannot be written, so the text is printed as any result is. */
async function run(args: readonly string[]): Promise<void> {
  let help = "";
  const program = await programFor(args, (text) => {
    help += text;
  });
  try {
    await program.parseAsync(args, { from: "user" });
  } finally {
    if (help) await printOut([help.trimEnd()]);
  }
}

/** Only the command that is named is loaded, so that help and small jobs start quickly. */
async function programFor(args: readonly string[], writeOut: (text: string) => void): Promise<Command> {
  const program = new Command("dotbox")
    .description("Prints everything a group needs for the pencil game Dots and Boxes.")
    .version(version, "-V, --version", "show the version")
    .helpOption("-h, --help", "show this help")
    .helpCommand("help [command]", "show a command's flags and examples")
    .enablePositionalOptions()
    .configureOutput({ writeOut, writeErr: (text) => printErr(text.trimEnd()), outputError: () => {} })
    .exitOverride();
  const [first, topic = "help"] = args;
  if (first === "help" && topic !== "help" && !Object.hasOwn(COMMANDS, topic)) {
    throw refusal("command.problems.no-command", {
      name: quote(topic),
      suggestion: suggestion(topic, Object.keys(COMMANDS)),
    });
  }
  const named = args.find((arg) => Object.hasOwn(COMMANDS, arg));
  for (const [name, { summary, load }] of Object.entries(COMMANDS)) {
    // The others are there to be listed or suggested.
    if (first === named && name !== named) continue;
    const command = program.command(name).description(summary);
    if (name !== named) continue;
    const module = await load();
    if ("define" in module) module.define(command);
    else (await import("./print.ts")).define(command, module.default);
  }
  return addExamples(program, {
    'kit --title "Games Night" --tables 6': "a session, ready to print",
    "sheet --paper letter --pages 10": "score sheets",
    "worksheet --roster class.csv": "named puzzles, and the key",
  });
}

function report(error: unknown): number {
  if (error instanceof CommanderError && error.code.match(/help|version/)) return error.exitCode && 2;
  const known = error instanceof Refusal ? error : explain(error);
  for (const { message, hint } of known.problems.map(errorText)) printErr(`error: ${message}\nhint: ${hint}`);
  return known.exitCode;
}

function explain(error: unknown): Refusal {
  if (!(error instanceof CommanderError)) {
    if (process.env.DOTBOX_DEBUG) throw error;
    return failure("command.problems.bug", { error: String(error) });
  }
  const [, detail, nearest] =
    /^(?:error: )?(.*?)\.?(?:\n\(Did you mean (.*)\?\))?$/s.exec(error.message) ?? [];
  const remedy = nearest
    ? phrase("output.problems.did-you-mean", { nearest })
    : phrase("command.problems.see-help", {});
  return refusal("command.problems.usage", { detail, remedy });
}

/** Leaving by `exit` runs the listeners that remove temporary files. */
function stopCleanly(): void {
  for (const [signal, number] of Object.entries({ SIGHUP: 1, SIGINT: 2, SIGTERM: 15 })) {
    process.once(signal, () => {
      clearProgress();
      process.exit(128 + number);
    });
  }
}
