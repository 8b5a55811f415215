import { expect, test } from "vitest";
import { enter } from "../../src/records/event/changes.ts";
import { tablesOf } from "../../src/records/event/views.ts";
import { endingsFor, withTyped } from "../../src/web/studio/desk/typed-scores.ts";
import { begin, scored } from "./events.ts";

test("a level knock-out score that is typed again lets its decider be corrected", () => {
  const event = enter(begin(2, { system: "knockout" }), [scored(1, 4, { winner: "P0" })]);
  const [table] = tablesOf(event.state);
  const endings = endingsFor(event, 1, table, ["4", null]);
  expect(endings.map(({ winner }) => winner)).toEqual(["P0", "P1"]);
  expect(tablesOf(withTyped(event, 1, table, ["4", null], endings[1]).state)).toMatchObject([
    { winner: "P1", unfinished: false },
  ]);
});

test("one score of a stopped match is corrected alone, and with every box won it is no longer unfinished", () => {
  const event = enter(begin(2), [{ table: 1, boxes: [3, 2], unfinished: true }]);
  const after = (text) => tablesOf(withTyped(event, 1, tablesOf(event.state)[0], [text, null]).state)[0];
  expect(after("4")).toMatchObject({ boxes: [4, 2], unfinished: true });
  expect(after("6")).toMatchObject({ boxes: [6, 2], unfinished: false });
});
