// The settings of a new event. It is a material, so that it has flags, a form and a preview as the others do.

import { seeded } from "../../basics/random.ts";
import { formatGrid } from "../../game/notation.ts";
import { choice, integer, numberFlag, optional } from "../../options/option.ts";
import { DotboxError } from "../../problem/error.ts";
import { start } from "../../records/event/changes.ts";
import { type Log, MAX_PLAYERS, MAX_ROUNDS, SYSTEMS } from "../../records/event/log.ts";
import { toldApart } from "../../records/event/names.ts";
import { defaultRounds } from "../../records/event/pairing.ts";
import { refusals } from "../../records/event/refusals.ts";
import { defineMaterial, sharedOptions } from "../material.ts";
import { checkRounds, playersOf, tournamentOptions } from "../tournament/options.ts";
import { outputsOf } from "./paper.ts";

const setupOptions = {
  ...tournamentOptions,
  rounds: optional(
    integer(1, MAX_ROUNDS),
    numberFlag("how many rounds (default: enough to leave one perfect score at most)"),
  ),
  system: choice(SYSTEMS, "like scores meet, or everyone meets everyone (default: swiss)"),
};

/** Those that say how its paper is printed. They are kept with the event. */
export const printOptionsIn = (given: Readonly<Record<string, unknown>>): Log["print"] =>
  Object.fromEntries(
    Object.entries(given).filter(([key]) => Object.hasOwn(sharedOptions, key)),
  ) as Log["print"];

export default defineMaterial({
  options: setupOptions,
  form: {
    isTask: true,
    main: ["roster", "count", "title", "system", "rounds", "dots", "paper"],
    start: { count: "8" },
  },
  examples: {
    '--roster club.csv --title "Games Night"': "Swiss, with names",
    "--count 6 --system round-robin": "everyone meets everyone",
  },

  async make(options, context, uncut) {
    const names = toldApart(await playersOf(context, options));
    if (names.length > MAX_PLAYERS) throw refusals.tooMany();
    const { system = "swiss", rounds = defaultRounds(system, names.length), games, dots, seed } = options;
    checkRounds(rounds, names.length);
    if (rounds > MAX_ROUNDS) {
      throw new DotboxError(
        `a round robin of ${names.length} players takes ${rounds} rounds, and ${MAX_ROUNDS} is the most.`,
        "use --system swiss, or set --rounds.",
        { option: "system", key: "event.problems.too-long", values: { rounds } },
      );
    }
    const players = seed === undefined ? names : seeded(seed).shuffle(names);
    const event = start({ system, rounds, games, dots: formatGrid(dots), print: {}, players });
    const outputs = outputsOf(context, event, [1, "table-signs"], uncut);
    return { folder: "event", outputs, details: () => ({ log: event.log }) };
  },
});
