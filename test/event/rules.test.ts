import { describe, expect, test } from "vitest";
import * as change from "../../src/records/event/changes.ts";
import { formatEvent, parseEvent } from "../../src/records/event/event.ts";
import { noShows } from "../../src/records/event/idle.ts";
import { standingsOf, teamStandingsOf } from "../../src/records/event/standings.ts";
import { summaryOf } from "../../src/records/event/summary.ts";
import { tablesOf } from "../../src/records/event/views.ts";
import { warningsAfter } from "../../src/records/event/warnings.ts";
import { begin, complete, played, ranksOf, scored, seatsOf } from "./events.ts";

const { absent, checkIn, clear, enter, final, finish, leave, next, playOff, present, rename, seat, swap } =
  change;
const join = (event, name, groups = {}) => change.join(event, { name, ...groups });
const summary = ({ state }) => summaryOf(state);
const column = ({ state }, key) => Object.fromEntries(standingsOf(state).map((row) => [row.name, row[key]]));
const versionOf = (event) => JSON.parse(formatEvent(event)).version;

describe("standings", () => {
  test.each([
    ["boxes", ["A5B C7D"], "swiss", "1C 2A 3B 4D"],
    ["nothing, when they never met", ["A5B C5D"], "swiss", "1A 1C 3B 3D"],
    ["nothing, among three", ["B5A C5D", "A5C B5D", "A5D C5B"], "swiss", "1A 1B 1C 4D"],
    ["the match between two", ["B5A C5D", "A5C D5B", "A5D B5C"], "swiss", "1B 2A 3C 4D"],
    ["no match, in a round robin", ["B5A C5D", "A5C D5B", "A5D B5C"], "round-robin", "1A 1B 3C 3D"],
    ["opponents' points before boxes", ["A5B C8D E5F", "A5E C8F B5D"], "swiss", "1A 2C 3B 3E 5D 5F"],
  ])("ties are broken by %s: %s", (_, rounds, system, ranks) => {
    expect(ranksOf(played(rounds, system))).toBe(ranks);
  });

  test("a bye and a forfeit each count as an opponent with one's own points", () => {
    const event = played(["A5B C+D E", "E5A C5B D"]);
    expect(column(event, "points")).toEqual({ A: 2, B: 0, C: 4, D: 2, E: 4 });
    expect(column(event, "opponents")).toEqual({ A: 0 + 4, B: 2 + 4, C: 4 + 0, D: 2 + 2, E: 4 + 2 });
    expect(ranksOf(event)).toMatch(/^1E 2C/);
  });

  test("the rounds that a leaver missed count as draws for those who met them", () => {
    const event = played(["A5B C5D", "-B A5C D", "A5D C"]);
    expect(column(event, "points")).toEqual({ A: 6, B: 0, C: 4, D: 2 });
    expect(column(event, "opponents")).toMatchObject({ A: 0 + 1 + 1 + 4 + 2, B: 6 + 0 + 0 });
    expect(column(event, "left")).toMatchObject({ A: false, B: true });
  });

  test("sitting out and an absent opponent each give a win and half of the boxes", () => {
    const event = absent(absent(absent(begin(5), "p1"), "P2"), "P3");
    expect(column(event, "points")).toEqual({ P0: 2, P4: 2, P1: 0, P2: 0, P3: 0 });
    expect(column(event, "boxes")).toEqual({ P0: 4, P4: 4, P1: 0, P2: 0, P3: 0 });
  });

  test("whoever has the bye can be absent too, and then ranks below all who played", () => {
    const event = complete(absent(begin(3), "P0"));
    expect(ranksOf(event)).toBe("1P1 2P2 3P0");
    expect(noShows(event.state)).toEqual(["P0"]);
    expect(column(present(event, "P0"), "points").P0).toBe(2);
  });

  test("a team has the points of its best players, across the sections", () => {
    const teams = { Red: "AB", Blue: "CEG", Green: "DF" };
    const players = [..."ABCDEFGH"].map((name, index) => ({
      name,
      section: index % 2 ? "Old" : "Young",
      team: Object.keys(teams).find((team) => teams[team].includes(name)),
    }));
    const pointsOf = (teamSize) => {
      const drawn = complete(begin(players, { teamSize }), () => 4);
      return teamStandingsOf(drawn.state).map(({ rank, name, points }) => `${rank} ${name} ${points}`);
    };
    expect(pointsOf(undefined)).toEqual(["1 Blue 3", "2 Red 2", "2 Green 2"]);
    expect(pointsOf(2)).toEqual(["1 Red 2", "1 Blue 2", "1 Green 2"]);
  });
});

