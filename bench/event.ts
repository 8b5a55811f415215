// How long pairing takes, and how often an event finds a single winner.
import { type Random, seeded } from "../src/basics/random.ts";
import { enter, next, start } from "../src/records/event/changes.ts";
import { currentRound, type Tournament } from "../src/records/event/event.ts";
import { MAX_PLAYERS } from "../src/records/event/log.ts";
import { defaultRounds } from "../src/records/event/pairing.ts";
import { winnersOf } from "../src/records/event/standings.ts";

const EVENTS = 500;

/** Each box is the toss of a coin, which leans to the stronger player by at most `lean`. */
function playRound(event: Tournament, lean: number, random: Random): Tournament {
  const strength = (name: string): number => (lean * Number(name)) / event.players.length;
  const results = currentRound(event).tables.map(({ players: [a, b] }, index) => {
    const chance = 1000 * (0.5 + strength(a) - strength(b));
    const won = Array.from({ length: event.boxes }).filter(() => random.below(1000) < chance).length;
    return { table: index + 1, boxes: [won, event.boxes - won] as [number, number] };
  });
  return enter(event, results);
}

/** A whole Swiss event with the default settings, and the processor time of its slowest pairing. */
function playEvent(size: number, lean: number, random: Random): { event: Tournament; slowest: number } {
  const players = random.shuffle(Array.from({ length: size }, (_, index) => String(index)));
  const rounds = defaultRounds("swiss", size);
  let event = playRound(
    start({ system: "swiss", rounds, games: 2, dots: "6x6", print: {}, players }),
    lean,
    random,
  );
  let slowest = 0;
  while (event.rounds.length < rounds) {
    const before = process.cpuUsage();
    event = next(event);
    const { user, system } = process.cpuUsage(before);
    slowest = Math.max(slowest, (user + system) / 1000);
    event = playRound(event, lean, random);
  }
  return { event, slowest };
}

/** One line of the events table. */
export interface EventRow {
  readonly work: string;
  readonly measured: number;
  readonly unit: "ms" | "%";
}

export function benchEvent(): EventRow[] {
  const random = seeded("bench");
  const times = [200, 1000, MAX_PLAYERS].map((size): EventRow => {
    const work = `The slowest pairing of a Swiss event, ${size.toLocaleString("en")} players`;
    return { work, measured: playEvent(size, 0.2, random).slowest, unit: "ms" };
  });
  const winners = Object.entries({ mixed: 0.2, equal: 0 }).map(([strength, lean]): EventRow => {
    const events = Array.from({ length: EVENTS }, () => playEvent(37, lean, random).event);
    const single = events.filter((event) => winnersOf(event).length === 1).length;
    const work = `A single first place, in ${EVENTS} events of 37 players of ${strength} strength`;
    return { work, measured: (100 * single) / EVENTS, unit: "%" };
  });
  return [...times, ...winners];
}
