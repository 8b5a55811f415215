import { expect, test } from "vitest";
import { fileWith, notingBlobs, openStudio } from "./page.ts";

test("arithmetic boards have a form of their own, for chosen tables or a file of questions", async () => {
  const studio = await openStudio("", { prepare: notingBlobs });
  await studio.follow("Arithmetic boards");
  await studio.tick("Division");
  await studio.fill("Which tables", "7");
  await expect.poll(studio.previewText).toContain("Mixed practice: table 7");

  await studio.upload(".field:has(#option-facts)", fileWith("halves.csv", "Half of 18,9\nHalf of 8,4"));
  await expect.poll(studio.previewText).toContain("Half of 18");
  await studio.expectSettled();
  expect(await studio.command()).toMatch(/^dotbox sheet .*--facts halves.csv/);
});