describe("mending", () => {
  test("a correction changes the standings, and no pairing", () => {
    const event = next(complete(begin(8), () => 8));
    const mended = enter(event, [scored(1, 0)], 1);
    expect(ranksOf(mended)).not.toEqual(ranksOf(event));
    expect(seatsOf(mended)).toEqual(seatsOf(event));
  });

  test("taking an absence back brings the score back, and clearing a table leaves neither", () => {
    const event = absent(enter(begin(4), [scored(1, 7)]), "P0");
    expect(
      [event, present(event, "P0"), clear(event, 1)].map(({ state }) => tablesOf(state)[0].boxes),
    ).toEqual([[0, 4], [7, 1], null]);
  });

  test("a table that is cleared in an earlier round holds up the next", () => {
    const event = clear(complete(next(complete(begin(8)))), 2, 1);
    expect(() => next(event)).toThrow("round 1 has no result from table 2");
  });

  test("a match that the clock stopped counts the boxes that were won", () => {
    const result = { table: 1, boxes: [1, 2] };
    expect(() => enter(begin(2), [result])).toThrow("adds up to 3");
    const event = enter(begin(2), [{ ...result, unfinished: true }]);
    expect(summary(event).tables[0]).toMatchObject({ boxes: [1, 2], unfinished: true });
    expect(column(event, "points")).toEqual({ P0: 0, P1: 2 });
  });

  test("a new name shows everywhere, even after the finish", () => {
    const before = finish(complete(final(complete(absent(begin(4), "P1")), 2), () => 4));
    for (const name of ["P0", "P1", "P2", "P3"]) {
      const expected = JSON.stringify(summary(before)).replaceAll(name, "Zoë");
      expect(JSON.stringify(summary(rename(before, name.toLowerCase(), "Zoë")))).toBe(expected);
    }
  });

  test("two players change seats, who starts, or the bye", () => {
    expect(seatsOf(begin(5))).toEqual(["P1 P4", "P3 P2"]);
    expect(seatsOf(swap(begin(5), "P4", "P3"))).toEqual(["P1 P3", "P4 P2"]);
    expect(seatsOf(swap(begin(5), "P4", "P1"))).toEqual(["P4 P1", "P3 P2"]);
    expect(summary(swap(begin(5), "P0", "P2")).bye).toBe("P2");
  });

  test("a check-in draws round 1 again, and those who were away can still join", () => {
    const event = checkIn(begin(6), ["p0", "P3"]);
    expect(summary(event)).toMatchObject({
      away: ["P0", "P3"],
      left: [],
      bye: null,
      standings: { length: 4 },
    });
    expect(seatsOf(join(join(event, "P0"), "P3")).at(-1)).toBe("P0 P3");
    expect(seatsOf(checkIn(event, []))).toEqual(seatsOf(begin(6)));
  });

  test("someone who was away can join another section or team, and otherwise keeps their own", () => {
    const event = checkIn(begin(8, { sections: 2, teams: 2 }), ["P0"]);
    const groups = (given) => {
      const { state } = parseEvent(formatEvent(join(event, "p0", given)), "event.json");
      return `${state.players.get("P0").section} ${state.players.get("P0").team}`;
    };
    expect([{}, { section: "s1" }, { team: "t1" }].map(groups)).toEqual(["S0 T0", "S1 T0", "S0 T1"]);
  });
});

