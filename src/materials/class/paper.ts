// A class's paper as a material, so that the command, the library and the studio make the same bytes from one record.
import type { Book } from "../../records/class/book.ts";
import type { PrintContext } from "../components/context.ts";
import { withRemedy } from "../components/remedy.ts";
import { defineMaterial, type Material, type Output } from "../material.ts";
import { markbook } from "./markbook.ts";
import { markbookWorkbook } from "./markbook-workbook.ts";
import { needsIn } from "./needs.ts";
import { paperOptions } from "./options.ts";
import { type Piece, reportEdition } from "./pieces.ts";
import { reports } from "./reports.ts";
import { type PaperOptions, weekOutputs } from "./week.ts";

export const paperOf = (book: Book, pieces: readonly Piece[]): Material =>
  defineMaterial({
    options: paperOptions,
    examples: {},
    async make(options, context) {
      const outputs: Output[] = [];
      for (const piece of pieces) outputs.push(...(await outputsOf(context, book, piece, options)));
      return { folder: "class", outputs };
    },
  });

async function outputsOf(
  context: PrintContext,
  book: Book,
  piece: Piece,
  options: PaperOptions,
): Promise<Output[]> {
  if (typeof piece === "object") return weekOutputs(context, book, piece, options);
  const edition = reportEdition(book);
  if (piece === "markbook") {
    const [document] = withRemedy(context, (on) => [markbook(on, book)]);
    return [
      { name: "markbook.pdf", document, edition },
      { name: "markbook.xlsx", bytes: () => markbookWorkbook(context.words, book), edition },
    ];
  }
  const needsOf = await needsIn(context, options.templates);
  const [document] = withRemedy(context, (on) => [reports(on, book, needsOf)]);
  return [{ name: "reports.pdf", document, edition }];
}
