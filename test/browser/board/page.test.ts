import { expect, test } from "vitest";
import { inProject } from "../../support/cli.ts";
import { phone } from "../support/browser.ts";
import { line, openBoard, writeBoard } from "./page.ts";

test("other options, or damaged storage, give a fresh board", async () => {
  const { page, reload, visit, draw, drawn } = await openBoard();
  await draw("a1-b1");
  await visit(await writeBoard({ title: "Another class" }));
  expect(await drawn()).toBe(0);
  await visit(await writeBoard());
  expect(await drawn()).toBe(1);
  await page.evaluate(() => {
    for (const storage of [localStorage, sessionStorage])
      for (const key of Object.keys(storage)) storage.setItem(key, '{"view":"board","code":7');
  });
  await reload();
  expect(await drawn()).toBe(0);
});

test("blocked storage is told of, and does not stop a game", async () => {
  const block = () => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  };
  const { draw, drawn, text } = await openBoard({}, { prepare: (page) => page.evaluateOnNewDocument(block) });
  await draw("a1-b1 b1-b2");
  expect(await drawn()).toBe(2);
  expect(await text("footer")).toContain("only until you close this tab");
});

test("titles and names stay text, and the ink follows a high-contrast theme", async () => {
  const title = "</title></script><i>&amp; <!-- $& **{host}**";
  const { page, reload, name, status, text, count } = await openBoard({ title, host: title, date: title });
  await name(0, "</script><i>**{mark}**");
  await reload();
  expect(await page.title()).toBe(`Dots and Boxes · Practice board · ${title}`);
  expect(await text("header p")).toBe(`${title} · Host: ${title} · ${title}`);
  expect(await status()).toContain("</script><i>**{mark}** (X) starts.");
  expect(await count("i")).toBe(0);

  const features = [
    { name: "forced-colors", value: "active" },
    { name: "prefers-color-scheme", value: "dark" },
  ];
  await (await page.createCDPSession()).send("Emulation.setEmulatedMedia", { features });
  expect(await page.$eval(".field circle", (dot) => getComputedStyle(dot).fill)).toBe("rgb(255, 255, 255)");
});

test("a right-to-left language turns the page, but not the grid", async () => {
  const { page } = await openBoard({ lang: "he", templates: inProject("fixtures/board/templates") });
  const directions = await page.$$eval("main, .field", (all) =>
    all.map((it) => getComputedStyle(it).direction),
  );
  expect(directions).toEqual(["rtl", "ltr"]);
});

test.each([
  [8, 390, 780],
  [6, 320, 640],
  [6, 740, 360],
])("a grid of %i dots a side and its status fit %i × %i", async (dots, width, height) => {
  const { has, isInSight } = await openBoard({ dots }, { viewport: phone(width, height) });
  expect([await isInSight(".sheet"), await isInSight("[role=status]"), await has("Show all")]).toEqual([
    true,
    true,
    false,
  ]);
});

test("the window on a big grid follows the play, keeps its letters, and can show it all", async () => {
  const { page, reload, draw, press, drawn, isInSight } = await openBoard(
    { dots: 20 },
    { viewport: phone(390, 780) },
  );
  await draw("a1-b1 s20-t20");
  await reload();
  for (const selector of [line("s20-t20"), ".letters :last-child", ".numbers :last-child"])
    expect(await isInSight(selector), selector).toBe(true);
  await press("Undo");
  expect([await isInSight(line("a1-b1")), await isInSight(".sheet")]).toEqual([true, false]);

  await press("Show all");
  expect(await isInSight(".sheet")).toBe(true);
  await page.tap(line("p15-q15"));
  await expect.poll(() => isInSight(".sheet")).toBe(false);
  expect([await drawn(), await isInSight(line("p15-q15"))]).toEqual([1, true]);
});

