// Whole events with seeded slips and mends, held to the rules as docs/events.md gives them.
import { expect, test } from "vitest";
import { seeded } from "../../src/basics/random.ts";
import { Refusal } from "../../src/problem/refusal.ts";
import * as change from "../../src/records/event/changes.ts";
import { formatEvent, parseEvent } from "../../src/records/event/event.ts";
import { pairRound, roundCount } from "../../src/records/event/round-robin.ts";
import { hasNextRound } from "../../src/records/event/schedule.ts";
import { standingsOf } from "../../src/records/event/standings.ts";
import { summaryOf } from "../../src/records/event/summary.ts";
import { fieldOf } from "../../src/records/event/tournament.ts";
import { begin, complete, played, scored, seatsOf } from "./events.ts";

/** One change of any kind, made with no thought of whether it is allowed. */
function anyChange(event, random) {
  const { players, rounds, sections } = event.state;
  const name = () => random.pick([...players.keys()]);
  const round = 1 + random.below(rounds.length);
  const table = 1 + random.below(rounds[round - 1].tables.length);
  const newcomer = {
    name: `N${event.changes.length}`,
    section: random.pick(sections),
    team: players.get(name()).team,
  };
  return random.pick([
    () => change.absent(event, name()),
    () => change.absent(event, name(), round),
    () =>
      change.present(event, random.pick([name(), ...rounds.at(-1).tables.flatMap(({ absent }) => absent)])),
    () => change.enter(event, [scored(table, random.below(9))], round),
    () => change.enter(event, [{ table, boxes: [1, random.below(3)], unfinished: true }], round),
    () => change.clear(event, table, round),
    () => change.swap(event, name(), name()),
    () => change.seat(event),
    () => change.join(event, newcomer),
    () => change.join(event, { name: name() }),
    () => change.leave(event, name()),
    () => change.rename(event, name(), newcomer.name),
    () => change.setRounds(event, rounds.length + random.below(4)),
    () => change.checkIn(event, [name()]),
  ])();
}

