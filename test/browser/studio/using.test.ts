import { describe, expect, test } from "vitest";
import { inProject } from "../../support/cli.ts";
import { BROWSERS, LAPTOP, phone } from "../support/browser.ts";
import { fileWith, notingBlobs, openStudio } from "./page.ts";

function blockStorage() {
  for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, { get: () => JSON.parse("blocked") });
}

describe.each(BROWSERS)("in %s", (browser) => {
  test("settings travel in the address and are remembered; Back leaves the screen", async () => {
    const studio = await openStudio("", { browser });
    await studio.follow("Score sheets");
    await studio.press("8\u2009×\u20098");
    await studio.choose("Paper", "letter");
    await expect.poll(studio.address).toBe("sheet?dots=8x8&paper=letter");
    await studio.back();
    await studio.follow("Host card");
    await expect.poll(studio.command).toBe("dotbox card --paper letter");

    await studio.go("sheet");
    expect(await studio.reload()).toBe(false);
    await expect.poll(studio.command).toBe("dotbox sheet --dots 8x8 --paper letter");
    await studio.go("sheet?grid=4&per-page=2");
    await expect.poll(studio.command).toBe("dotbox sheet --dots 4 --per-page 2 --paper letter");
  });

  test("a wrong setting is explained beside its field, and the last good pages stay", async () => {
    const studio = await openStudio("sheet?title=%3C/svg%3E%3Cimg+src=x%3E", {
      browser,
      locale: "fr-FR",
      prepare: notingBlobs,
    });
    await studio.settled();
    await studio.fill("Pages", "deux");
    await expect.poll(() => studio.fault("pages")).toContain("nombre entier");
    expect(await studio.value("pages")).toBe("deux");
    expect(await studio.previewText()).toContain("&lt;/svg&gt;&lt;img src=x&gt;");
    await studio.fill("Pages", "3");
    await expect.poll(() => studio.text(".pager span")).toBe("Page 1 sur 3");
  });
});

test("a list, an unticked pupil and a logo outlast a reload, and names stay in their own form and tab", async () => {
  const studio = await openStudio("worksheet");
  await studio.upload("#option-logo", inProject("test/logos/palette.png"));
  await studio.typeNames("Ada Alder\nBen Birch");
  await studio.tick("Include, line 2");
  await studio.paste("Name, line 3", "Cedar, Cy\r\nDi Dogwood\r\n");
  await studio.paste("Level, line 1", "3\n4\n9");
  expect(await studio.reload()).toBe(false);
  expect(await studio.text(".people h2")).toBe("3 names · 1 row left out");
  expect(await studio.cells("level")).toBe("3,4,9,,");
  expect(await studio.count('[aria-label="Level, line 3"][aria-invalid="true"]')).toBe(1);
  await studio.fill("Level, line 3", "1");
  await studio.follow("Use these 3 names");
  await studio.expectSettled();
  expect(await studio.command()).toContain("--logo palette.png");
  expect(await studio.text("#option-roster")).toContain("Cy Cedar");
  expect(await studio.lasting()).not.toContain("Alder");

  await studio.go("certificate");
  await studio.fill("Names", "Martin King, Jr.");
  await studio.expectSettled();
  expect(await studio.text(".pager span")).toBe("Page 1 of 1");
});

test("forgetting everything empties the device, and can be undone after a reload", async () => {
  const studio = await openStudio("sheet?title=Club");
  await studio.go("");
  const before = await studio.lasting();
  await studio.press("Forget everything", "Forget everything");
  expect(await studio.lasting()).toBe("");
  await studio.reload();
  await studio.open("Undo an earlier step");
  await studio.press("Undo");
  expect((await studio.lasting()).split(",").sort()).toEqual(before.split(",").sort());
});

test("no lesson ticked is a fault, and not every lesson", async () => {
  const studio = await openStudio("lessons");
  await (await studio.page.waitForSelector("#option-lessons :checked")).click();
  await expect.poll(() => studio.fault("lessons")).not.toBe("");
});

test("a config's faults are in the studio's language", async () => {
  const studio = await openStudio("", { locale: "de-DE" });
  await studio.upload(".device", fileWith("bad.yaml", "outputs:\n  - make: crad\n  - [1"), ".yaml");
  await expect.poll(() => studio.text(".fault")).toMatch(/^bad\.yaml:\d/);
  expect(await studio.text(".fault")).not.toMatch(/\b(the|is|must|of|with)\b/);
});

