// Times whole processes.
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";

export type CommandLine = readonly [program: string, ...args: string[]];

// Extra certificates add a fixed cost to every start of Node, which would flatter each ratio.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export const isInstalled = ([program, ...args]: CommandLine): boolean =>
  spawnSync(program, args).status === 0;

/** `out` is the folder that it writes in, which is emptied first. `extra` is what it says on a spare descriptor. */
function run([program, ...args]: CommandLine, out: string): { ms: number; extra: string } {
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out);
  const start = performance.now();
  const { status, stderr, output } = spawnSync(program, args, {
    env,
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${stderr}`);
  return { ms: performance.now() - start, extra: String(output[3]) };
}

/** Median milliseconds. The commands take turns, so that a busy moment on the machine slows them all alike. */
export function medians(commands: readonly CommandLine[], rounds: number, out: string): number[] {
  const times = Array.from({ length: rounds }, () => commands.map((command) => run(command, out).ms));
  return commands.map((_, index) => median(times.map((round) => round[index])));
}

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

/** One run of a Node command, with its peak memory in megabytes. */
export function timeAndMemory([node, ...args]: CommandLine, out: string): { ms: number; peak: number } {
  const { ms, extra } = run([node, "--require", "./bench/peak.cjs", ...args], out);
  return { ms, peak: (Number(extra) * 1024) / 1e6 };
}