describe("those with no game", () => {
  test("a newcomer takes on whoever sits out, unless the round is over", () => {
    expect(seatsOf(join(begin(3), "New")).at(-1)).toBe("P0 New");
    expect(summary(join(complete(begin(3)), "New")).bye).toBe("P0");
  });

  test("two late arrivals play each other, if they are of one section", () => {
    const event = join(join(begin(8, { sections: 2 }), "Ada", { section: "s0" }), "Ben", { section: "S1" });
    expect(seatsOf(event)).toHaveLength(4);
    expect(tablesOf(join(event, "Cy", { section: "S0" }).state)[4]).toMatchObject({
      players: ["Ada", "Cy"],
      section: "S0",
    });
  });

  test("a newcomer takes the seat of someone who is absent, who gets nothing", () => {
    const event = join(absent(begin(4), "P3"), "New");
    expect(seatsOf(event)).toEqual(["P0 New", "P1 P2"]);
    expect(noShows(event.state)).toEqual(["P3"]);
    expect(column(present(event, "P3"), "points").P3).toBe(0);
  });

  test("two whose opponents are absent can be seated together, and no other table moves", () => {
    const event = seat(absent(absent(begin(6), "P5"), "P3"));
    expect(seatsOf(begin(6))).toEqual(["P0 P5", "P1 P4", "P3 P2"]);
    expect(summary(event).tables).toMatchObject([
      { players: ["P0", "P2"], boxes: null },
      { players: ["P1", "P4"] },
      { absent: ["P5", "P3"], boxes: [0, 0] },
    ]);
  });

  test("a newcomer is kept from a team-mate, if someone else has no game", () => {
    const event = absent(absent(begin(6, { teams: 6 }), "P5"), "P3");
    const opponentOf = (team) => join(event, "New", { team }).changes.at(-1).table[0];
    expect(["T0", "T2"].map(opponentOf)).toEqual(["P2", "P0"]);
  });

  test("two who have met are not seated together, and keep their free wins", () => {
    expect(() => seat(played(["A5B C5D", "A+C B+D"]))).toThrow("no two players without a game");
    expect(seatsOf(seat(played(["A5B C5D", "A+C D+B"])))).toEqual([expect.stringMatching(/A D|D A/), "C B"]);
  });

  test("one of them can be seated, and the others left as they are", () => {
    const event = ["P4", "P5", "P6", "P7"].reduce((before, name) => absent(before, name), begin(8));
    expect(seat(event).changes.at(-1).tables).toHaveLength(2);
    expect(seat(event, "p3").changes.at(-1).tables).toEqual([expect.arrayContaining(["P3"])]);
  });

  test("someone who left comes back with their points", () => {
    const event = complete(begin(["Zoë", "Ben", "Cy", "Dee"]));
    expect(summary(join(leave(event, "zoe"), "ZOE"))).toEqual(summary(event));
  });
});

