// The rules of docs/studio.md, under a random run of real actions. test/studio/rules.test.ts has many more, with no screen.
import fc from "fast-check";
import { expect, test } from "vitest";
import { phone } from "../support/browser.ts";
import { openStudio } from "./page.ts";

const FORMS = ["worksheet", "certificate"];

const formShown = async (studio) => (await studio.address()).split("?")[0];
const seedShown = async (studio) => /--seed (\S+)/.exec(await studio.command())?.[1];

async function show(studio, form) {
  if ((await formShown(studio)) !== form) await studio.go(form);
  await studio.page.$eval("form > details", (more) => more.setAttribute("open", ""));
}

/** Of the form that shows, so that looking adds nothing to the history. */
async function expectRules(model, { studio }) {
  const form = await formShown(studio);
  await expect.poll(() => studio.value("title")).toBe(model.titles[form] ?? "");
  if (form === "certificate") expect(await studio.value("names")).toBe(model.names);
  if (form === "worksheet") {
    model.seed ??= await seedShown(studio);
    await expect.poll(() => seedShown(studio)).toBe(model.seed);
  }
  expect(await studio.lasting()).not.toContain("Private");
}

const form = fc.constantFrom(...FORMS);

/** Moves in the history, if there is a form that way. */
async function travel({ studio }, by) {
  const session = await studio.page.createCDPSession();
  const { currentIndex, entries } = await session.send("Page.getNavigationHistory");
  const hash = entries[currentIndex + by]?.url.split("#")[1];
  if (!hash || hash.includes("Bookmarked")) return;
  await studio.page.evaluate((steps) => history.go(steps), by);
  await expect
    .poll(() => studio.count(hash.startsWith("worksheet") ? "#option-level" : "#option-award"))
    .toBe(1);
}

const ACTIONS = {
  async edit(model, { studio }, name) {
    await show(studio, name);
    model.titles[name] = `Club ${++model.count}`;
    await studio.fill("Title", model.titles[name]);
  },
  async typeName(model, { studio }) {
    await show(studio, "certificate");
    model.names = `Private ${++model.count}`;
    await studio.fill("Names", model.names);
  },
  async newPuzzles(model, { studio }) {
    await show(studio, "worksheet");
    const before = await seedShown(studio);
    await studio.doubleTap("New puzzles");
    await expect.poll(() => seedShown(studio)).not.toBe(before);
    model.seed = await seedShown(studio);
  },
  back: (_, real) => travel(real, -1),
  forward: (_, real) => travel(real, 1),
  async bookmark(model, real) {
    await ACTIONS.edit(model, real, "worksheet");
    model.seed ??= await seedShown(real.studio);
    await real.studio.go("worksheet?title=Bookmarked&seed=old");
    await expect.poll(() => seedShown(real.studio)).toBe("old");
    await real.studio.follow("Show my own settings");
  },
  async resetReloadUndo(model, real, name) {
    const { studio } = real;
    await ACTIONS.edit(model, real, name);
    await studio.doubleTap("Reset these settings");
    await expect.poll(() => studio.value("title")).toBe("");
    expect(await studio.reload()).toBe(false);
    await studio.open("Undo an earlier step");
    await studio.page.$eval(".removals button", (button) => button.click());
  },
  async closeAndReopen(model, real, name) {
    real.studio = await real.studio.reopen(name);
    model.names = "";
  },
  async editInAnotherTab(model, real, name) {
    const studio = await real.studio.another(name);
    await ACTIONS.edit(model, { studio }, name);
    await studio.page.close();
  },
};

test("no run of real actions loses work, changes a key or leaks a name", async () => {
  // Each action comes twice, in an order that the seed decides.
  const names = [...Object.keys(ACTIONS), ...Object.keys(ACTIONS)];
  const run = fc.tuple(fc.shuffledSubarray(names, { minLength: names.length }), fc.infiniteStream(form));
  const property = fc.asyncProperty(run, async ([order, forms]) => {
    const real = { studio: await openStudio("worksheet", { viewport: phone(400, 800) }) };
    const commands = order.map((name) => ({
      check: () => true,
      async run(model) {
        await ACTIONS[name](model, real, forms.next().value);
        await expectRules(model, real);
      },
    }));
    await fc.asyncModelRun(() => ({ model: { titles: {}, names: "", count: 0 }, real }), commands);
  });
  await fc.assert(property, { seed: 20, numRuns: Number(process.env.STUDIO_RUNS ?? 1), endOnFailure: true });
});

test("a control stays under the finger, and a second tap on a switch takes the first back", async () => {
  const studio = await openStudio("card?parts=1:4,2:4,3:4&minutes=12", { viewport: phone(320, 640) });
  await studio.expectSettled();
  const command = await studio.command();
  await show(studio, "card");
  await studio.doubleTap("A first game", "checkbox");
  await studio.doubleTap("Enlarge");
  await expect.poll(studio.command).toBe(command);
  expect(await studio.count('[data-zoomed="true"]')).toBe(0);

  // Neither the fault that this tick raises, nor any message above it, may move it.
  await studio.go("worksheet?count=2");
  await show(studio, "worksheet");
  const slides = await studio.page.waitForSelector("#option-slides");
  await slides.evaluate((it) => it.scrollIntoView({ block: "center" }));
  const { y } = await slides.boundingBox();
  await slides.tap();
  await studio.page.waitForSelector(".settings .fault");
  await studio.page.$eval("form", (form) =>
    form.prepend(Object.assign(document.createElement("p"), { textContent: "Above" })),
  );
  expect((await slides.boundingBox()).y).toBeCloseTo(y, -0.5);
});
