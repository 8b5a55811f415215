import { refusal } from "../problem/refusal.ts";
import type { PrintContext } from "./components/context.ts";
import type { Names } from "./components/player-rows.ts";
import { withRemedy } from "./components/remedy.ts";
import { scoreSheets } from "./components/score-sheets.ts";
import { printableName } from "./components/unprintable.ts";
import { defineMaterial, type Product } from "./material.ts";
import { arithmeticBoards, type Dealt } from "./sheet/arithmetic.ts";
import { checkTogether, hasFacts, MAX_PLAYERS, type SheetOptions, sheetOptions } from "./sheet/options.ts";
import { startedBoard, triangleBoard } from "./sheet/other-boards.ts";

export default defineMaterial({
  options: sheetOptions,
  form: {
    main: ["dots", "shape", "start", "perPage", "pages", "paper"],
    others: {
      arithmetic: {
        isTask: true,
        main: ["boxes", "timesTables", "upTo", "facts", "score", "dots", "pages", "answers", "seed", "paper"],
        hidden: ["shape"],
        start: { boxes: "times", score: "boxes", dots: "5x5", answers: "true" },
      },
    },
  },
  examples: {
    "": "four grids of 6 × 6 dots",
    "--dots 4x4 --pages 10": "ten pages of quick games",
    '--names "Ana,Ben,Cy" --dots 8x8': "three named players",
    "--shape triangles --dots 5x5": "a hexagon of triangles",
    "--boxes times,divisions --times-tables 6,7 --score boxes --answers":
      "this week's tables, and their answers",
  },

  async make(options, context): Promise<Product<Partial<Dealt>>> {
    checkTogether(options);
    const { dots: grid, perPage, pages, shape } = options;
    const start = options.start === "empty" ? undefined : options.start;
    const names = seatsOf(context, options);
    if (hasFacts(options))
      return arithmeticBoards(context, { ...options, seats: names, drawnAtStart: start });

    const board =
      shape === "triangles"
        ? triangleBoard(context, grid, start)
        : start && startedBoard(context, grid, start);
    const [sheets] = withRemedy(context, (on) => [
      scoreSheets(on, [{ grid, names, perPage, pages, ...board }]),
    ]);
    return { outputs: [{ name: "score-sheet.pdf", document: sheets }] };
  },
});

/** One for each player, with their name if it is given and can be printed. */
function seatsOf(context: PrintContext, { players, names = [] }: SheetOptions): Names {
  const named = names.findLastIndex(Boolean) + 1;
  if (named > (players ?? MAX_PLAYERS)) {
    const values = { names: named, players: players ?? MAX_PLAYERS };
    throw refusal("sheet.problems.too-many-names", values, { option: "names" });
  }
  return Array.from(
    { length: players ?? Math.max(2, named) },
    (_, seat) => names[seat] && printableName(context, names[seat]),
  );
}
