import { describe } from "../options/read.ts";
import { type Refusal, refusal } from "../problem/refusal.ts";

/** Plain JavaScript may pass anything. A list, a Map or a promise would be read as having no options. */
export function checkObject(value: unknown, taker: string): Record<string, unknown> {
  if (Object.prototype.toString.call(value) === "[object Object]") return value as Record<string, unknown>;
  throw wrongArgument(taker, "a plain object of options", value);
}

export const wrongArgument = (taker: string, wanted: string, value: unknown): Refusal =>
  refusal("library.problems.wrong-argument", { taker, wanted, value: describe(value) });
