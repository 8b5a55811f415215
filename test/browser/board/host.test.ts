import { expect, test } from "vitest";
import { phone } from "../support/browser.ts";
import { openBoard, textOf } from "./page.ts";

test("the plan follows Skip, Repeat and Shorten, which can be undone", async () => {
  const { toFirstPart, press, text, stage, violations } = await openBoard({ parts: "1:2,2,4", minutes: 20 });
  await toFirstPart();
  await press("Shorten by a minute", "Next", "Skip", "Back", "Next");
  expect(await stage()).toMatch(/^Part 3 of 3 · 9 minutes/);
  await press("Shorten by a minute");
  expect(await text(".overview > p")).toBe("8 minutes left in all");
  await press("Undo “Shorten by a minute”");
  expect(await text(":focus")).toBe(await text(".stage h2"));
  await press("Repeat", "Plan");
  expect(await text("dialog")).toMatch(/19 minutes.* 1 minute .* Skipped .* 2 rounds of 9 minutes/);
  expect(await violations()).toEqual([]);
});

test("the timer keeps its time, holds the screen awake, and rings without moving the session on", async () => {
  const listen = () => {
    const { start } = OscillatorNode.prototype;
    Object.assign(window, { notes: 0, locks: 0 });
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      window.speaker = this;
      return resume.call(this);
    };
    navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
  };
  const prepare = (page) => page.evaluateOnNewDocument(listen);
  const { page, reload, toFirstPart, press, wait, timer, text, stage, violations } = await openBoard(
    {},
    { prepare },
  );
  await toFirstPart();
  await wait(30);
  await press("Start timer");
  await wait(61);
  await expect.poll(timer).toBe("3:59");
  await page.click("[aria-current=step]");
  await press("Next", "Back", "Repeat");
  await wait(9);
  await reload();
  await press("Undo “Repeat”");
  expect(await timer()).toBe("3:50");
  await expect.poll(() => page.evaluate("locks")).toBe(1);

  await page.click(".timer .tick");
  await expect.poll(() => page.evaluate("window.speaker?.state")).toBe("running");
  await page.focus(".toggle");
  await wait(600);
  await expect.poll(() => text(".alarm")).toContain("Time is up.");
  await expect.poll(() => page.evaluate("[locks, notes > 0]")).toEqual([0, true]);
  expect(await text(":focus[aria-disabled=true]")).toBe("Pause timer");
  expect(await stage()).toMatch(/^Part 1 of 3/);
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  expect(await violations()).toEqual([]);
  await press("Add a minute");
  expect([await timer(), await text(".alarm")]).toEqual(["1:00", ""]);
});

test("time's up shows over a dialog, and can be answered there", async () => {
  const { page, toFirstPart, press, wait, text, count } = await openBoard();
  await toFirstPart();
  await press("Start timer", "Plan");
  await wait(600);
  await expect.poll(() => text("dialog .alarm")).toContain("Time is up.");
  await page.click("dialog .alarm button");
  expect([await text(".alarm"), await count("dialog[open] :focus")]).toEqual([" ", 1]);
});

test("on a small phone, two taps on Shorten take two minutes, and Undo moves nothing", async () => {
  const { page, toFirstPart, doubleTap, timer } = await openBoard({}, { viewport: phone() });
  const bar = () => page.$eval(".step-buttons", ({ offsetHeight }) => offsetHeight);
  await toFirstPart();
  const before = await bar();
  await doubleTap("Shorten by a minute");
  await expect.poll(timer).toBe("3:00");
  expect(await bar()).toBe(before);
});

test("a week later, it offers to go on or to start afresh", async () => {
  const { reload, toFirstPart, press, has, draw, drawn, wait, timer, violations } = await openBoard();
  await draw("a1-b1");
  await toFirstPart();
  await press("Both", "Start timer");
  for (const choice of ["Go on", "Start afresh"]) {
    await wait(7 * 86_400);
    await reload();
    expect(await timer()).toBe("5:00");
    await press(choice);
    expect(await has(choice)).toBe(false);
  }
  expect([await drawn(), await has("Start")]).toEqual([0, true]);
  await press("Undo", "Undo “Start again”");
  expect([await drawn(), await timer()]).toEqual([1, "5:00"]);
  expect(await violations()).toEqual([]);
});

test("on a phone, a double tap is one step, and each heading comes into view", async () => {
  const { doubleTap, press, stage, isInSight } = await openBoard(
    { parts: "1" },
    { viewport: phone(320, 480) },
  );
  await press("Host screen");
  await doubleTap("Start");
  await expect.poll(stage).toMatch(/^Before you play, step 1 of 3/);
  for (const name of ["Next", "Next", "Next", "Skip", "Back"]) {
    await press(name);
    expect(await isInSight("h2:focus")).toBe(true);
  }
});

test("each of the card's topics is one tap away, and the download is named in French", async () => {
  const { page, press, text, count, setup } = await openBoard({ lang: "fr" });
  const { basics, help } = (await setup()).session;
  await press("Animation");
  const buttons = await page.$$(".topics button");
  for (const [index, { paragraphs, pictures, steps }] of [...basics, ...help].entries()) {
    await buttons[index].click();
    for (const spans of paragraphs) expect(await text("dialog")).toContain(textOf(spans));
    expect(await count("dialog svg")).toBe(pictures.length + steps.length);
    await page.keyboard.press("Escape");
    await expect.poll(() => count("dialog")).toBe(0);
  }
  expect(await count('a[download="fiche-animation.pdf"]')).toBe(1);
});
