import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../support/cli.ts";
import { library } from "./released.ts";

const DEALS = JSON.parse(readFileSync(inProject("fixtures/released-0.2.0/arithmetic.json"), "utf8"));

test.each(DEALS)("$options deals the facts that it dealt in 0.2.0", async ({ options, games }) => {
  const { details } = await library.make("sheet", { ...options, perPage: 1, pages: games.length });
  const dealt = details.games.map(({ boxes }) => boxes.map(({ text, value }) => `${text} = ${value}`));
  expect(dealt.map((facts) => facts.join(", "))).toEqual(games);
});
