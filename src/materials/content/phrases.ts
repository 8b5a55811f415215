import { boxCount, type Grid } from "../../game/grid.ts";
import type { Values, Wording } from "../../wording/wording.ts";

/** The placeholders for a grid: {dots} as "6 × 6 dots", {boxes} as "25 boxes", and {count} as 25. */
export const gridValues = (words: Wording, grid: Grid): Values & { dots: string; boxes: string } => ({
  dots: words.plain("common.dots", { columns: grid.columns, rows: grid.rows }),
  boxes: words.plain("common.boxes", { count: boxCount(grid) }),
  count: boxCount(grid),
});

/** A size said both ways, since people mix up dots and boxes. */
export const gridPhrase = (words: Wording, grid: Grid): string =>
  words.plain("common.grid", gridValues(words, grid));

/** The placeholders for a kit's sheets, so that each is called what its own heading says. */
export const sheetNames = (words: Wording): Values => ({
  card: words.plain("card.name"),
  session: words.plain("sheet.session"),
  score: words.plain("sheet.name"),
  rules: words.plain("rules.name"),
  run: words.plain("kit.run-sheet.name"),
});
