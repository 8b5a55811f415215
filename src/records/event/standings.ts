import type { MessageKey } from "../../wording/keys.generated.ts";
import type { Values } from "../../wording/wording.ts";
import { awaited, freeBoxes, type Match, type Tournament } from "./event.ts";

export const WIN = 2;
const DRAW = 1;

/** What one player has done so far. */
export interface PlayerRecord {
  readonly name: string;
  points: number;
  /** The sum of the opponents' points. */
  opponents: number;
  boxes: number;
  byes: number;
  /** The matches that they started, less those that they did not. */
  starts: number;
  readonly meetings: {
    readonly opponent: PlayerRecord;
    readonly points: number;
    readonly started: boolean;
  }[];
}

export type Standing = Readonly<
  { rank: number } & Pick<PlayerRecord, "name" | "points" | "opponents" | "boxes">
>;

function pointsAt({ players, boxes, absent }: Match, seat: number): number {
  if (!boxes || absent.includes(players[seat])) return 0;
  if (absent.length > 0 || boxes[seat] > boxes[1 - seat]) return WIN;
  return boxes[0] === boxes[1] ? DRAW : 0;
}

/** In the order of the draw. A match counts once it has a result. */
export function recordsOf(event: Tournament): PlayerRecord[] {
  const records = event.players.map(
    (name): PlayerRecord => ({ name, points: 0, opponents: 0, boxes: 0, byes: 0, starts: 0, meetings: [] }),
  );
  const byName = new Map(records.map((record) => [record.name, record]));
  const recordOf = (name: string): PlayerRecord => byName.get(name) as PlayerRecord;
  for (const { tables, bye } of event.rounds) {
    for (const match of tables) {
      const pair = match.players.map(recordOf);
      match.boxes?.forEach((boxes, seat) => {
        const [record, points] = [pair[seat], pointsAt(match, seat)];
        record.points += points;
        record.boxes += boxes;
        record.starts += seat === 0 ? 1 : -1;
        record.meetings.push({ opponent: pair[1 - seat], points, started: seat === 0 });
      });
    }
    if (bye === null) continue;
    recordOf(bye).points += WIN;
    recordOf(bye).boxes += freeBoxes(event);
    recordOf(bye).byes++;
  }
  for (const record of records)
    record.opponents = sum(record.meetings.map(({ opponent }) => opponent.points));
  return records;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

const pointsAgainst = ({ meetings }: PlayerRecord, other: PlayerRecord): number =>
  sum(meetings.map(({ opponent, points }) => (opponent === other ? points : 0)));

/** Best first: by the scores of `columnsOf`, and then, in a Swiss event, by the match between two. */
export function standingsOf(event: Tournament): Standing[] {
  const columns = columnsOf(event);
  const compare = (a: PlayerRecord, b: PlayerRecord): number =>
    columns.reduce((lead, column) => lead || b[column] - a[column], 0);

  const ties: PlayerRecord[][] = [];
  for (const record of recordsOf(event).sort(compare)) {
    const last = ties.at(-1);
    if (last && compare(last[0], record) === 0) last.push(record);
    else ties.push([record]);
  }

  const standings: Standing[] = [];
  for (const tied of event.log.system === "swiss" ? ties.flatMap(headToHead) : ties) {
    const rank = standings.length + 1;
    for (const { name, points, opponents, boxes } of tied)
      standings.push({ rank, name, points, opponents, boxes });
  }
  return standings;
}

/** Parts a tie between just two, if one of them has beaten the other. */
function headToHead(tied: PlayerRecord[]): PlayerRecord[][] {
  const [a, b] = tied;
  const lead = tied.length === 2 ? pointsAgainst(a, b) - pointsAgainst(b, a) : 0;
  if (lead === 0) return [tied];
  return lead > 0 ? [[a], [b]] : [[b], [a]];
}

export const winnersOf = (event: Tournament): string[] =>
  standingsOf(event).flatMap(({ rank, name }) => (rank === 1 ? name : []));

/** The scores that decide the ranks, in order. */
export const columnsOf = ({ log }: Tournament): ("points" | "opponents" | "boxes")[] =>
  log.system === "swiss" ? ["points", "opponents", "boxes"] : ["points", "boxes"];

/** The message that heads the standings. */
export const stageOf = (event: Tournament): [MessageKey, Values] => [
  `event.stage.${event.finished ? "final" : awaited(event).length > 0 ? "during" : "after"}`,
  { round: event.rounds.length, rounds: event.log.rounds },
];
