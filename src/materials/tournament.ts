import { boxCount } from "../game/grid.ts";
import { combine } from "../options/output.ts";
import { roundCount } from "../records/event/round-robin.ts";
import { combinedTournament } from "./combine.ts";
import { withRemedy } from "./components/remedy.ts";
import { defineMaterial } from "./material.ts";
import { byeIn, drawOf, entrantsOf, forLists } from "./tournament/draw.ts";
import { matchSheets } from "./tournament/match-sheets.ts";
import { checkRounds, DEFAULT_ROUNDS, playersOf, tournamentOptions } from "./tournament/options.ts";
import { pairings } from "./tournament/pairings.ts";
import { standings } from "./tournament/score-table.ts";

export default defineMaterial({
  options: { ...tournamentOptions, combine },
  form: { main: ["roster", "count", "rounds", "dots", "paper"], start: { count: "8" }, fileShown: 1 },
  examples: {
    "--roster club.csv": "five rounds, with names",
    "--count 8 --rounds 7": "everyone meets everyone",
    "--roster class.xlsx --dots 4x4 --games 4": "quick games",
  },

  async make(options, context) {
    const names = (await playersOf(context, options)).map(({ name }) => name);
    const { rounds = Math.min(DEFAULT_ROUNDS, roundCount(names.length)) } = options;
    checkRounds(rounds, names.length);

    const draw = drawOf(entrantsOf(context, names), rounds, options.seed);
    const documents = withRemedy(context, (on) => {
      const lists = forLists(on, names.length, rounds > DEFAULT_ROUNDS);
      return [
        pairings(lists, draw),
        matchSheets(on, draw, options.dots, options.games),
        standings(lists, draw, options.games * boxCount(options.dots)),
      ];
    });
    const outputs = ["pairings.pdf", "match-sheets.pdf", "standings.pdf"].map((name, index) => ({
      name,
      document: documents[index],
    }));
    const details = () => ({
      rounds: draw.rounds.map((round) => ({
        tables: draw.tablesIn(round).map(({ table, players }) => ({
          table,
          players: players.map(({ name }) => name),
          numbers: players.map(({ number }) => number),
        })),
        bye: byeIn(draw, round)?.name ?? null,
      })),
    });
    if (options.combine)
      return { outputs: [combinedTournament(context, documents, rounds, draw.tableCount)], details };
    return { folder: "tournament", outputs, details };
  },
});
