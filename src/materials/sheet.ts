import { PLAYER_MARKS } from "../game/notation.ts";
import { parseSeed } from "../options/label.ts";
import { parseNames } from "../options/names.ts";
import {
  choice,
  integer,
  list,
  listFlag,
  numberFlag,
  optional,
  text,
  textFlag,
  toggle,
  withDefault,
} from "../options/option.ts";
import { dots } from "../options/session.ts";
import { refusal } from "../problem/refusal.ts";
import { MAX_PAGES } from "../typeset/frame/frame.ts";
import { MAX_PER_PAGE } from "./components/game-page.ts";
import { withRemedy } from "./components/remedy.ts";
import { scoreSheets } from "./components/score-sheets.ts";
import { printableName } from "./components/unprintable.ts";
import { defineMaterial, type Product } from "./material.ts";
import { arithmeticBoards, DEFAULT_UP_TO, type Dealt } from "./sheet/arithmetic.ts";
import { KINDS } from "./sheet/facts.ts";

const MAX_PLAYERS = PLAYER_MARKS.length;
const MAX_UP_TO = 100;

export default defineMaterial({
  options: {
    dots: dots("6x6"),
    players: optional(
      integer(2, MAX_PLAYERS),
      numberFlag(`players at each grid, 2 to ${MAX_PLAYERS} (default: 2, or one for each name)`),
    ),
    names: optional(
      list(parseNames),
      listFlag("the players' names, with commas between", { namesOf: "others" }),
    ),
    perPage: optional(
      integer(1, MAX_PER_PAGE),
      numberFlag("grids on a page (default: as many as fit comfortably)"),
    ),
    pages: withDefault(1, integer(1, MAX_PAGES), numberFlag("how many pages")),
    boxes: choice(["empty", ...KINDS], "what each box holds, and is worth (default: empty)"),
    upTo: optional(
      integer(2, MAX_UP_TO),
      numberFlag(`the highest number, answer to a sum, or times table (default: ${DEFAULT_UP_TO})`, {
        needs: { boxes: true },
      }),
    ),
    seed: optional(
      text(parseSeed),
      textFlag("TEXT", "the same seed fills the boxes alike (default: a new one)", {
        isPicked: true,
        needs: { boxes: true },
      }),
    ),
    answers: toggle("also write the answers to the boxes", { needs: { boxes: true } }),
  },
  form: { main: ["dots", "perPage", "pages", "boxes", "upTo", "answers", "paper"] },
  examples: {
    "": "four grids of 6 × 6 dots",
    "--dots 4x4 --pages 10": "ten pages of quick games",
    '--names "Ana,Ben,Cy" --dots 8x8': "three named players",
    "--boxes times --up-to 12 --answers": "times tables to play on, and their answers",
  },

  make(options, context): Product<Partial<Dealt>> {
    const { dots: grid, players, names = [], perPage, pages, boxes = "empty", upTo, answers } = options;
    const named = names.findLastIndex(Boolean) + 1;
    if (named > (players ?? MAX_PLAYERS)) {
      throw refusal(
        "sheet.problems.too-many-names",
        { names: named, players: players ?? MAX_PLAYERS },
        { option: "names" },
      );
    }
    const seats = Array.from(
      { length: players ?? Math.max(2, named) },
      (_, seat) => names[seat] && printableName(context, names[seat]),
    );
    if (boxes !== "empty") return arithmeticBoards(context, { ...options, kind: boxes, grid, names: seats });
    if (answers || upTo) {
      throw refusal(
        "sheet.problems.empty-boxes",
        { flag: answers ? "--answers" : "--up-to", kinds: KINDS.join(", ") },
        { option: "boxes" },
      );
    }
    const [sheets] = withRemedy(context, (on) => [scoreSheets(on, [{ grid, names: seats, perPage, pages }])]);
    return { outputs: [{ name: "score-sheet.pdf", document: sheets }] };
  },
});
