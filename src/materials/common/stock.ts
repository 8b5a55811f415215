import { type Frame, reuse } from "../../drawing/frame.ts";
import type { Theme } from "../../drawing/theme.ts";
import { memo } from "../../memo.ts";
import type { Press } from "./material.ts";

const shelves = new WeakMap<Theme, (key: string, make: () => Frame) => Frame>();

/** A piece that many pages share: it is laid out once, and a file holds it once. `key` must say all that varies. */
export function stock({ theme }: Press, key: string, make: () => Frame): Frame {
  const shelf = shelves.get(theme) ?? memo((_: string, first: () => Frame) => reuse(first()));
  shelves.set(theme, shelf);
  return shelf(key, make);
}
