import { expect, test } from "vitest";
import { seeded } from "../../src/basics/random.ts";
import { absent, enter, finish, join, leave, next, start, undo } from "../../src/records/event/changes.ts";
import { awaited, currentRound, present } from "../../src/records/event/event.ts";
import { formatEvent, parseEvent } from "../../src/records/event/file.ts";
import { defaultRounds, rematches } from "../../src/records/event/pairing.ts";
import { pairRound, roundCount } from "../../src/records/event/round-robin.ts";
import { standingsOf } from "../../src/records/event/standings.ts";

/** A match has 8 boxes, so draws are common. */
function begin(players, { system = "swiss", rounds = undefined } = {}) {
  const names = Array.isArray(players) ? players : Array.from({ length: players }, (_, index) => `P${index}`);
  return start({
    system,
    rounds: rounds ?? defaultRounds(system, names.length),
    games: 2,
    dots: "3x3",
    print: {},
    players: names,
  });
}

const results = (event, boxesAt) =>
  enter(
    event,
    awaited(event).map((table) => ({ table, boxes: [boxesAt(table)].flatMap((won) => [won, 8 - won]) })),
  );

/** Results, and perhaps an absence, an arrival, a departure and a slip that is taken back. */
function playRound(before, random) {
  let event = before;
  const sometimes = (change) => {
    if (random.below(3) === 0) event = change();
  };
  sometimes(() => absent(event, random.pick(random.pick(currentRound(event).tables).players)));
  if (event.rounds.length < event.log.rounds)
    sometimes(() => join(event, random.pick(["New", ...event.left])));
  if (present(event).length > 2) sometimes(() => leave(event, random.pick(present(event))));
  sometimes(() => {
    expect(undo(results(event, () => 0))).toEqual(event);
    return event;
  });
  return results(event, () => random.below(9));
}

/** Every way to pair some players. The last of an odd number meets null. */
function* everyPairing([first, ...rest]) {
  if (first === undefined) yield [];
  for (const other of rest)
    for (const more of everyPairing(rest.filter((name) => name !== other))) yield [[first, other], ...more];
}

/** A round's faults, worst first, worked out from the rules as docs/events.md gives them. */
function judge(event) {
  const points = Object.fromEntries(standingsOf(event).map((row) => [row.name, row.points]));
  const past = event.rounds.flatMap(({ tables }) => tables.map(({ players }) => players));
  const met = new Set(past.flatMap(([a, b]) => [`${a}|${b}`, `${b}|${a}`]));
  const starts = Object.fromEntries(
    event.players.map((name) => [name, past.reduce((sum, [a, b]) => sum + (a === name) - (b === name), 0)]),
  );
  const perfect = 2 * event.rounds.length;
  return (pairs) => {
    const tables = pairs.filter(([, b]) => b !== null);
    const bye = pairs.find(([, b]) => b === null)?.[0];
    const bothBeyond = (limit) =>
      tables.filter((pair) => [1, -1].some((sign) => pair.every((name) => sign * starts[name] >= limit)))
        .length;
    return [
      Number(event.rounds.some((round) => round.bye === bye)),
      tables.filter(([a, b]) => met.has(`${a}|${b}`)).length,
      pairs.filter(([a, b]) => (points[a] === perfect) !== (points[b] === perfect)).length,
      bye ? (past.flat().includes(bye) ? points[bye] : perfect) : 0,
      bothBeyond(2),
      tables.reduce((sum, [a, b]) => sum + (points[a] - points[b]) ** 2, 0),
      bothBeyond(1) - bothBeyond(2),
    ];
  };
}

const byWorst = (a, b) => a.map((fault, index) => fault - b[index]).find(Boolean) ?? 0;
const pairsOf = ({ tables, bye }) => [...tables.map(({ players }) => players), ...(bye ? [[bye, null]] : [])];

test.each(["swiss", "round-robin"])(
  "no %s round has a better pairing that a full search can find",
  (system) => {
    const rules = system === "swiss" ? undefined : 2;
    for (let seed = 0; seed < 35; seed++) {
      const [random, size] = [seeded(system, seed), 2 + (seed % 7)];
      let event = playRound(begin(size, { system, rounds: roundCount(size) }), random);
      while (event.rounds.length < event.log.rounds) {
        const [field, faultsOf] = [present(event), judge(event)];
        const all = [...everyPairing(field.length % 2 ? [...field, null] : field)].map(faultsOf);
        event = next(event);
        const found = faultsOf(pairsOf(currentRound(event)));
        expect(found.slice(0, rules), `seed ${seed}`).toEqual(all.sort(byWorst)[0].slice(0, rules));
        expect(rematches(event)).toHaveLength(found[1]);
        event = playRound(event, random);
      }
    }
  },
);

test("Swiss events of 2 to 60 players, and a large one, keep the rules to their end", () => {
  for (const size of [2, 3, 4, 5, 6, 7, 8, 9, 12, 16, 17, 23, 32, 37, 60, 151]) {
    const random = seeded(size);
    let event = playRound(begin(size), random);
    while (event.rounds.length < event.log.rounds) {
      const paired = next(parseEvent(formatEvent(event.log), "event.json"));
      if (size > 5) expect(judge(event)(pairsOf(currentRound(paired))).slice(0, 2)).toEqual([0, 0]);
      event = playRound(paired, random);
    }
    const standings = standingsOf(finish(event));
    expect(standings.filter(({ points }) => points === 2 * event.log.rounds).length).toBeLessThan(2);
    const seats = event.rounds.flatMap(({ tables }) => tables.map(({ players }) => players));
    for (const name of event.players)
      expect(Math.abs(seats.reduce((sum, [a, b]) => sum + (a === name) - (b === name), 0))).toBeLessThan(3);
  }
});

