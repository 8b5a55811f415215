// The rules for all that the board keeps, held through seeded random runs of what people do.
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseGrid } from "../../src/game/notation.ts";
import { legalLines } from "../../src/game/position.ts";
import * as playing from "../../src/web/board/state/match.ts";
import * as pacing from "../../src/web/board/state/pace.ts";
import { PIECES } from "../../src/web/board/state/saved.ts";
import { boardFor, startAfresh, swapByHand } from "../../src/web/board/state/state.ts";
import { createDevice, setupOf } from "./device.ts";

const [setup, otherSetup] = await Promise.all([setupOf({ parts: "1,2,4" }), setupOf({ title: "Next door" })]);

/** One has X to move, one O, and one is for three players. */
const CODES = ["34YTK-FMH6D-N4Y", "3CRHJ-F", "4C322-226"];
const NAMES = ["Zaida", "Quentin", "Yusuf"];

const pick = (items, n) => items[n % items.length];
const onMatch = (change) => (state, n) => {
  const match = change(state.match, n);
  return match && { match };
};
const onPart = (change) => (state) => {
  const pace = pacing.currentPart(state.pace) && change(state.pace);
  return pace && { pace };
};

/** Each gives what its control would send, or nothing where the page does not offer it. */
const CLEARING = {
  newBoard: onMatch((match) => playing.newBoard(match)),
  grid: onMatch((match, n) => playing.newBoard(match, parseGrid(pick(["2", "3", "4x3"], n)))),
  players: onMatch((match, n) => playing.choosePlayers(match, pick([2, 2, 3, 4], n))),
  code: onMatch((match, n) => playing.openCode(match, pick(CODES, n))),
  swap: (state) => swapByHand(state, setup),
  setUp: (state) => pacing.currentPart(state.pace) && boardFor(state, setup.session.parts[state.pace.step]),
  afresh: (state) => startAfresh(state, setup),
};

const TAPS = {
  ...CLEARING,
  line: onMatch((match, n) => {
    const line = pick(legalLines(match.game.position), n);
    return line !== undefined && playing.draw(match, line);
  }),
  undo: onMatch(playing.undo),
  opponent: onMatch(
    (match, n) => playing.isForTwo(match) && playing.chooseOpponent(match, pick([undefined, "easy"], n)),
  ),
  name: onMatch((match, n) => playing.rename(match, n % 2, pick(NAMES, n))),
  keepNames: ({ keepsNames }) => ({ keepsNames: !keepsNames }),
  view: (_, n) => ({ view: pick(["board", "host", "both"], n) }),
  typeCode: (_, n) => ({ typedCode: pick(CODES, n) }),
  ring: ({ pace }, n) => ({ pace: pacing.goTo(pace, n % pace.parts.length) }),
  next: ({ pace }) => pace.step < pace.parts.length && { pace: pacing.next(pace) },
  undoStep: ({ pace }) => ({ pace: pacing.undoLast(pace) }),
  skip: onPart(pacing.skip),
  repeat: onPart(pacing.repeat),
  shorten: onPart(pacing.shorten),
  startTimer: onPart(pacing.startTimer),
};

/** The pieces that a tap may change. Any other changes the pace alone. */
const REACH = {
  ...Object.fromEntries([...Object.keys(CLEARING), "line", "opponent"].map((tap) => [tap, ["games"]])),
  swap: ["games", "pace"],
  setUp: ["games", "pace", "view"],
  afresh: ["games", "pace", "names"],
  undo: ["games", "names"],
  name: ["names"],
  keepNames: ["names"],
  view: ["view"],
  typeCode: ["view"],
};

const piecesOf = (state) =>
  Object.fromEntries(
    Object.entries(PIECES).map(([name, { write }]) => [name, JSON.parse(JSON.stringify(write(state)))]),
  );

function sharedBy(tab) {
  const { view: _, ...shared } = piecesOf(tab.state());
  return shared;
}

const tableOf = ({ game, players, computer, starter, firstSeat }) => ({
  game,
  players,
  computer,
  starter,
  firstSeat,
});

function tap(device, tab, name, n) {
  const before = tab.state();
  const change = TAPS[name](before, n);
  if (!change) return;
  tab.update(change);
  const after = tab.state();

  const [was, is] = [before, after].map(piecesOf);
  for (const piece of Object.keys(was))
    if (!(REACH[name] ?? ["pace"]).includes(piece))
      expect(is[piece], `${name} keeps ${piece}`).toEqual(was[piece]);
  if (name === "undo")
    for (const [person, typed] of before.match.names.entries())
      if (typed) expect(after.match.names[person]).toBe(typed);

  const clears = name in CLEARING || (name === "opponent" && after.match.computer !== before.match.computer);
  // The computer's opening line is nobody's work.
  const hasWork = before.match.game.last && (before.match.game.last.before.last || !before.match.computer);
  if (clears && hasWork) {
    const undone = playing.undo(device.reload(tab).state().match);
    expect(tableOf(undone), `Undo after ${name} and a reload`).toEqual(tableOf(before.match));
    expect(undone.names).toEqual(before.match.names);
  }
  const isPuzzle = !after.match.game.last && after.match.game.position.drawn.includes(true);
  if (isPuzzle) expect(playing.isComputersTurn(after.match), "the computer answers a puzzle").toBe(false);
}

