// The settings of a new event. It is a material, so that it has flags, a form and a preview as the others do.

import { seeded } from "../../basics/random.ts";
import { formatGrid } from "../../game/notation.ts";
import { parseName } from "../../options/names.ts";
import { choice, integer, numberFlag, type Options, optional, text, textFlag } from "../../options/option.ts";
import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import { start } from "../../records/event/changes.ts";
import {
  DEFAULT_TEAM_SIZE,
  type Entry,
  MAX_PLAYERS,
  MAX_ROUNDS,
  SYSTEMS,
} from "../../records/event/format.ts";
import { defaultRounds } from "../../records/event/schedule.ts";
import { seatingWarnings } from "../../records/event/warnings.ts";
import { firstSpellings, toldApart } from "../../records/names.ts";
import type { PrintContext } from "../components/context.ts";
import { defineMaterial } from "../material.ts";
import { checkRounds, playersOf, tournamentOptions } from "../tournament/options.ts";
import { outputsOf } from "./paper.ts";
import { openingPieces } from "./pieces.ts";

const column = (help: string) => optional(text(String), textFlag("COLUMN", help, { isTerminalOnly: true }));

const setupOptions = {
  ...tournamentOptions,
  rounds: optional(
    integer(1, MAX_ROUNDS),
    numberFlag("how many rounds (default: enough to leave one perfect score at most)"),
  ),
  system: choice(SYSTEMS, "like scores meet, everyone meets everyone, or winners go on (default: swiss)"),
  sectionColumn: column("the heading, letter or number of the sections, which are paired and ranked apart"),
  teamColumn: column("the heading, letter or number of the teams, whose players are kept apart"),
  teamSize: optional(
    integer(1, MAX_PLAYERS),
    numberFlag(`how many of a team's best players count (default: ${DEFAULT_TEAM_SIZE})`, {
      needs: { roster: true },
    }),
  ),
};

type Setup = Options<typeof setupOptions>;

export default defineMaterial({
  options: setupOptions,
  form: {
    isTask: true,
    main: ["roster", "count", "title", "system", "rounds", "dots", "paper"],
    start: { count: "8" },
    listColumns: ["section", "team"],
  },
  examples: {
    '--roster club.csv --title "Games Night"': "Swiss, with names",
    "--roster schools.csv --section-column Age --team-column School": "age groups and schools",
    "--count 12 --system knockout": "winners go on",
  },

  async make(options, context, uncut) {
    const { system = "swiss", games, dots, teamSize, seed } = options;
    const entries = await entriesOf(context, options);
    if (teamSize && !entries.some(({ team }) => team))
      throw refusal("event.problems.team-size-alone", {}, { option: "teamSize" });
    const rounds = roundsFor(options, Math.max(...sectionsOf(entries).map(({ length }) => length)));
    const drawn = seed === undefined ? entries : seeded(seed).shuffle(entries);
    const players = drawn.map((entry) => (entry.section || entry.team ? entry : entry.name));
    const event = start({ system, rounds, games, dots: formatGrid(dots), teamSize, print: {}, players });
    for (const warning of seatingWarnings(event.state)) context.warn(warning);
    const outputs = outputsOf(context, event, openingPieces(event.state), { uncut });
    return { folder: "event", outputs, details: () => ({ event }) };
  },
});

/** A program's list of people gives each a `section` and a `team` in place of the columns. */
async function entriesOf(context: PrintContext, options: Setup): Promise<Entry[]> {
  const further = { section: { column: options.sectionColumn }, team: { column: options.teamColumn } };
  const people = await playersOf(context, options, further);
  if (people.length > MAX_PLAYERS)
    throw refusal("event.problems.too-many", { max: MAX_PLAYERS }, { option: "roster" });
  const names = toldApart(people.map(({ name }) => name));
  const [sectionFrom, teamFrom] = [groupReader(), groupReader()];
  const entries = people.map(({ cells }, index) => ({
    name: names[index],
    section: sectionFrom(cells?.section),
    team: teamFrom(cells?.team),
  }));
  const blank = entries.find(({ section }) => !section);
  if (blank && (options.sectionColumn || entries.some(({ section }) => section)))
    throw refusal("event.problems.blank-section", { name: quote(blank.name) }, { option: "roster" });
  return entries;
}

function groupReader(): (cell?: string) => string | undefined {
  const spell = firstSpellings();
  return (cell = "") => spell(parseName(cell)) || undefined;
}

function sectionsOf(entries: readonly Entry[]): Entry[][] {
  return [...new Set(entries.map(({ section }) => section))].map((name = "") => {
    const members = entries.filter(({ section = "" }) => section === name);
    if (members.length > 1) return members;
    const values = { section: quote(name), name: quote(members[0].name) };
    throw refusal("event.problems.lone-section", values, { option: "roster" });
  });
}

/** `players` is how many the largest section has. */
function roundsFor({ system = "swiss", rounds: asked }: Setup, players: number): number {
  if (asked && system === "knockout")
    throw refusal("event.problems.knockout-rounds", {}, { option: "rounds" });
  const rounds = asked ?? defaultRounds(system, players);
  checkRounds(rounds, players);
  if (rounds <= MAX_ROUNDS) return rounds;
  throw refusal("event.problems.too-long", { players, rounds, max: MAX_ROUNDS }, { option: "system" });
}
