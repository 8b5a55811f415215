import { parseGrid } from "../game/notation.ts";
import { parseLabel, parseSeed } from "../options/label.ts";
import { optional, text, textFlag, withDefault } from "../options/option.ts";
import { refusal } from "../problem/refusal.ts";
import { dealSheet } from "../puzzles/deal.ts";
import { type Puzzle, puzzleToJson } from "../puzzles/puzzle.ts";
import { document, enlarged } from "./components/page.ts";
import { withRemedy } from "./components/remedy.ts";
import { defineMaterial } from "./material.ts";
import { posterPage } from "./poster/page.ts";

/** In characters: two lines of type that can be read in passing. */
const MAX_DETAILS = 120;

export default defineMaterial({
  options: {
    place: optional(text(parseLabel), textFlag("TEXT", "where it is held")),
    details: optional(
      text((typed) => parseLabel(typed, Infinity)),
      textFlag("TEXT", 'a line such as "Free. Ages 6 and up."'),
    ),
    seed: withDefault("1", text(parseSeed), textFlag("TEXT", "another seed gives another puzzle")),
  },
  form: { main: ["title", "date", "place", "details", "link", "logo", "paper"] },
  examples: {
    '--title "Games Night" --date "Friday, 6 pm" --place "The library"': "what, when and where",
    '--details "Free. Ages 6 and up."': "with a line of your own",
    "--link https://example.org --logo logo.png --paper a2": "with a QR code and a logo",
  },
  notes: "For a grid to play on a wall: dotbox sheet --per-page 1 --paper a0 --dots 12x16",
  make({ place, details = "", seed }, context) {
    const { length } = [...details];
    if (length > MAX_DETAILS)
      throw refusal("poster.problems.long-details", { length, max: MAX_DETAILS }, { option: "details" });
    const puzzle = teaser(seed);
    const [poster] = withRemedy(context, (on) => [
      document(on, on.words.plain("poster.name"), () => [
        posterPage(enlarged(on), puzzle, { place, details }),
      ]),
    ]);
    return {
      outputs: [{ name: "poster.pdf", document: poster }],
      details: () => ({ seed, puzzle: puzzleToJson(puzzle) }),
    };
  },
});

/** A passer-by can count a run of boxes with no pencil. Three are dealt, since a short run is dull. */
function teaser(seed: string): Puzzle {
  const dots = parseGrid("6x5");
  const { puzzles } = dealSheet({ seed: ["poster", seed], level: 2, types: ["box-run"], puzzles: 3, dots });
  const length = ({ groups = [] }: Puzzle): number => groups.flat().length;
  return puzzles.reduce((best, puzzle) => (length(puzzle) > length(best) ? puzzle : best));
}
