import * as z from "zod/mini";
import { choice, integer, numberFlag, toggle, withDefault } from "./option.ts";

export const FORMATS = ["pdf", "svg", "png"] as const;

export type Format = (typeof FORMATS)[number];

/** How pages become files. Every material takes these, and none needs to know of them. */
export const outputOptions = {
  up: withDefault(
    1,
    z.literal([1, 2, 4]),
    numberFlag("pages on each side of the paper, 2 or 4, to cut and stack"),
  ),
  format: choice(FORMATS, "a picture is one file for each page (default: by the extension of --out, or pdf)"),
  dpi: withDefault(
    150,
    integer(10, 2400),
    numberFlag("a PNG's pixels to the inch", { needs: { format: "png" } }),
  ),
  strict: toggle("if there is any warning, write nothing and exit 1", { isTerminalOnly: true }),
};

/** For a material of several documents. */
export const combine = toggle("one PDF in place of the folder, in the order that it is handed out");
