// The changes that begin a round, and that say how many there are.
import { refusal } from "../../../problem/refusal.ts";
import { hasNextStage, matchesIn, nextStage, nextStages } from "../bracket.ts";
import { type ChangeOf, MAX_ROUNDS, type Seating } from "../format.ts";
import { checkComplete, mostRounds, roundsAllowed } from "../schedule.ts";
import {
  type Bracket,
  type Player,
  type Stage,
  sectionOf,
  type Tournament,
  unplayed,
} from "../tournament.ts";

const byesOf = ({ bye }: Seating): string[] => [bye ?? []].flat();

/** Only a damaged file can hold such a round. */
const badRound = ({ rounds }: Tournament): Error =>
  refusal("event.problems.bad-round", { round: rounds.length + 1 });

export function addRound(tournament: Tournament, seating: Seating): Tournament {
  const { system, knockout, rounds, roundLimit } = tournament;
  checkComplete(tournament);
  if (system === "knockout" && !knockout) return addKnockout(tournament, seating, false);
  if (knockout) {
    const advanced = (bracket: Bracket): Bracket =>
      hasNextStage(tournament, bracket)
        ? { ...bracket, stages: [...bracket.stages, nextStage(tournament, bracket)] }
        : bracket;
    checkStages(tournament, nextStages(tournament), seating);
    const brackets = knockout.brackets.map(advanced);
    return { ...withSeating(tournament, seating), knockout: { ...knockout, brackets } };
  }
  if (rounds.length >= (roundLimit ?? MAX_ROUNDS))
    throw refusal("event.problems.last-round", { round: rounds.length });
  checkSections(tournament, seating);
  return withSeating(tournament, seating);
}

const withSeating = (tournament: Tournament, seating: Seating): Tournament => ({
  ...tournament,
  rounds: [...tournament.rounds, { tables: seating.tables.map(unplayed), byes: byesOf(seating), absent: [] }],
});

/** A section that plays at all seats each of its players once, and only with each other. */
function checkSections(tournament: Tournament, seating: Seating): void {
  const names = [...seating.tables.flat(), ...byesOf(seating)];
  const seated = new Set(names);
  const playing = new Set(names.map((name) => sectionOf(tournament, name)));
  const due = [...tournament.players.values()].filter(
    ({ section, status }) => status === "in" && playing.has(section),
  );
  const isRight =
    seating.tables.length > 0 &&
    seating.tables.every(([a, b]) => sectionOf(tournament, a) === sectionOf(tournament, b)) &&
    due.length === names.length &&
    due.every(({ name }) => seated.has(name));
  if (!isRight) throw badRound(tournament);
}

/** A knock-out's round is the one that its brackets call for. Either player of a table may start. */
function checkStages(tournament: Tournament, stages: readonly Stage[], seating: Seating): void {
  const { pairs, byes } = matchesIn(tournament, stages);
  const due = JSON.stringify([pairs.map((pair) => pair.toSorted()), byes]);
  const given = JSON.stringify([seating.tables.map((pair) => pair.toSorted()), byesOf(seating)]);
  if (stages.length === 0 || due !== given) throw badRound(tournament);
}

export function checkKnockoutCanBegin(tournament: Tournament): void {
  if (tournament.knockout) throw refusal("event.problems.has-knockout", {});
  checkComplete(tournament);
}

export function addKnockout(tournament: Tournament, seating: Seating, isPlayOff: boolean): Tournament {
  checkKnockoutCanBegin(tournament);
  const stages = seating.brackets ?? [];
  const brackets = stages.map((stage) => bracketFrom(tournament, stage));
  if (new Set(brackets.map(({ section }) => section)).size < brackets.length) throw badRound(tournament);
  checkStages(tournament, stages, seating);
  const knockout = { after: tournament.rounds.length, isPlayOff, brackets };
  return { ...withSeating(tournament, seating), knockout, finished: false };
}

function bracketFrom(tournament: Tournament, stage: Stage): Bracket {
  const names = stage.filter((name) => name !== null);
  const section = sectionOf(tournament, names[0]);
  const players = new Set(names.map((name) => tournament.players.get(name)));
  const isRight =
    names.length > 1 &&
    Number.isInteger(Math.log2(stage.length)) &&
    players.size === names.length &&
    [...players].every((player) => player?.status === "in" && player.section === section);
  if (!isRight) throw badRound(tournament);
  return { section, stages: [stage] };
}

/** Until a match has been played, the first round can be drawn again. */
export const canCheckIn = ({ rounds, finished }: Tournament): boolean =>
  !finished && rounds.length === 1 && rounds[0].tables.every(({ score }) => score === null);

/** The event before its first round, with everyone there but those who are away. */
export function checkedIn(tournament: Tournament, away: readonly string[]): Tournament {
  if (!canCheckIn(tournament)) throw refusal("event.problems.check-in-over", {});
  const missing = new Set(away);
  const marked = (player: Player): Player => ({
    ...player,
    status: missing.has(player.name) ? "away" : "in",
  });
  const players = new Map([...tournament.players].map(([name, player]) => [name, marked(player)]));
  return { ...tournament, players, rounds: [], knockout: null };
}

export function setRounds(tournament: Tournament, { rounds }: ChangeOf<"rounds">): Tournament {
  if (tournament.knockout) throw refusal("event.problems.knockout-rounds", {});
  const { least, most } = roundsAllowed(tournament);
  if (!(rounds >= least && rounds <= most))
    throw refusal("event.problems.rounds-range", { rounds, least, most });
  const isWhole = tournament.system === "round-robin" && rounds === mostRounds(tournament);
  return { ...tournament, roundLimit: isWhole ? null : rounds };
}