test("a browser that lacks what the studio needs is told so", async () => {
  const prepare = (page) => page.evaluateOnNewDocument(() => Reflect.deleteProperty(Intl, "Segmenter"));
  const studio = await openStudio("card", { prepare, locale: "fr-FR" });
  expect(await studio.text("body > div")).toMatch(/trop ancien.*Firefox 125/);
});

test("a setting with nothing to do is neither shown nor used", async () => {
  const studio = await openStudio("sheet?boxes=sums&up-to=20&answers=true&seed=oak");
  await (await studio.page.waitForSelector("#option-boxes :checked")).evaluate((box) => box.click());
  await expect.poll(studio.command).toBe("dotbox sheet");
  await studio.expectSettled();
  expect(await studio.count("#option-upTo, #option-answers, #option-seed")).toBe(0);
});

test("a link is followed though the page redraws at that moment", async () => {
  const studio = await openStudio("sheet");
  await studio.page.evaluate(() => {
    location.hash = "rules";
    document.querySelector(".grids button").click();
  });
  await expect.poll(() => studio.text("h1")).toBe("Rules and tactics");
});

test.each([
  ["blocked", blockStorage],
  ["damaged", () => localStorage.setItem("dotbox/card/settings/dots", '{"7":')],
])("with %s storage, the studio works", async (_, harm) => {
  const studio = await openStudio("card", {
    locale: "en-US",
    prepare: (page) => page.evaluateOnNewDocument(harm),
  });
  await studio.fill("Title", "Club");
  await studio.expectSettled();
  const command = await studio.command();
  expect(command).toMatch(/^dotbox card .*--title Club .*--paper letter$/);
  await studio.reload();
  expect(await studio.command()).toBe(command);
});

test("a wrong address says what is wrong", async () => {
  const studio = await openStudio("crad?%");
  expect(await studio.text(".fault")).toContain("names nothing");
  await studio.go("card?players=9&flavour=mint&__proto__=x");
  await expect.poll(() => studio.fault("players")).toMatch(/\b4\b/);
  expect(await studio.text(".warning")).toContain("flavour");
});

test("the policy forbids every request", async () => {
  const studio = await openStudio("nothing");
  const policy = await studio.page.$eval('[http-equiv="Content-Security-Policy"]', ({ content }) => content);
  expect(policy).toMatch(/^default-src 'none'/);
  expect(policy.split(/;? /).filter((word) => !/^([a-z]+-[a-z]+|'[^']+'|blob:|data:)$/.test(word))).toEqual(
    [],
  );
});

test("the keyboard alone makes a file", async () => {
  const studio = await openStudio();
  const { keyboard } = studio.page;
  const focused = () => studio.page.evaluate(() => document.activeElement.textContent);
  async function tabTo(name) {
    for (let tabs = 0; tabs < 40 && (await focused()) !== name; tabs++) await keyboard.press("Tab");
    expect(await focused()).toBe(name);
    await keyboard.press("Enter");
  }
  await tabTo("Rules and tactics");
  await studio.settled();
  expect(await focused()).toBe("Rules and tactics");
  await tabTo("Download");
  await expect.poll(studio.downloads).toEqual(["rules.pdf"]);
});

test.each([
  ["a laptop", LAPTOP],
  ["a phone, or a laptop at 400%", phone(320, 640)],
])("on %s, every screen fits and passes axe", async (_, viewport) => {
  const studio = await openStudio("", { viewport });
  async function check() {
    await studio.page.$$eval("details", (all) => all.map((each) => each.setAttribute("open", "")));
    expect(await studio.violations()).toEqual([]);
    expect(await studio.page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  }
  await expect.poll(() => studio.count(".thumbnail:empty")).toBe(0);
  await check();
  await studio.go("kit?minutes=1");
  await studio.settled();
  await check();
  await studio.go("worksheet");
  await studio.typeNames("Name;Level\nAda Alder;2\nTotal;2");
  await check();
  await studio.follow("Use this name");
  await studio.settled();
  await check();
});
