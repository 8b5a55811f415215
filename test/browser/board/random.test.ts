// Seeded random runs of real taps. test/board/keeping.test.ts makes many more, without the page.
import { expect, test } from "vitest";
import { seeded } from "../../../src/basics/random.ts";
import { phone } from "../support/browser.ts";
import { openBoard } from "./page.ts";

const CONTROLS =
  '.line[aria-disabled="false"], button:not(.line, [aria-disabled="true"], [aria-haspopup]), .tick';

/** Runs in the page: the middle of one of its controls, brought into view. */
function aimAt(controls, share) {
  const control = controls[Math.floor(share * controls.length)];
  control.scrollIntoView({ block: "center", inline: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, repeats: control.matches(".repeats, .tick, [aria-pressed]") };
}

/** Runs in the page: it counts the taps that reach a control. */
function countTaps() {
  window.taps = [];
  document.addEventListener("click", ({ target, detail }) => {
    if (detail > 0 && target.matches("button, button *, .tick"))
      window.taps.push(target.closest("button, .tick"));
  });
}

test.each([1, 2])(
  "in run %i, a second tap reaches no other control, and a reload or Back loses nothing",
  async (seed) => {
    const prepare = (page) => page.evaluateOnNewDocument(countTaps);
    const { page, name, doubleTap, toFirstPart, press, reload, texts } = await openBoard(
      {},
      { viewport: phone(), prepare },
    );
    const shown = async () => [
      await texts(".stage, [role=timer], .code, .scores, [aria-pressed=true]"),
      await page.$$eval("input", (all) => all.map((it) => (it.type === "checkbox" ? it.checked : it.value))),
    ];
    const random = seeded(seed);
    await name(0, "Ana");
    await toFirstPart();
    await press("Both");

    for (let step = 1; step <= 16; step++) {
      await page.evaluate("taps = []");
      const { repeats, ...point } = await page.$$eval(CONTROLS, aimAt, random.below(1000) / 1000);
      await doubleTap(point);
      await expect.poll(() => page.evaluate("new Set(taps).size")).toBe(1);
      if (!repeats) expect(await page.evaluate("taps.length")).toBe(1);
      if (step % 8 > 0) continue;

      const before = await shown();
      if (step % 16 > 0) await reload();
      else await page.goto("about:blank").then(() => page.goBack());
      expect(await shown()).toEqual(before);
    }
  },
);
