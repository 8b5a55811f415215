// All that dotbox says goes through here. Results go to standard output, and the rest to standard error.
import { fstatSync, writeFileSync } from "node:fs";
import { isLazy } from "../basics/lazy.ts";
import { failure } from "../problem/refusal.ts";

/** Control characters are spelt out, so that a name or a path cannot steer the terminal. */
const inert = (text: string): string =>
  text.replace(
    /(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** Settles once the bytes are taken, so a slow reader holds the writer back. */
export async function toStandardOutput(data: Uint8Array | string): Promise<void> {
  // Node's stream takes a short write to a file for a whole one.
  if (fstatSync(1).isFile()) return writeFileSync(1, data);
  return new Promise((done, fail) =>
    tamed(process.stdout).write(data, (error) => (error ? fail(error) : done())),
  );
}

/** A message that cannot be shown changes nothing that was done, so it does not change the exit code. */
const toStandardError = (text: string): unknown => tamed(process.stderr).write(text);

/** Node crashes on a stream's fault unless something listens for it. */
const tamed = (stream: NodeJS.WriteStream): NodeJS.WriteStream =>
  stream.listenerCount("error") > 0 ? stream : stream.on("error", () => {});

/** A reader that stops early, as `head` does, has all that it wanted. */
const send = (text: string): Promise<void> =>
  toStandardOutput(inert(text)).catch(({ code }) => {
    if (code === "EPIPE" || code === "ERR_STREAM_DESTROYED") return;
    throw failure("command.problems.no-standard-output", { code });
  });

export async function printOut(lines: readonly string[]): Promise<void> {
  if (lines.length > 0) await send(`${lines.join("\n")}\n`);
}

/** One object on one line. A list that is made as it is read is sent an item at a time, as it may be huge. */
export async function printJson(object: object): Promise<void> {
  let text = "{";
  for (const [index, [key, value]] of Object.entries(object).entries()) {
    text += `${index > 0 ? "," : ""}${JSON.stringify(key)}:`;
    if (!isLazy(value)) {
      text += JSON.stringify(value);
      continue;
    }
    let separator = "";
    text += "[";
    for (const item of value) {
      await send(text + separator + JSON.stringify(item));
      [text, separator] = ["", ","];
    }
    text += "]";
  }
  await send(`${text}}\n`);
}

export function printErr(line: string): void {
  clearProgress();
  toStandardError(`${inert(line)}\n`);
}

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

const BAR_WIDTH = 24;
const QUIET_SECONDS = 0.5;
let shownPercent: number | undefined;

/** A bar for a run that is taking a while, on a terminal only. */
export function showProgress(done: number, total: number): void {
  const percent = Math.floor((100 * done) / total);
  if (percent === shownPercent || process.uptime() < QUIET_SECONDS || !process.stderr.isTTY) return;
  shownPercent = percent;
  const bar = "#".repeat((BAR_WIDTH * done) / total).padEnd(BAR_WIDTH, "-");
  toStandardError(`\r[${bar}] ${percent}%`);
}

export function clearProgress(): void {
  if (shownPercent !== undefined) toStandardError("\r\x1b[K");
  shownPercent = undefined;
}
