// A worksheet run as plain frames, and ways to look at them.
import { createContext } from "../../src/engine/context.ts";
import worksheet from "../../src/materials/worksheet.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { checkOptions } from "../../src/options/read.ts";
import { fonts, inkOn } from "./pages.ts";

export async function make(given, roster = "") {
  const platform = nodePlatform({ read: async () => Buffer.from(roster) });
  const options = checkOptions(worksheet.options, {
    seed: "oak",
    ...(roster && { roster: "c.csv" }),
    ...given,
  });
  const context = await createContext(platform, options, fonts, { warn() {}, notify() {} });
  const product = await worksheet.make(options, context);
  const pagesOf = (ending) => () => [
    ...product.outputs.find(({ name }) => name.endsWith(ending)).document.pages(),
  ];
  const [sheets, key, hints, slides] = [".pdf", "-key.pdf", "-hints.pdf", "-slides.pdf"].map(pagesOf);
  const dealt = () => [...product.details().sheets].map(({ puzzles }) => puzzles);
  return { context, product, sheets, key, hints, slides, dealt };
}

export const textsOn = (frame) => inkOn(frame).filter(({ kind }) => kind === "text");
export const textOn = (frame) => textsOn(frame).reduce((all, { text }) => `${all} ${text}`, "");
const squeezed = (text) => text.replace(/\s/g, "");
export const says = (frame, text) => squeezed(textOn(frame)).includes(squeezed(text));

export const framesIn = (frame, role) =>
  frame.role === role
    ? [frame]
    : frame.marks.flatMap((mark) => (mark.frame ? framesIn(mark.frame, role) : []));
