import { expect, test } from "vitest";
import { readPdf } from "../../support/pdf.ts";
import { openStudio } from "./page.ts";

test("from how many people and how long, Run a session offers one file and counts its sheets", async () => {
  const { page, text, save, expectSettled } = await openStudio("kit");
  await page.locator("#option-people").fill("5");
  await page.locator("#option-minutes").fill("90");
  await expect
    .poll(() => text("form"))
    .toMatch(/3 tables of 2\..*Swap the start.*Change partners.*13 sheets/);
  await expectSettled();

  const { name, bytes } = await save();
  const { pages } = readPdf(bytes);
  expect([name, pages.length]).toEqual(["kit.pdf", 26]);
  expect(pages[0].text()).toContain("Run sheet · 3 tables · 90 minutes");
});
