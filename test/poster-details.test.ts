import { expect, test } from "vitest";
import { run } from "./support/job.ts";

const LONG = "Free for all ages. ".repeat(7).slice(0, 120).trim();

test.each([
  ["Free. Ages 6 and up.", {}],
  ["**{place}** <b>", { landscape: true }],
  [LONG, { paper: "a5", link: "example.org" }],
])("a poster prints %j after its place", async (details, options) => {
  const { pdf } = await run("poster", { title: "Games Night", place: "The library", details, ...options });
  expect((await pdf()).text()).toContain(`The library ${details}`);
});

test("details that are too long are refused, by their length or by the paper", async () => {
  await expect(run("poster", { details: "x".repeat(121) })).rejects.toThrow(/121 characters.*room for 120/);
  const small = {
    paper: "a6",
    host: "Sam",
    link: "example.org",
    title: "Games Night",
    date: "Friday",
    place: "The library",
  };
  await run("poster", small);
  const crowded = run("poster", { ...small, details: "W".repeat(120) }).then(() => "printed");
  await expect(crowded).rejects.toThrow(/details are too long for a poster on/);
});
