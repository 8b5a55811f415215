// For --up and --combine: readies documents for the printer, and says how to print them.

import type { PrintContext } from "../materials/components/context.ts";
import { onPaper } from "../materials/components/page.ts";
import type { Material, Output, Product } from "../materials/material.ts";
import type { Tiling } from "../typeset/frame/tiling.ts";
import type { Size } from "../typeset/frame/units.ts";
import { NoRoom } from "../typeset/layout/blocks.ts";
import { cuttingOf, impose, sheetOf } from "./impose.ts";
import { countPages } from "./pages.ts";

const WAYS = {
  "one-side": "on one side",
  "long-edge": "on both sides, flipping on the long edge",
  "short-edge": "on both sides, flipping on the short edge",
};

/** The material lays its pages out on one of the `up` pieces of a sheet, as it would on any small paper. */
export async function makeForPrinter(
  material: Material,
  options: Record<string, unknown>,
  uncut: PrintContext,
  up: number,
): Promise<Product> {
  const cutting = cuttingOf(uncut.paper, up);
  const context = onPaper(uncut, cutting.cell);
  try {
    const product = await material.make(options, context, uncut);
    const outputs: Output[] = [];
    for (const output of product.outputs) outputs.push(await onSheets(output, context, cutting));
    if (outputs.some((output, index) => output !== product.outputs[index])) {
      const advice = "Cut along the marks, and put each pile under the one before: left to right, then down.";
      context.notify(advice, { option: "up", key: "output.problems.cut" });
    }
    return { ...product, outputs };
  } catch (error) {
    throw up > 1 && error instanceof NoRoom ? onPieces(error, up) : error;
  }
}

/** Web pages, and slides with their own size of page, are left alone. */
async function onSheets(output: Output, context: PrintContext, cutting: Tiling): Promise<Output> {
  if ("text" in output || output.paper) return output;
  const { document, twoSided } = output;
  const [count, sides] = [await countPages(document), twoSided ? 2 : 1];
  const up = cutting.columns * cutting.rows;
  const sheets = Math.ceil(count / sides / up);
  const way = twoSided ? edgeOf(sheetOf(cutting)) : "one-side";
  context.notify(
    `${document.name}: print at actual size, ${WAYS[way]}. It takes ${sheets} sheet${sheets === 1 ? "" : "s"}.`,
    {
      option: up > 1 ? "up" : "combine",
      key: `output.problems.print-${way}`,
      values: { name: document.name, count: sheets },
    },
  );
  return up > 1 ? { ...output, document: impose(document, count, sides, cutting) } : output;
}

/** The edge at the left, about which a sheet turns like a page of a book. */
const edgeOf = ({ width, height }: Size): keyof typeof WAYS => (width > height ? "short-edge" : "long-edge");

/** A material's remedy names paper for one page, which would be cut up in its turn. */
function onPieces({ message, values }: NoRoom, up: number): NoRoom {
  if (values?.perPage) {
    const problem = { option: "perPage", key: "sheet.problems.too-tight", values } as const;
    return new NoRoom(message, `try --per-page ${values.perPage}.`, problem);
  }
  return new NoRoom(message, `use ${up === 4 ? "--up 2 or " : ""}larger --paper, or leave out --up.`, {
    option: "up",
    key: "output.problems.small-pieces",
  });
}
