import { formatGrid, parseGrid } from "../game/notation.ts";
import { combine } from "../options/output.ts";
import { sessionOptions, tables } from "../options/session.ts";
import { board } from "./board.ts";
import { hostCard } from "./card.ts";
import { combinedKit } from "./combine.ts";
import type { Names } from "./components/player-rows.ts";
import { withRemedy } from "./components/remedy.ts";
import { type Batch, scoreSheets } from "./components/score-sheets.ts";
import { describeSession, type SessionPart } from "./content/session.ts";
import { defineMaterial } from "./material.ts";
import { handout } from "./rules.ts";

export default defineMaterial({
  options: { ...sessionOptions, tables, combine },
  form: { isTask: true, main: ["title", "tables", "dots", "parts", "paper", "combine"] },
  examples: {
    "": "one table, 15 minutes, A4",
    "--tables 12 --minutes 25 --paper letter": "an evening for twelve tables",
    "--tables 12 --combine": "all of the paper in one PDF, table by table",
    '--title "Games Night" --host Sam -o friday': "your own heading and folder",
  },

  make(options, context, uncut = context) {
    const { players, tables } = options;
    const session = describeSession(context.words, options, { gridsPrinted: true });
    const names = new Array<undefined>(players).fill(undefined);
    const [card, sessionSheet, scoreSheet, rules] = withRemedy(context, (on) => [
      hostCard(on, session, tables),
      scoreSheets(on, batchesFor(session.parts, names), { name: on.words.plain("sheet.session"), tables }),
      scoreSheets(on, [{ grid: parseGrid("6x6"), names }], { name: on.words.plain("sheet.name"), tables }),
      handout(on),
    ]);
    if (options.combine)
      return { outputs: [combinedKit(context, [card, sessionSheet, scoreSheet], rules, tables)] };
    const outputs = [
      { name: "host-card.pdf", document: card, twoSided: true },
      { name: "session-sheet.pdf", document: sessionSheet, twoSided: !!tables },
      { name: "score-sheet.pdf", document: scoreSheet, twoSided: !!tables },
      { name: "rules.pdf", document: rules, twoSided: true },
      // The page carries a card with no table number, for a whole sheet.
      board(uncut, options, session, tables || uncut !== context ? hostCard(uncut, session) : card),
    ];
    return { folder: "kit", outputs };
  },
});

/** A game for each part, under its number on the card. Parts on the same grid share pages. */
function batchesFor(parts: readonly SessionPart[], names: Names): Batch[] {
  const games = parts.map(({ grid, title }, index) => ({ size: formatGrid(grid), title, place: index + 1 }));
  return [...new Set(games.map(({ size }) => size))].map((size) => ({
    grid: parseGrid(size),
    names,
    named: games.filter((game) => game.size === size),
  }));
}