test("a round robin has the pairings that dotbox tournament prints", () => {
  let event = begin(7, { system: "round-robin" });
  while (event.rounds.length < 7) event = next(results(event, () => 5));
  expect(event.rounds.map(({ tables }) => tables.map(({ players }) => players))).toEqual(
    event.rounds.map((_, round) =>
      pairRound(7, round).tables.map((pair) => pair.map((index) => `P${index}`)),
    ),
  );
});

/** An event with these rounds, each a list such as "A5B", in which A takes 5 of the 8 boxes from B. */
function played(rounds, system = "swiss") {
  const changes = rounds.flatMap((round, index) => {
    const matches = round.split(" ");
    const scores = matches.map(([, won], at) => ({ table: at + 1, boxes: [Number(won), 8 - won] }));
    return [
      { type: "round", tables: matches.map(([a, , b]) => [a, b]), bye: null },
      { type: "result", round: index + 1, results: scores },
    ];
  });
  const players = rounds[0].match(/[A-Z]/g).sort();
  return parseEvent(formatEvent({ ...begin(players, { system, rounds: 3 }).log, changes }), "event.json");
}

test("two who have started twice are kept apart, though their points are alike", () => {
  const { tables } = currentRound(next(played(["A4E B4F G5C H5D", "A5G B5H E3C F3D"])));
  expect(tables.map(({ players }) => players[1])).toEqual(expect.arrayContaining(["A", "B"]));
});

test.each([
  ["boxes", ["A5B C7D"], "swiss", "1C 2A 3B 4D"],
  ["nothing, when they never met", ["A5B C5D"], "swiss", "1A 1C 3B 3D"],
  ["nothing, among three", ["B5A C5D", "A5C B5D", "A5D C5B"], "swiss", "1A 1B 1C 4D"],
  ["the match between two", ["B5A C5D", "A5C D5B", "A5D B5C"], "swiss", "1B 2A 3C 4D"],
  ["no match, in a round robin", ["B5A C5D", "A5C D5B", "A5D B5C"], "round-robin", "1A 1B 3C 3D"],
  ["opponents' points before boxes", ["A5B C8D E5F", "A5E C8F B5D"], "swiss", "1A 2C 3B 3E 5D 5F"],
])("ties are broken by %s: %s", (_, rounds, system, ranks) => {
  const standings = standingsOf(played(rounds, system));
  expect(standings.map(({ rank, name }) => rank + name).join(" ")).toBe(ranks);
});

test("sitting out and an absent opponent each give a win and half of the boxes", () => {
  const event = absent(absent(absent(begin(5), "p1"), "P2"), "P3");
  const scores = standingsOf(event).map(({ name, points, boxes }) => `${name} ${points} ${boxes}`);
  expect(scores).toEqual(["P0 2 4", "P4 2 4", "P1 0 0", "P2 0 0", "P3 0 0"]);
});

test("a correction changes the standings, and no pairing", () => {
  const event = next(results(begin(8), () => 8));
  const mended = enter(event, [{ table: 1, boxes: [0, 8] }], 1);
  expect(standingsOf(mended)).not.toEqual(standingsOf(event));
  expect(mended.rounds.map(pairsOf)).toEqual(event.rounds.map(pairsOf));
});

test("a newcomer takes on whoever sits out, unless the round is over", () => {
  expect(pairsOf(currentRound(join(begin(3), "New"))).at(-1)).toEqual(["P0", "New"]);
  const over = results(begin(3), () => 5);
  expect(currentRound(join(over, "New")).bye).toBe("P0");
});

test("players of one name are told apart, and one who left comes back", () => {
  const event = join(join(begin(["Ada", "Ada", "Zoë", "Ben"]), "Ada"), "Ben");
  expect(event.players).toEqual(["Ada (1)", "Ada (2)", "Zoë", "Ben", "Ada (3)", "Ben (2)"]);
  expect(() => leave(event, "Ada")).toThrow("could be 3 players");
  expect(present(join(leave(event, "zoe"), "ZOE"))).toEqual(event.players);
});

test.each([
  ["is not JSON", (text) => text.slice(0, -9)],
  ["see its keys", () => "null"],
  ["newer dotbox", (text) => text.replace('"version": 1', '"version": 2')],
  ["see games", (text) => text.replace('"games": 2', '"games": "2"')],
  ["impossible", (text) => text.replace("[5,3]", "[5,4]")],
  ["each player once", (text) => text.replace('[["P0"', '[["P1"')],
  ["comes twice", (text) => text.replace('"P0"', '"P1"')],
  ["first change", (text) => text.replace(/.*"type":"round".*/, "")],
])("a file is refused by name: %s", (fault, damage) => {
  const text = damage(formatEvent(results(begin(4), () => 5).log));
  expect(() => parseEvent(text, "club.json")).toThrow(new RegExp(`^"club.json" .*${fault}`));
});