describe("knock-outs", () => {
  const lowestWins = ({ players: [a, b] }) => (Number(a.slice(1)) < Number(b.slice(1)) ? 5 : 3);
  const toTheEnd = (event, boxesAt) =>
    summary(event).round < summary(event).rounds
      ? toTheEnd(next(complete(event, boxesAt)), boxesAt)
      : complete(event, boxesAt);

  test("the top of the draw gets the byes, and those who go out together share a place", () => {
    const event = begin(6, { system: "knockout" });
    expect(summary(event)).toMatchObject({ rounds: 3, byes: ["P0", "P1"] });
    expect(ranksOf(toTheEnd(event, lowestWins))).toBe("1P0 2P1 3P2 3P3 5P4 5P5");
  });

  test("a level match needs its decider's winner", () => {
    const event = begin(2, { system: "knockout" });
    expect(() => enter(event, [scored(1, 4)])).toThrow("needs a winner");
    expect(ranksOf(enter(event, [scored(1, 4, { winner: "p1" })]))).toBe("1P1 2P0");
  });

  test("a newcomer takes the lowest bye, and a leaver's opponent goes through", () => {
    const event = join(begin(6, { system: "knockout" }), "P6");
    expect(summary(event).brackets[0].rounds[0]).toContainEqual(["P1", "P6"]);
    expect(summary(next(leave(complete(event, lowestWins), "P2")))).toMatchObject({
      byes: ["P1"],
      tables: { length: 1 },
    });
  });

  test("a final settles the top places, and changes no score", () => {
    const league = played(["A8H B7G C6F D5E"]);
    const event = final(league, 4);
    expect(seatsOf(event).map((pair) => pair.split(" ").sort().join(""))).toEqual(["AD", "BC"]);
    const upset = toTheEnd(event, ({ players: [a, b] }) => (a > b ? 5 : 3));
    expect(ranksOf(upset)).toBe("1D 2C 3A 4B 5E 6F 7G 8H");
    expect(column(upset, "points")).toEqual(column(league, "points"));
  });

  test("a tie for the last place in a final is a warning", () => {
    const league = played(["A8F B5E C5D"]);
    const event = final(league, 2);
    expect(warningsAfter(league.state, event.state, event.changes.at(-1))).toMatchObject([
      { values: { names: '"C"' } },
    ]);
  });

  test("someone who has left is in no play-off", () => {
    const event = playOff(leave(played(["A5B C5D E5F"]), "A"));
    expect(summary(event).brackets[0].rounds).toEqual([[["C", "E"]]]);
  });

  test("a play-off parts those who share first place, even after the finish", () => {
    const event = playOff(finish(played(["A5B C5D E5F"])));
    expect(summary(event)).toMatchObject({ finished: false, rounds: 3, byes: ["A"] });
    expect(ranksOf(toTheEnd(event, ({ players }) => (players[0] === "E" ? 5 : 3)))).toBe("1E 2A 3C 4B 4D 4F");
  });
});

const semiFinals = complete(begin(4, { system: "knockout" }));

test.each([
  ['"Ada Alder" is already in', "Ada Alder (2)", () => join(begin(["Ada Alder", "Ben"]), "ada alder")],
  ['"Ada (1)" is already in', "Ada (3)", () => join(begin(["Ada (1)", "Ada (2)"]), "Ada")],
  ['"P1" is already in', "tells them apart", () => rename(begin(2), "P0", "p1")],
  ["could be 2 players", '"Ada (1)", "Ada (2)"', () => leave(begin(["Ada (1)", "Ada (2)"]), "Ada")],
  [
    "needs one of the event's sections",
    '"S0", "S1"',
    () => join(begin(4, { sections: 2 }), "New", { section: "S2" }),
  ],
  ["has no sections", "without one", () => join(begin(4), "New", { section: "S2" })],
  [
    "in another section",
    "back to that one",
    () => join(leave(begin(4, { sections: 2 }), "P0"), "P0", { section: "S1" }),
  ],
  ["has no teams", "without one", () => join(begin(4), "New", { team: "T" })],
  ["round 1 is the last", "event rounds N", () => join(begin(2), "New")],
  ["no free place", "with a bye", () => join(begin(4, { system: "knockout" }), "New")],
  ["already has a result", "event clear 1", () => swap(complete(begin(4)), "P0", "P1")],
  ["different sections", "one section", () => swap(begin(4, { sections: 2 }), "P0", "P1")],
  [
    "says who meets whom",
    "two players of a table",
    () => swap(next(complete(begin(8, { system: "knockout" }))), "P0", "P1"),
  ],
  ["has no result", "has a result or an absence", () => clear(begin(4), 1)],
  ["has no table 3", "1 to 2", () => clear(begin(4), 3)],
  ["is not marked absent", "who is", () => present(begin(4), "P0")],
  ["needs no decider", "only for a knock-out", () => enter(begin(4), [scored(1, 4, { winner: "P0" })])],
  ["would change who won", "before round 2", () => enter(next(semiFinals), [scored(1, 0)], 1)],
  ["no match left", "event finish", () => next(complete(next(semiFinals)))],
  ["cannot be 4", "1 to 3", () => change.setRounds(begin(4), 4)],
  ["as many rounds as its bracket", "finished after", () => change.setRounds(semiFinals, 3)],
  ["top 2, 4 or 8", "--top", () => final(complete(begin(4)), 3)],
  ["no result from tables 1, 2", "event result 1=", () => final(begin(4), 2)],
  ["already has its knock-out", "undo", () => final(semiFinals, 2)],
  ["nothing to play off", "event finish", () => playOff(played(["A8B C5D"]))],
  ["play has begun", "event absent", () => checkIn(complete(begin(4)), ["P0"])],
  ["fewer than two", "event join", () => checkIn(begin(2), ["P0"])],
  ["no two players without a game", "one section", () => seat(begin(5))],
  ["is finished", "event undo", () => leave(finish(complete(begin(4))), "P0")],
])("a refusal says what is wrong and what is allowed: %s", (message, hint, act) => {
  const expected = {
    message: expect.stringContaining(message),
    hint: expect.stringContaining(hint),
    exitCode: 2,
  };
  expect(act).toThrow(expect.objectContaining(expected));
});

