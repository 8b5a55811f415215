// A seed that 0.2.0 printed deals the same puzzles for good.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../support/cli.ts";
import { run } from "../support/job.ts";

const deals = JSON.parse(readFileSync(inProject("fixtures/released-0.2.0/worksheet-deals.json"), "utf8"));

test.each(deals)("worksheets with $options are dealt as 0.2.0 dealt them", async ({ options, sheets }) => {
  expect([...(await run("worksheet", options)).details().sheets]).toMatchObject(sheets);
});
