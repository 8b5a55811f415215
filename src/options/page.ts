import * as z from "zod/mini";
import { parseColour } from "../typeset/frame/colour.ts";
import { parsePaper } from "../typeset/frame/paper.ts";
import { parseLabel } from "./label.ts";
import { parseLanguage } from "./language.ts";
import { parseLink } from "./link.ts";
import { optional, path, pathOr, text, textFlag, toggle, withDefault } from "./option.ts";

const pathOrBytes = pathOr((value): value is Uint8Array => value instanceof Uint8Array);

/** Every material takes these. */
export const pageOptions = {
  title: optional(text(parseLabel), textFlag("TEXT", "the name of the event or class")),
  host: optional(text(parseLabel), textFlag("TEXT", "who is running it", { namesOf: "user" })),
  date: optional(text(parseLabel), textFlag("TEXT", "the date, printed as typed")),
  logo: optional(pathOrBytes, {
    kind: "path",
    value: "FILE",
    help: "a PNG, JPEG or SVG for the top of the page",
    form: { accept: ".png,.jpg,.jpeg,.svg" },
  }),
  link: optional(text(parseLink), textFlag("URL", "a web address, printed with its QR code")),
  accent: optional(text(parseColour), textFlag("COLOUR", 'for headings and rules, such as "#004488"')),
  paper: withDefault(
    "a4",
    text(parsePaper),
    textFlag("P", "a0 to a6, b4, b5, letter, legal, tabloid, or a size such as 148x210mm or 5x8in"),
  ),
  landscape: toggle("turn the paper sideways"),
  largePrint: toggle("reflow the text at 18 pt"),
  colour: toggle("use colour as well as black"),
  lang: withDefault(
    "en",
    text(parseLanguage),
    textFlag("CODE", "en, en-US, fr, de, es, or one from --templates"),
  ),
  templates: optional(path, {
    kind: "path",
    value: "DIR",
    help: "a folder of your own wording",
    form: { accept: "folder" },
  }),
  font: optional(z.union([pathOrBytes, z.array(pathOrBytes)]), {
    kind: "paths",
    value: "FILE",
    help: "a font for letters that dotbox lacks; repeat it for more",
    form: { accept: ".ttf,.otf,.ttc" },
  }),
};