const EVENTS = {
  reload(device, tab) {
    const before = piecesOf(tab.state());
    expect(piecesOf(device.reload(tab).state())).toEqual(before);
  },
  newTab: (device) => device.tabs.length < 3 && device.open(setup),
  closeTab: (device, tab) => device.tabs.length > 1 && device.close(tab),
  closeAllAndReopen(device, tab) {
    if (device.hasBeenFull) return;
    const { games, pace, names } = sharedBy(tab);
    device.tabs = [];
    const reopened = sharedBy(device.open(setup));
    expect(reopened).toMatchObject({ games, pace });
    expect(reopened.names.names).toEqual(names.keepsNames ? names.names : ["", "", "", ""]);
  },
  fillStorage: (device) => Object.assign(device, { isFull: true, hasBeenFull: true }),
  freeStorage: (device) => Object.assign(device, { isFull: false }),
  wait: (device, _, n) => Object.assign(device, { now: device.now + n * 4000 }),
  setClockBack: (device) =>
    device.tabs.every((tab) => !tab.state().pace.parts.some((part) => part.isTiming)) &&
    Object.assign(device, { now: device.now - 60_000 }),
};

const step = fc.record({
  name: fc.oneof(
    { weight: 3, arbitrary: fc.constant("line") },
    { weight: 6, arbitrary: fc.constantFrom(...Object.keys(TAPS)) },
    { weight: 2, arbitrary: fc.constantFrom(...Object.keys(EVENTS)) },
  ),
  tab: fc.nat(2),
  n: fc.nat(100),
});

test("nothing is lost, tabs agree, other boards are left alone, and names stay off the device", () => {
  const run = (steps) => {
    const device = createDevice();
    const other = device.open(otherSetup);
    other.update({ match: playing.draw(other.state().match, 0) });
    device.close(other);
    device.open(setup);

    for (const { name, tab: index, n } of steps) {
      const tab = pick(device.tabs, index);
      if (name in TAPS) tap(device, tab, name, n);
      else EVENTS[name](device, tab, n);
      device.deliver();

      const [first, ...others] = device.tabs;
      for (const each of others) expect(sharedBy(each), "tabs agree").toEqual(sharedBy(first));
      const { pace, keepsNames } = first.state();
      expect(pace.parts.filter((part) => part.isSkipped && part.isTiming)).toEqual([]);
      if (!keepsNames) expect([...device.saved.values()].join()).not.toMatch(new RegExp(NAMES.join("|")));
    }
    expect(sharedBy(device.open(otherSetup)).games).toEqual(sharedBy(other).games);
  };
  fc.assert(fc.property(fc.array(step, { minLength: 30, maxLength: 60 }), run), {
    seed: 1,
    numRuns: Number(process.env.RUNS ?? 60),
  });
});

test("a tab that has not yet heard the news undoes nothing", () => {
  const device = createDevice();
  const [board, host] = [device.open(setup), device.open(setup)];
  board.update(TAPS.line(board.state(), 0));
  host.update(TAPS.ring(host.state(), 1));
  board.update(TAPS.name(board.state(), 0));
  const unaware = host.state();
  board.update(TAPS.line(board.state(), 0));
  host.update(TAPS.newBoard(unaware));
  device.deliver();
  for (const { games, pace, names } of [board, host].map(sharedBy))
    expect([games.lines, pace.pace.step, names.names[0]]).toEqual(["a1-b1 b1-c1", 1, "Zaida"]);
});

test("a full store is told of, and all is saved once it has room", () => {
  const device = Object.assign(createDevice(), { isFull: true });
  const tab = device.open(setup);
  tab.update(TAPS.line(tab.state(), 0));
  expect(tab.state().isUnsaved).toBe(true);
  device.isFull = false;
  tab.update({ hasSound: true });
  expect([tab.state().isUnsaved, sharedBy(device.open(setup)).games.lines]).toEqual([false, "a1-b1"]);
});

test.each([
  ["games", { version: 4 }],
  ["games", { code: "275XC-2X" }],
  ["games", { lines: "a1-b1 a1-b1" }],
  ["games", { lines: "a1-b2" }],
  ["games", { starter: 2 }],
  ["games", { players: 5 }],
  ["games", { computer: "constructor" }],
  ["games", { earlier: [null] }],
  ["names", { names: [1, 2, 3, 4] }],
  ["view", { view: "other" }],
  ...[{ step: 4 }, { step: 0.5 }, { parts: [] }, { since: "now" }, { last: {} }].map((pace) => [
    "pace",
    { pace },
  ]),
])("damage to the %s, as %j, costs that piece alone", (piece, damage) => {
  const device = createDevice();
  const tab = device.open(setup);
  const fresh = piecesOf(tab.state());
  for (const name of ["line", "name", "keepNames", "ring", "view"]) tab.update(TAPS[name](tab.state(), 1));
  const key = `${setup.storageKey}-${piece}`;
  const saved = JSON.parse(device.saved.get(key));
  device.saved.set(key, JSON.stringify({ ...saved, ...damage, pace: { ...saved.pace, ...damage.pace } }));
  expect(piecesOf(device.open(setup).state())).toEqual({ ...piecesOf(tab.state()), [piece]: fresh[piece] });
});
