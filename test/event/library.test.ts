import { expect, test } from "vitest";
import { DotboxError, openEvent, startEvent } from "../../src/index.ts";
import { formatEvent } from "../../src/records/event/event.ts";
import { begin } from "./events.ts";

const text = formatEvent(begin(4));

test("a program runs an event on its text alone, and no change alters the event before it", async () => {
  const roster = ["Ada", "Ben", "Cy", "Dee", "Eli"].map((name, index) => ({
    name,
    section: "U9",
    team: `T${index % 2}`,
  }));
  const begun = await startEvent({ roster, dots: "3x3", title: "Spring Cup", strict: true });
  const event = openEvent(begun.text)
    .checkIn(["eli"])
    .swap("Ada", "Ben")
    .absent("Cy")
    .present("Cy")
    .result([{ table: 1, boxes: [2, 1], unfinished: true }])
    .clear(1)
    .join("Fay", { section: "u9" })
    .leave("Fay")
    .result([1, 2].map((table) => ({ table, boxes: 4 + table })))
    .rounds(1)
    .final(2);
  const [winner] = event.state.tables[0].players;
  const finished = event
    .result([{ table: 1, boxes: 4, winner }])
    .finish()
    .rename(winner, "Zoë");
  expect(openEvent(finished.text).state.standings[0]).toMatchObject({ rank: 1, name: "Zoë", section: "U9" });
  expect(finished.undo().undo().undo().text).toBe(event.text);
  expect(begun.state).toMatchObject({ round: 1, away: [], standings: { length: 5 } });

  const { files } = await finished.paper(["certificates", "results"], { shortNames: true });
  expect(files.map(({ name, pages }) => `${name} ${pages}`)).toEqual([
    "certificates.pdf 6",
    "results.html 0",
    "results.csv 0",
  ]);
  expect(Buffer.from(files[1].bytes).toString()).toContain("Spring Cup");
});

test("a change's warnings come with its event", () => {
  const results = [1, 2].map((table) => ({ table, boxes: 5 }));
  expect(openEvent(text).result(results).finish().warnings).toEqual([
    expect.stringContaining("1 of its 2 rounds"),
  ]);
});

test("a path in the text is never followed", async () => {
  const { files } = await openEvent(text.replace("{}", '{"logo":"missing.png"}')).paper([1]);
  expect(files[0].pages).toBe(3);
});

test.each([
  ["bytes for text", () => openEvent(Buffer.from(text))],
  ["damaged text", () => openEvent("{")],
  ["a round as text", () => openEvent(text).absent("P0", "1")],
  ["a number for a name", () => openEvent(text).join(5)],
  ["boxes as text", () => openEvent(text).result([{ table: 1, boxes: "5" }])],
  ["an unknown piece", () => openEvent(text).paper(["poster"])],
  ["a round that is not paired", () => openEvent(text).paper([2])],
  ["certificates before any play", () => openEvent(text).paper(["certificates"])],
])("%s is a DotboxError", async (_, act) => {
  await expect(async () => act()).rejects.toBeInstanceOf(DotboxError);
});
