// What the tests of the desk and the wall do alike.
import { expect } from "vitest";
import { formatEvent } from "../../../src/records/event/event.ts";
import { fileWith, openStudio } from "./page.ts";

export const shows = (tab, selector) =>
  expect.poll(async () => (await tab.text(selector)).replace(/[\u2068\u2069]/g, ""));

/** A desk with an event open. A match of the tests' events has 8 boxes. */
export async function deskWith(event, settings = {}) {
  const desk = await openStudio("event", settings);
  await desk.upload(".actions", fileWith("event.json", formatEvent(event)));
  await desk.page.waitForSelector(".desk");
  return desk;
}

export const box = (table, seat = 0) => `#boxes-${table}-${seat}`;

/** Types at a table. "\t" is Tab, "\n" is Enter, and "\b" empties the box. */
export async function typeAt({ page }, table, keys) {
  await page.focus(box(table));
  await page.$eval(box(table), (input) => input.select());
  for (const key of keys)
    await page.keyboard.press({ "\t": "Tab", "\n": "Enter", "\b": "Backspace" }[key] ?? key);
}

/** The tables as they show, such as "5-3 - ?9-": a question mark is for typing that has not been entered. */
export const scores = ({ page }) =>
  expect.poll(() =>
    page.$$eval(".matches > li[data-done]", (tables) =>
      tables
        .map((table) => {
          const boxes = [...table.querySelectorAll("fieldset > div")].map((seat) =>
            seat.querySelector('[aria-pressed="true"]') ? "A" : seat.querySelector("input").value,
          );
          return `${table.dataset.typed === "true" ? "?" : ""}${boxes.join("-")}`;
        })
        .join(" "),
    ),
  );

export const status = (desk) => shows(desk, "#round-status");

/** It may lie under the bar at the foot of the screen. */
export async function tap(tab, name, role = "button") {
  const control = await tab.find(name, role);
  await control.evaluate((it) => it.scrollIntoView({ block: "center" }));
  await control.click();
}

export async function tapText({ page }, text) {
  const control = await page.waitForSelector(`button::-p-text(${text})`);
  await control.evaluate((it) => it.scrollIntoView({ block: "center" }));
  await control.click();
}
