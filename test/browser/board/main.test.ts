// What must work in every browser that the docs promise.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { make } from "../../../dist/node/index.js";
import { inProject } from "../../support/cli.ts";
import { BROWSERS } from "../support/browser.ts";
import { onBoard, openBoard, textOf } from "./page.ts";

const savesIn = (folder) => JSON.parse(readFileSync(inProject(`fixtures/${folder}/boards.json`), "utf8"));

describe.each(BROWSERS)("in %s", (browser) => {
  test("a whole game, with a double box and a draw; then a swap, and the computer's reply", async () => {
    const { page, name, draw, press, choose, status, scores, marks, drawn, violations } = await openBoard(
      {},
      { browser },
    );
    await name(0, "Ana");
    await name(1, "Ben");
    await draw("a1-b1 b1-c1 a1-a2 c1-c2 a2-b2 b2-c2 a1-b1");
    expect([await status(), await drawn()]).toEqual(["Ana (X) to move. Ben (O) drew b2-c2.", 6]);

    await draw("b1-b2");
    expect(await status()).toMatch(/^Ana \(X\) goes again\. Ana \(X\) drew b1-b2\. One line, two boxes!/);
    expect(await scores()).toEqual(["2", "0"]);

    await press("Undo");
    await draw("a3-b3 b1-b2 b3-c3 a2-a3 c2-c3 b2-b3");
    expect(await status()).toMatch(/^It is a draw, 2–2\./);
    expect(await marks()).toEqual(["O", "O", "X", "X"]);
    await page.click(".tick");
    expect(await marks()).toEqual(["B", "B", "A", "A"]);
    expect(await violations()).toEqual([]);
    const faces = await page.evaluate(async () =>
      [...(await document.fonts.ready)].map((face) => face.status),
    );
    expect(faces).toEqual(["loaded", "loaded"]);

    await press("Swap the start");
    expect(await status()).toMatch(/^Ben \(B\) starts\./);
    await choose("Opponent", "strong");
    await expect.poll(status).toMatch(/^Ana \(A\) to move\. Computer \(C\) drew/);
    await press("Undo");
    expect(await drawn()).toBe(12);
  });

  test("a newcomer is led through the aim, the set-up, the rules and every part", async () => {
    const options = { dots: 4, minutes: 21, paper: "letter", title: "Games Night" };
    const { press, stage, text, setup, download, violations } = await openBoard(options, { browser });
    const { basics, parts, help } = (await setup()).session;
    const section = (key) => [...basics, ...help].find((topic) => topic.key === key);
    const steps = [
      [[{ text: "Try to win the most boxes" }]],
      [...section("card.set-up").paragraphs, ...section("card.bring").paragraphs],
      [...section("card.play").steps.map(({ caption }) => caption), ...section("card.two-boxes").paragraphs],
      ...parts.map(({ lines }) => lines),
      section("card.finish").paragraphs,
    ];
    await press("Host screen");
    expect(await stage()).toContain("21 minutes");
    for (const [index, lines] of steps.entries()) {
      await press(index === 0 ? "Start" : "Next");
      const shown = await stage();
      for (const spans of lines) expect(shown).toContain(textOf(spans));
      expect(await text(":focus")).toBe(await text(".stage h2"));
      if (index === 3) expect(await violations()).toEqual([]);
    }

    const { name, bytes } = await download("a[download]");
    expect(name).toBe("host-card.pdf");
    expect(bytes.equals((await make("card", options)).files[0].bytes)).toBe(true);
  });

  test.each([
    ["released", "Ben (X) to move. Ana (O) drew b1-b2.", "Ana (O) to move. Ben (X) drew a1-b1."],
    ["released-0.2.0", "Ben (B) to move. Ana (A) drew b1-b2.", "Ana (A) to move. Ben (B) drew b1-c1."],
  ])("a game from %s/ opens, among those of other boards, and goes on", async (folder, opened, undone) => {
    const { page, reload, status, timer, press } = await openBoard({}, { browser });
    await page.evaluate((saves) => {
      sessionStorage.clear();
      for (const { key, value } of saves) localStorage.setItem(key, value);
    }, savesIn(folder));
    await reload();
    expect([await status(), await timer()]).toEqual([opened, "2:59"]);
    await press("Undo");
    await reload();
    expect(await status()).toBe(undone);
  });

  test("two tabs agree, on names too, and each keeps its view", async () => {
    const first = await openBoard({}, { browser });
    const second = await onBoard(await first.openTab());
    await first.page.bringToFront();
    await first.name(0, "Ana");
    await first.draw("a1-b1");
    await second.page.bringToFront();
    await expect.poll(second.drawn).toBe(1);
    await second.press("Host screen");
    await first.page.bringToFront();
    await first.reload();
    expect(await first.status()).toBe("Player 2 (O) to move. Ana (X) drew a1-b1.");
    await second.page.bringToFront();
    await second.press("Both");
    await second.draw("b1-b2");
    await expect.poll(first.drawn).toBe(2);
    const third = await onBoard(await first.openTab());
    await expect.poll(third.status).toBe("Ana (X) to move. Player 2 (O) drew b1-b2.");
    expect(await third.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Ana");
  });

  test("Back closes a topic, and Close leaves no step in the history", async () => {
    const { page, press, count } = await openBoard({}, { browser });
    await press("How to play");
    expect(await count("dialog[open]")).toBe(1);
    await page.evaluate(() => history.back());
    await expect.poll(() => count("dialog")).toBe(0);
    await press("How to play", "Close");
    await expect.poll(() => count("dialog")).toBe(0);
    expect(await page.evaluate(() => [history.state, document.activeElement.textContent])).toEqual([
      null,
      "How to play",
    ]);
  });

  test("the arrow keys on Grid change nothing until one is chosen", async () => {
    const { page, find, draw, press, drawn, count } = await openBoard({}, { browser });
    await draw("a1-b1");
    await (await find("Grid", "combobox")).press("ArrowDown");
    await page.keyboard.press("ArrowDown");
    expect(await drawn()).toBe(1);
    await page.keyboard.press("Enter");
    expect(await count("[data-line]")).toBe(24);
    await page.keyboard.press("ArrowUp");
    await press("Choose");
    expect(await count("[data-line]")).toBe(17);
    await press("Undo");
    expect(await drawn()).toBe(1);
  });
});