/** Some changes, each of which is refused or can be undone; and then all results that are missing. */
function playRound(before, random, mends = 4) {
  let event = before;
  for (let count = random.below(mends + 1); count > 0; count--) {
    try {
      const changed = anyChange(event, random);
      expect(change.undo(changed)).toEqual(event);
      event = changed;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  for (const index of event.state.rounds.keys()) event = complete(event, () => random.below(9), index + 1);
  return event;
}

/** Nobody is in two places, no table mixes sections, and the file reads back the same. */
function expectSound(event) {
  const { rounds, players } = event.state;
  for (const { tables, byes } of rounds) {
    const names = [...tables.flatMap((match) => match.players), ...byes];
    expect(new Set(names.map((name) => players.get(name).name)).size).toBe(names.length);
    expect(tables.filter(({ players: [a, b] }) => players.get(a).section !== players.get(b).section)).toEqual(
      [],
    );
  }
  expect(parseEvent(formatEvent(event), "event.json").state).toEqual(event.state);
}

/** Every way to pair some players. The last of an odd number meets null. */
function* everyPairing([first, ...rest]) {
  if (first === undefined) yield [];
  for (const other of rest)
    for (const more of everyPairing(rest.filter((name) => name !== other))) yield [[first, other], ...more];
}

const byWorst = (a, b) => a.map((fault, index) => fault - b[index]).find(Boolean) ?? 0;
const added = (lists) => lists.reduce((sums, list) => sums.map((sum, index) => sum + list[index]));

/** The faults of a table or a bye in the next Swiss round, worst first. The first player starts. */
function judge({ state }, field) {
  const points = Object.fromEntries(standingsOf(state).map((row) => [row.name, row.points]));
  const past = state.rounds.flatMap(({ tables }) => tables);
  const met = new Set(past.flatMap(({ players: [a, b] }) => [`${a}|${b}`, `${b}|${a}`]));
  const own = (name) => past.filter(({ players }) => players.includes(name));
  const byName = (find) => Object.fromEntries(field.map((name) => [name, find(name)]));
  const starts = byName((name) =>
    own(name).flatMap(({ players, absent }) => (absent.length ? [] : players[0] === name ? 1 : -1)),
  );
  const freeWins = byName(
    (name) =>
      own(name).filter(({ absent }) => absent.length === 1 && absent[0] !== name).length +
      state.rounds.filter(({ byes, absent }) => byes.includes(name) && !absent.includes(name)).length,
  );
  const perfect = 2 * state.rounds.length;
  const teamOf = (name) => state.players.get(name).team;
  return ([a, b]) => {
    const apart = Number((points[a] === perfect) !== (points[b] === perfect));
    if (b === null) {
      const isSecond = freeWins[a] > Math.min(...Object.values(freeWins));
      return [Number(isSecond), 0, 0, apart, starts[a].length > 0 ? points[a] : perfect, 0, 0, 0, 0];
    }
    const seats = [
      [...starts[a], 1],
      [...starts[b], -1],
    ];
    const lead = (list) => list.at(-1) * list.reduce((sum, each) => sum + each);
    const count = (isSo) => seats.filter(isSo).length;
    return [
      0,
      Number(met.has(`${a}|${b}`)),
      Number(teamOf(a) !== null && teamOf(a) === teamOf(b)),
      apart,
      0,
      count((list) => lead(list) > 2),
      (points[a] - points[b]) ** 2,
      count((list) => list.length > 2 && new Set(list.slice(-3)).size === 1),
      count((list) => lead(list) === 2),
    ];
  };
}

/** One section's part of the current round, with a bye as a table against null. */
function pairsOf({ state }, field) {
  const { tables, byes } = state.rounds.at(-1);
  const pairs = [...tables.map(({ players }) => players), ...byes.map((name) => [name, null])];
  return pairs.filter(([name]) => field.includes(name));
}

const namesIn = ({ state }, section) => fieldOf(state, section).map(({ name }) => name);

test("no Swiss round has a better pairing that a full search can find", () => {
  for (let seed = 0; seed < 56; seed++) {
    const [random, size, sections, teams] = [seeded(seed), 2 + (seed % 7), 2 * (seed % 2), seed % 5];
    let event = playRound(
      begin(size * (sections || 1), { sections, teams, rounds: roundCount(size) }),
      random,
    );
    while (hasNextRound(event.state)) {
      const paired = change.next(event);
      for (const field of event.state.sections.map((section) => namesIn(event, section))) {
        if (field.length === 0 || field.length > 8) continue;
        const faultsOf = judge(event, field);
        const eitherWay = ([a, b]) => [[a, b], b ? [b, a] : [a, b]].map(faultsOf).sort(byWorst)[0];
        const all = [...everyPairing(field.length % 2 ? [...field, null] : field)];
        const [best] = all.map((pairs) => added(pairs.map(eitherWay))).sort(byWorst);
        expect(added(pairsOf(paired, field).map(faultsOf)), `seed ${seed}`).toEqual(best);
      }
      event = playRound(paired, random);
    }
    expectSound(event);
  }
});

test.each([16, 37, 60, 151, 300])(
  "%i players get no second free win, rematch, team-mate or unfair start",
  (size) => {
    const random = seeded(size);
    // The list is in the order of the teams, as a sign-up list often is.
    const players = Array.from({ length: size }, (_, index) => ({
      name: `P${index}`,
      team: `T${Math.floor((4 * index) / size)}`,
    }));
    let event = begin(players);
    expect(
      summaryOf(event.state).tables.filter(
        ({ players: [a, b] }) => players[a.slice(1)].team === players[b.slice(1)].team,
      ),
    ).toEqual([]);
    for (event = playRound(event, random, 0); hasNextRound(event.state); ) {
      const [paired, field] = [change.next(event), namesIn(event, null)];
      const [secondFreeWins, rematches, teamMates, , , threeApart] = added(
        pairsOf(paired, field).map(judge(event, field)),
      );
      expect([secondFreeWins, rematches, teamMates, threeApart]).toEqual([0, 0, 0, 0]);
      event = playRound(paired, random, 0);
    }
  },
);

test("in a large field, no trade of partners at the same gaps spares anyone a third start in a row", () => {
  const random = seeded("large");
  let event = playRound(begin(140, { rounds: 9 }), random, 0);
  while (hasNextRound(event.state)) {
    const [paired, field] = [change.next(event), namesIn(event, null)];
    const [faultsOf, pairs] = [judge(event, field), pairsOf(paired, field)];
    for (const [a, b] of pairs.filter((pair) => faultsOf(pair)[7] > 0)) {
      for (const [c, d] of pairs.filter(([other]) => other !== a)) {
        const [now, traded] = [
          [
            [a, b],
            [c, d],
          ],
          [
            [a, d],
            [c, b],
          ],
        ].map((two) => added(two.map(faultsOf)).slice(0, 8));
        expect(byWorst(traded, now)).toBeGreaterThanOrEqual(0);
      }
    }
    event = playRound(paired, random, 0);
  }
  expect(standingsOf(event.state).filter(({ points }) => points === 18).length).toBeLessThan(2);
});

test("a win by forfeit is a free win, and no start", () => {
  const odd = change.next(played(["A+B C5D E5F G", "-B -F A3C D5G E"]));
  expect(["C", "D"]).toContain(summaryOf(odd.state).bye);
  const second = change.next(played(["A+B C5D E5F G"]));
  expect(seatsOf(second).find((pair) => pair.includes("A"))).toMatch(/^A /);
});

test("a round robin has the pairings that dotbox tournament prints", () => {
  for (const size of [4, 6, 7, 12]) {
    let event = begin(size, { system: "round-robin" });
    for (let round = 0; round < roundCount(size); round++) {
      if (round > 0) event = change.next(complete(event));
      expect(seatsOf(event)).toEqual(pairRound(size, round).tables.map(([a, b]) => `P${a} P${b}`));
    }
    expect(hasNextRound(event.state)).toBe(false);
  }
});

test("a round robin follows its players: each pair meets once, and only the matches decide", () => {
  for (let seed = 0; seed < 36; seed++) {
    const [random, sections] = [seeded(seed), 2 * (seed % 2)];
    let event = begin(4 + (seed % 9), { system: "round-robin", sections, teams: seed % 3 });
    for (let round = 1; ; round++) {
      const section = random.pick(event.state.sections);
      if (round < 5 && random.below(3) === 0) event = change.join(event, { name: `N${round}`, section });
      if (round < 5 && random.below(4) === 0 && namesIn(event, section).length > 2)
        event = change.leave(event, random.pick(namesIn(event, section)));
      event = complete(event);
      if (!hasNextRound(event.state)) break;
      event = change.next(event);
    }
    const { state } = event;
    const meetings = state.rounds.flatMap(({ tables }) =>
      tables.map(({ players }) => players.toSorted().join()),
    );
    expect(new Set(meetings).size).toBe(meetings.length);
    expect(summaryOf(state).rounds).toBe(state.rounds.length);
    for (const section of state.sections) {
      const field = namesIn(event, section).sort();
      expect(meetings).toEqual(
        expect.arrayContaining(field.flatMap((a, i) => field.slice(i + 1).map((b) => `${a},${b}`))),
      );
      // The starter always won, so this is what each would have had by winning every match.
      const lost = (name) =>
        state.rounds.flatMap(({ tables }) => tables).filter(({ players }) => players[1] === name).length;
      const possible = standingsOf(state).flatMap(({ name, points }) =>
        field.includes(name) ? points + 2 * lost(name) : [],
      );
      expect(new Set(possible).size, `seed ${seed}`).toBe(1);
    }
    expectSound(event);
  }
});

test.each(["knockout", "swiss", "round-robin"])(
  "a knock-out that ends a %s event is never won by a loser",
  (system) => {
    for (let seed = 0; seed < 30; seed++) {
      const random = seeded(system, seed);
      let event = playRound(begin(6 + (seed % 20), { system, sections: seed % 3, teams: seed % 4 }), random);
      if (system !== "knockout") event = playRound(change.final(event, random.pick([2, 4, 8])), random);
      while (hasNextRound(event.state)) event = playRound(change.next(event), random);
      event = change.finish(event);
      expectSound(event);

      const { rounds, knockout } = event.state;
      const rankOf = Object.fromEntries(standingsOf(event.state).map(({ name, rank }) => [name, rank]));
      const out = new Set();
      for (const { tables } of rounds.slice(knockout.after)) {
        for (const { players, score, absent } of tables) {
          expect(players.filter((name) => out.has(name))).toEqual([]);
          const ahead = score?.winner ?? players[score?.boxes[0] > score?.boxes[1] ? 0 : 1];
          const losers = absent.length > 0 ? absent : players.filter((name) => name !== ahead);
          const winner = players.find((name) => !losers.includes(name));
          if (winner) expect(rankOf[winner], `seed ${seed}`).toBeLessThan(rankOf[losers[0]]);
          for (const name of losers) out.add(name);
        }
      }
    }
  },
);
