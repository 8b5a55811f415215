// How long `event next` takes, and how often an event finds a single winner.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Random, seeded } from "../src/basics/random.ts";
import { enter, next, start } from "../src/records/event/changes.ts";
import { type EventRecord, formatEvent } from "../src/records/event/event.ts";
import { type Change, MAX_PLAYERS, MAX_ROUNDS } from "../src/records/event/format.ts";
import { defaultRounds } from "../src/records/event/schedule.ts";
import { sharedFirstPlaces } from "../src/records/event/standings.ts";
import { tablesOf } from "../src/records/event/views.ts";

const EVENTS = 500;
const RUNS = 3;

/** Each box is the toss of a coin, which leans to the stronger player by at most `lean`. */
function playRound(event: EventRecord, lean: number, random: Random): EventRecord {
  const { boxes, players } = event.state;
  const strength = (name: string): number => (lean * Number(name)) / players.size;
  const results = tablesOf(event.state).map(({ table, players: [a, b] }) => {
    const chance = 1000 * (0.5 + strength(a) - strength(b));
    return { table, boxes: Array.from({ length: boxes }).filter(() => random.below(1000) < chance).length };
  });
  return enter(event, results);
}

/** As if each result had been entered alone, as at a desk, which makes the longest history. */
const oneByOne = (event: EventRecord): EventRecord => ({
  ...event,
  changes: event.changes.flatMap((change): Change[] =>
    change.type === "result" ? change.results.map((result) => ({ ...change, results: [result] })) : [change],
  ),
});

/** A Swiss event after each of its rounds in turn. */
function* playEvent(size: number, rounds: number, lean: number, random: Random): Generator<EventRecord> {
  const players = random.shuffle(Array.from({ length: size }, (_, index) => String(index)));
  let event = start({ system: "swiss", rounds, games: 2, dots: "6x6", print: {}, players });
  for (let round = 1; round <= rounds; round++) {
    event = playRound(round > 1 ? next(event) : event, lean, random);
    yield event;
  }
}

/** The quickest of a few whole commands: reading the file, pairing, and writing the round's paper. */
function timeNext(event: EventRecord): number {
  const times = Array.from({ length: RUNS }, () => {
    const folder = mkdtempSync(join(tmpdir(), "dotbox-bench-"));
    writeFileSync(join(folder, "event.json"), formatEvent(event));
    const began = performance.now();
    const { status, stderr } = spawnSync(process.execPath, [
      "bin/dotbox.js",
      "event",
      "next",
      "-q",
      "--event",
      folder,
    ]);
    const taken = performance.now() - began;
    rmSync(folder, { recursive: true });
    if (status !== 0) throw new Error(String(stderr));
    return taken;
  });
  return Math.min(...times);
}

/** One line of the events table. */
export interface EventRow {
  readonly work: string;
  readonly measured: number;
  readonly unit: "ms" | "%";
}

export function benchEvent(): EventRow[] {
  const random = seeded("bench");
  const rows: EventRow[] = [];
  // The last pairing at the default rounds, and one with ten times the history.
  const timed = [defaultRounds("swiss", MAX_PLAYERS) - 1, MAX_ROUNDS - 1];
  for (const event of playEvent(MAX_PLAYERS, MAX_ROUNDS, 0.2, random)) {
    const { length } = event.state.rounds;
    const work = `\`event next\`, ${MAX_PLAYERS.toLocaleString("en")} players, after ${length} rounds`;
    if (timed.includes(length)) rows.push({ work, measured: timeNext(oneByOne(event)), unit: "ms" });
  }
  for (const [strength, lean] of Object.entries({ mixed: 0.2, equal: 0 })) {
    const ends = Array.from({ length: EVENTS }, () => [
      ...playEvent(37, defaultRounds("swiss", 37), lean, random),
    ]);
    const single = ends.filter(
      (rounds) => sharedFirstPlaces(rounds[rounds.length - 1].state).length === 0,
    ).length;
    const work = `A single first place, in ${EVENTS} events of 37 players of ${strength} strength`;
    rows.push({ work, measured: (100 * single) / EVENTS, unit: "%" });
  }
  return rows;
}
