// Boards that 0.1.0 and 0.2.0 saved in a browser: each one's options, storage key and value.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatLine } from "../../src/game/notation.ts";
import { scoreOf } from "../../src/game/position.ts";
import { undo } from "../../src/web/board/state/match.ts";
import { secondsLeft, undoLast } from "../../src/web/board/state/pace.ts";
import { createDevice, setupOf } from "../board/device.ts";
import { inProject } from "../support/cli.ts";

const savesIn = (folder) => JSON.parse(readFileSync(inProject(`fixtures/${folder}/boards.json`), "utf8"));
const [first, second] = ["released", "released-0.2.0"].map(savesIn);

const deviceWith = (saves) => createDevice(Object.fromEntries(saves.map(({ key, value }) => [key, value])));
const lastLine = ({ game }) => formatLine(game.position.grid, game.last.line);

test.each(first)("0.1.0's board for $options opens", async ({ options, key, value }) => {
  const setup = await setupOf(options);
  expect(setup.firstReleaseKey).toBe(key);
  const { match, pace } = deviceWith(first).open(setup).state();
  const { names, minutes } = JSON.parse(value);
  expect([lastLine(match), match.names, pace.parts.map((part) => part.minutes)]).toEqual([
    "b1-b2",
    names,
    minutes,
  ]);
});

test.each(second)("0.2.0's board for $options opens whole", async ({ options, key, timer }) => {
  const setup = await setupOf(options);
  expect(setup.storageKey).toBe(key);
  const state = deviceWith([...first, ...second])
    .open(setup)
    .state();
  expect(state).toMatchObject({
    view: "both",
    hasSound: true,
    keepsNames: true,
    match: { names: ["Ana", "Ben", "", ""], starter: 1, showsInitials: true },
    pace: { step: 1 },
  });
  const [skipped, current] = state.pace.parts;
  const [minutes, seconds] = timer.split(":").map(Number);
  expect([skipped.isSkipped, skipped.isTiming, current.round]).toEqual([true, false, 2]);
  expect(secondsLeft(current)).toBe(60 * minutes + seconds);
  expect(undoLast(state.pace).parts[1].minutes).toBe(current.minutes + 1);

  const before = undo(undo(undo(state.match)));
  expect([lastLine(state.match), before.starter, Math.max(...scoreOf(before.game.position))]).toEqual([
    "b1-b2",
    0,
    1,
  ]);
});

test("an old save's names can be taken off the device, and its game stays", async () => {
  const setup = await setupOf();
  const device = deviceWith([first[0], second[0]]);
  device.open(setup).update({ keepsNames: false });
  expect([...device.saved.values()].join()).not.toContain("Ana");
  const { match, pace } = device.open(setup).state();
  expect([lastLine(match), match.earlier.length, pace.step]).toEqual(["b1-b2", 1, 1]);
});
