import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { FaultList } from "../input/faults.ts";
import { MATERIALS } from "../materials/registry.ts";
import { DotboxError, suggest } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";
import { addExamples } from "./help.ts";
import { clearProgress, printErr, printOut } from "./terminal.ts";

/** The commands that make no material. Each module's `define` gives a command its flags and its action. */
const TOOLS = {
  event: {
    summary: "run a tournament to its winner, round by round",
    load: () => import("./event/commands.ts"),
  },
  build: { summary: "every output in a config file, with a manifest", load: () => import("./build.ts") },
  init: { summary: "a config file to start from", load: () => import("./init.ts") },
  templates: {
    summary: "copy out the wording, to change or translate it",
    load: () => import("./templates.ts"),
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
    throw new DotboxError(`there is no command ${quote(topic)}.`, suggest(topic, Object.keys(COMMANDS)));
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
  const known = error instanceof DotboxError ? error : explain(error);
  for (const { message, hint } of known instanceof FaultList ? known.faults : [known])
    printErr(`error: ${message}\nhint: ${hint}`);
  return known.exitCode;
}

function explain(error: unknown): DotboxError {
  if (!(error instanceof CommanderError)) {
    if (process.env.DOTBOX_DEBUG) throw error;
    return new DotboxError(
      `dotbox failed: ${error}`,
      "this is a bug. DOTBOX_DEBUG=1 shows where; please report it.",
      1,
    );
  }
  const [, message, guess] = /^(?:error: )?(.*?)\.?(?:\n\(Did you mean (.*)\))?$/s.exec(error.message) ?? [];
  return new DotboxError(`${message}.`, guess ? `did you mean ${guess}` : "add --help to see what there is.");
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
