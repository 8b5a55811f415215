import { MAX_KEPT, memo } from "../../basics/memo.ts";
import { type Frame, reuse } from "../../typeset/frame/frame.ts";
import type { PrintContext } from "./context.ts";

/** All of a context that a cached frame may depend on. */
export type Style = Pick<PrintContext, "theme" | "words">;

type LayOut<Args extends unknown[]> = (style: Style, ...args: Args) => Frame;

/**
 * A piece that many pages share: it is laid out once for each theme, language and set of arguments, and a file
 * holds it once. Call this at the top of a module, where `layOut` can see nothing else that varies.
 */
export function cachedFrame<Args extends (string | number | boolean | readonly (string | number)[])[]>(
  layOut: LayOut<Args>,
): LayOut<Args> {
  const caches = new WeakMap<Style["theme"], (words: Style["words"]) => Map<string, Frame>>();
  return (style, ...args) => {
    const byWording = caches.get(style.theme) ?? memo((_: Style["words"]) => new Map<string, Frame>());
    caches.set(style.theme, byWording);
    const [kept, key] = [byWording(style.words), args.join("\0")];
    const frame = kept.get(key) ?? reuse(layOut(style, ...args));
    // None is ever dropped, or a file's bytes would depend on whether its pages had been laid out before.
    if (kept.size < MAX_KEPT) kept.set(key, frame);
    return frame;
  };
}
