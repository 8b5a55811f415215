import { expect, test } from "vitest";
import { parseNames } from "../src/options/names.ts";

test.each([
  ["Ana, Ben,Cy", ["Ana", "Ben", "Cy"]],
  ["Martin King, Jr., Ana", ["Martin King, Jr.", "Ana"]],
  ["Ana, Henry Holly, III", ["Ana", "Henry Holly, III"]],
  ['"Oak, Elm and Ash", Ben', ["Oak, Elm and Ash", "Ben"]],
  ['"Ace" Alder, Ben', ['"Ace" Alder', "Ben"]],
  [",JR", ["", "JR"]],
])("the names %s are %j", (typed, names) => {
  expect(parseNames(typed.split(","))).toEqual(names);
});
