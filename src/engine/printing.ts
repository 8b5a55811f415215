// For --up and --combine: readies documents for the printer, and says how to print them.

import type { PrintContext } from "../materials/components/context.ts";
import { onPaper } from "../materials/components/page.ts";
import { fewerGrids, instead } from "../materials/components/remedy.ts";
import type { Material, Output, Product } from "../materials/material.ts";
import { phrase, problem } from "../problem/problem.ts";
import { flipEdge } from "../typeset/frame/paper.ts";
import type { Tiling } from "../typeset/frame/tiling.ts";
import { NoRoom } from "../typeset/layout/blocks.ts";
import { cuttingOf, impose, sheetOf } from "./impose.ts";
import { countPages } from "./pages.ts";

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
      context.notify(problem("output.problems.cut", {}, { option: "up" }));
    }
    return { ...product, outputs };
  } catch (error) {
    if (up === 1 || !(error instanceof NoRoom)) throw error;
    // A material's remedy names paper for one page, which would be cut up in its turn.
    throw instead(error, fewerGrids(error) ?? phrase("common.problems.larger-pieces", {}));
  }
}

/** Web pages, and slides with their own size of page, are left alone. */
async function onSheets(output: Output, context: PrintContext, cutting: Tiling): Promise<Output> {
  if (!("document" in output) || output.paper) return output;
  const { document, twoSided } = output;
  const [count, sides] = [await countPages(document), twoSided ? 2 : 1];
  const up = cutting.columns * cutting.rows;
  const sheets = Math.ceil(count / sides / up);
  const way = twoSided ? flipEdge(sheetOf(cutting)) : "one-side";
  const option = up > 1 ? "up" : "combine";
  context.notify(problem(`output.problems.print-${way}`, { name: document.name, count: sheets }, { option }));
  return up > 1 ? { ...output, document: impose(document, count, sides, cutting) } : output;
}