describe("the file", () => {
  test("stays version 1 for as long as that can hold it", () => {
    const round2 = next(complete(leave(absent(join(begin(7), "New"), "P1"), "P1")));
    expect(versionOf(finish(complete(join(round2, "P1"))))).toBe(1);
    const newer = [
      begin(4, { teams: 2 }),
      begin(4, { system: "knockout" }),
      absent(begin(3), "P0"),
      join(join(begin(4), "Ada"), "Ben"),
      rename(begin(2), "P0", "Ada"),
      enter(begin(2), [{ table: 1, boxes: [1, 2], unfinished: true }]),
      join(begin(2, { system: "round-robin" }), "Ada"),
    ];
    expect(newer.map(versionOf)).toEqual(newer.map(() => 2));
    expect(versionOf(change.undo(newer[3]))).toBe(1);
  });

  test("keeps two late arrivals of version 1 waiting, as they did", () => {
    const { start, changes } = begin(4);
    const joins = ["Ada", "Ben"].map((name) => ({ type: "join", name }));
    const text = JSON.stringify({ version: 1, ...start, changes: [...changes, ...joins] });
    expect(seatsOf(parseEvent(text, "event.json"))).toHaveLength(2);
  });

  test("keeps the points of version 1 for a latecomer to a round robin", () => {
    const { start, changes } = played(["A5B C5D"], "round-robin");
    const later = [{ type: "join", name: "E" }, ...[..."BCD"].map((name) => ({ type: "leave", name }))];
    const last = [
      { type: "round", tables: [["A", "E"]], bye: null },
      { type: "result", round: 2, results: [scored(1, 5)] },
    ];
    const text = JSON.stringify({ version: 1, ...start, changes: [...changes, ...later, ...last] });
    expect(column(parseEvent(text, "event.json"), "points")).toMatchObject({ A: 4, E: 0 });
  });

  test.each([
    ["club.json:11: the file is damaged", (text) => text.slice(0, -9)],
    ["newer dotbox", (text) => text.replace('"version": 1', '"version": 3')],
    ["club.json: games: ", (text) => text.replace('"games": 2', '"games": "2"')],
    ["changes[1]: the file is damaged. The score", (text) => text.replace("[5,3]", "[5,4]")],
    ["changes[0]: the file is damaged. Round 1 does not seat", (text) => text.replace('[["P0"', '[["P1"')],
    ["comes twice", (text) => text.replace('"P0"', '"P1"')],
    ["Round 1 does not seat", (text) => text.replace(/.*"type":"round".*/, "")],
  ])("is refused with its line or key: %s", (message, damage) => {
    expect(() => parseEvent(damage(formatEvent(complete(begin(4)))), "club.json")).toThrow(message);
  });
});