test("four players are chosen on the page, and have all of 8 × 8 dots in view on a small phone", async () => {
  const { page, choose, scores, has, isInSight } = await openBoard({ dots: 8 }, { viewport: phone() });
  await choose("Players", "4");
  await page.evaluate(() => scrollTo(0, 0));
  expect([await scores(), await has("Show all")]).toEqual([["0", "0", "0", "0"], false]);
  expect([await isInSight(".scores"), await isInSight(".sheet")]).toEqual([true, true]);
});

test("a double tap draws one line at the edge of a window, and none when it zooms in", async () => {
  const { page, doubleTap, press, drawn } = await openBoard({ dots: 20 }, { viewport: phone() });
  const scrolled = () => page.$eval(".window", ({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
  await page.evaluate(() => document.querySelector(".window").scrollTo(12, 0));
  const { x, y, height } = await (await page.$(line("h3-i3"))).boundingBox();
  await doubleTap({ x: x + 10, y: y + height / 2 });
  await expect.poll(drawn).toBe(1);
  expect(await scrolled()).toEqual([12, 0]);

  await press("Show all");
  await doubleTap("p15 to q15, across");
  await expect.poll(scrolled).not.toEqual([0, 0]);
  expect(await drawn()).toBe(1);
});

test.each(["de", "fr"])("in %s, no choice is cut off on a laptop", async (lang) => {
  const { page } = await openBoard({ lang });
  const spare = await page.$$eval("select", (all) =>
    all.map((select) => {
      const given = select.offsetWidth;
      select.style.width = "max-content";
      return given - select.offsetWidth;
    }),
  );
  expect(Math.min(...spare)).toBeGreaterThanOrEqual(0);
});

test("initials that cannot be told apart say so", async () => {
  const { page, name, text } = await openBoard();
  await name(0, "Ada");
  await name(1, "Adam");
  await page.click(".tick");
  expect(await text(".settings")).toContain("begin with the same two letters");
});

test("on a phone, a code shows its position, and a mistyped one its message", async () => {
  const { openCode, code, scores, text, isInSight, violations } = await openBoard({}, { viewport: phone() });
  await openCode("3crhj f");
  expect([await scores(), await isInSight(".sheet")]).toEqual([["0", "1"], true]);
  await openCode("3CRHK-F");
  expect(await text("#code-fault")).toContain("That code is not right.");
  expect([await code(), await isInSight("#code-fault")]).toEqual(["3CRHJ-F", true]);
  expect(await violations()).toEqual([]);
});

test("in German, with a long name, the buttons stay put from turn to turn", async () => {
  const { page, name, draw } = await openBoard({ lang: "de" }, { viewport: phone(320, 640) });
  await name(0, "Maximiliane Schwarzenbach-Ufer");
  const tops = new Set();
  for (const move of "a1-b1 b1-c1 a1-a2 c1-c2 a2-b2 b2-c2 b1-b2 a3-b3".split(" ")) {
    await draw(move);
    tops.add(await page.$eval(".actions", (actions) => actions.offsetTop));
  }
  expect(tops.size).toBe(1);
});

test.each([
  [{ dots: 30 }, "ad29-ad30"],
  [{ players: 4, largePrint: true, parts: "1,2,3,4,1,2,3,4", title: "W".repeat(60) }, "c2-c3"],
])("on a phone, %o takes a tap and never scrolls the page sideways", async (options, last) => {
  const { page, name, status } = await openBoard(options, { viewport: phone() });
  await name(0, "WWWWWWWWWWWWWWW");
  await page.tap(line(last));
  await expect.poll(status).toContain(`drew ${last}.`);

  for (const selector of ["nav :last-child", ".forward", ".forward", ".forward", ".forward"]) {
    await page.click(selector);
    const [width, smallest] = await page.$$eval("button:not(.line), .name, select, a, .tick", (targets) => [
      document.documentElement.scrollWidth,
      Math.min(...targets.flatMap((target) => [target.offsetWidth, target.offsetHeight])),
    ]);
    expect(width).toBe(360);
    expect(smallest).toBeGreaterThanOrEqual(44);
  }
});
