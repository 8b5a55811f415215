// An event that 0.2.0 left in the middle of round 3, with byes, a forfeit, two who joined and one who left.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inProject, succeed, tempFolder } from "../support/cli.ts";

const fixture = (name) => inProject(`fixtures/released-0.2.0/event/${name}`);

const scoresIn = ({ standings }) =>
  Object.fromEntries(standings.map(({ name, points, boxes }) => [name, { points, boxes }]));

test("an event of 0.2.0 opens whole, and goes on to its end in a file that 0.2.0 can read", () => {
  const cwd = tempFolder();
  const file = join(cwd, "event/event.json");
  cpSync(fixture("event.json"), file);
  const run = (words) => JSON.parse(succeed(`event ${words} --json`, { cwd }).stdout);

  const { standings, ...recorded } = JSON.parse(readFileSync(fixture("standings.json"), "utf8"));
  const opened = run("standings");
  expect(opened).toMatchObject(recorded);
  expect(scoresIn(opened)).toEqual(scoresIn({ standings }));

  run("result 1=10 3=10 4=10");
  run("next");
  run("result 1=10 2=10 3=10 4=10");
  expect(run("finish")).toMatchObject({ round: 4, finished: true });
  const old = readFileSync(fixture("event.json"), "utf8");
  expect(readFileSync(file, "utf8")).toContain(old.slice(0, old.lastIndexOf("\n  ]")));
});
