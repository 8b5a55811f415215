import type * as z from "zod/mini";
import { describe } from "../options/read.ts";
import { type Refusal, refusal } from "../problem/refusal.ts";

/** Plain JavaScript may pass anything. A list, a Map or a promise would be read as having no options. */
export function checkObject(value: unknown, taker: string): Record<string, unknown> {
  if (Object.prototype.toString.call(value) === "[object Object]") return value as Record<string, unknown>;
  throw wrongArgument(taker, "a plain object of options", value);
}

/** `wanted` says in words what the schema takes. */
export function checkValue<T>(schema: z.ZodMiniType<T>, value: unknown, taker: string, wanted: string): T {
  const { data, error } = schema.safeParse(value);
  if (error) throw wrongArgument(taker, wanted, value);
  return data;
}

export const wrongArgument = (taker: string, wanted: string, value: unknown): Refusal =>
  refusal("library.problems.wrong-argument", { taker, wanted, value: describe(value) });
