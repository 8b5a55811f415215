// An event as text, and back.
import { DotboxError } from "../../problem/error.ts";
import { quote } from "../../problem/problem.ts";
import { replay, type Tournament } from "./event.ts";
import { type Log, logSchema, VERSION } from "./log.ts";

export const EVENT_FILE = "event.json";
export const MAX_EVENT_BYTES = 50 * 2 ** 20;

/** One change a line, so that a person can follow it. */
export function formatEvent({ changes, ...start }: Log): string {
  const fields = Object.entries(start).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  const lines = changes.map((change) => `    ${JSON.stringify(change)}`);
  return `{\n${fields.join("")}  "changes": [\n${lines.join(",\n")}\n  ]\n}\n`;
}

/** Every change is held to the same rules as when it was made. `name` is the file's. */
export function parseEvent(text: string, name: string): Tournament {
  const damaged = (fault: string): DotboxError =>
    new DotboxError(
      `${quote(name)} is damaged, or is not an event: ${fault}`,
      "it is left as it is. Mend it, or put a copy back; docs/events.md gives its format.",
      { key: "event.problems.damaged", values: { name } },
    );
  const data = parseJson(text);
  if (data === undefined) throw damaged("it is not JSON.");
  if (Number.isInteger(data?.version) && Number(data?.version) > VERSION) {
    throw new DotboxError(
      `${quote(name)} is from a newer dotbox: its version is ${data?.version}, and this one reads ${VERSION}.`,
      "it is left as it is. Update dotbox.",
      { key: "event.problems.newer", values: { name } },
    );
  }
  const read = logSchema.safeParse(data);
  if (!read.success) throw damaged(`see ${read.error.issues[0].path.join(".") || "its keys"}.`);
  try {
    return replay(read.data);
  } catch (error) {
    throw error instanceof DotboxError ? damaged(error.message) : error;
  }
}

function parseJson(text: string): { version?: unknown } | null | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
