// The rules of docs/studio.md, under random runs of actions in two tabs. The fifth needs a screen: see browser/studio/.
import fc from "fast-check";
import { expect, test } from "vitest";
import { join, start } from "../../src/records/event/changes.ts";
import { significant } from "../../src/web/studio/state/settings.ts";
import { Device, formOf } from "./device.ts";

const FORMS = ["worksheet", "certificate", "poster"];
const EVENT = { system: "swiss", rounds: 3, games: 2, dots: "3x3", print: {}, players: ["Ada", "Ben"] };

const perForm = (value) => Object.fromEntries(FORMS.map((form) => [form, value()]));

/** What one tab has been given. All its names hold "Private", which nothing lasting may. */
const freshTab = () => ({ names: undefined, lists: perForm(() => []), unstored: [] });

const freshModel = () => ({
  settings: perForm(() => ({})),
  paper: "a4",
  seed: undefined,
  /** The worksheet's settings when it was last printed. */
  printed: undefined,
  /** Those who have joined each event. */
  events: {},
  tabs: [freshTab(), freshTab()],
  count: 0,
});

const inUse = (tab, form) => significant(formOf(form), tab.forms.settings(formOf(form)));
const puzzlesOf = (tab) => [inUse(tab, "worksheet").seed, inUse(tab, "worksheet").level];

async function expectRules(model, { device, tabs }) {
  await device.settle();
  if (!device.isFull) for (const own of model.tabs) own.unstored = [];
  for (const [index, tab] of tabs.entries()) {
    const own = model.tabs[index];
    for (const form of FORMS) {
      // Rules 1, 3 and 4: each form has just what was typed into it, in either tab.
      const names = form === "certificate" && own.names && { names: own.names };
      expect(tab.forms.chosen(formOf(form))).toEqual({ ...model.settings[form], ...names });
      expect(tab.forms.settings(formOf(form)).paper).toBe(model.settings[form].paper ?? model.paper);
      const listed = tab.lists.entries(form).map(({ cells, isIncluded }) => [cells.name, isIncluded]);
      expect(listed).toEqual(own.lists[form]);
    }
    // Rule 2.
    if (model.seed) expect(puzzlesOf(tab)[0]).toBe(model.settings.worksheet.seed || model.seed);
    // Rules 1 and 4, for records.
    const unseen = model.tabs[1 - index].unstored;
    for (const [id, joined] of Object.entries(model.events)) {
      const { changes } = tab.events.find(id).record;
      const names = changes.flatMap((change) => (change.type === "join" ? change.name : []));
      expect(names.sort()).toEqual(joined.filter((name) => !unseen.includes(name)).sort());
    }
    expect(tab.events.all()).toHaveLength(Object.keys(model.events).length);
    if (own.unstored.length > 0) expect(tab.isAtRisk).toBe(true);
  }
  // Rule 6.
  expect(device.lasting).not.toContain("Private");
}

/** An action in one of the tabs. The rules are checked after each. */
const action = (name, values, run, check = () => true) =>
  fc.tuple(fc.nat(1), ...values).map(([index, ...args]) => ({
    check: (model) => check(model, model.tabs[index]),
    async run(model, real) {
      await run({ model, own: model.tabs[index], real, index, tab: real.tabs[index] }, ...args);
      await expectRules(model, real);
    },
    toString: () => `${name}(${JSON.stringify([index, ...args])})`,
  }));

const form = fc.constantFrom(...FORMS);

function arrive({ model, tab }, name, link) {
  tab.forms.arrive(formOf(name), link);
  if (name === "worksheet") model.seed ??= tab.forms.pickedSeed(formOf(name));
}

async function reload({ real, index }) {
  real.tabs[index] = await real.device.reload(real.tabs[index]);
}

async function joinIn({ model, real }, index, id) {
  const name = `Newcomer ${++model.count}`;
  model.events[id].push(name);
  if (real.device.isFull) model.tabs[index].unstored.push(name);
  await real.tabs[index].events.change(id, (event) => join(event, { name }));
}

const hasEvent = ({ events }) => Object.keys(events).length > 0;

/** Each throws something away. `forget` does the same to the model. */
const REMOVALS = {
  reset: {
    remove: (tab, name) => tab.forms.replace(formOf(name), {}, "studio.removed.settings"),
    forget({ model, own }, name) {
      model.settings[name] = {};
      if (name === "certificate") own.names = undefined;
    },
  },
  list: {
    remove: (tab, name) => tab.lists.remove(name),
    forget: ({ own }, name) => Object.assign(own.lists, { [name]: [] }),
  },
  everything: { job: "", remove: (tab) => tab.forgetEverything() },
  puzzles: { job: "worksheet", remove: (tab) => tab.forms.newPuzzles(formOf("worksheet")) },
};

const ACTIONS = [
  action(
    "edit",
    [
      form,
      fc.constantFrom(
        ["title", "Club"],
        ["title", "Fair"],
        ["paper", "a2"],
        ["paper", "letter"],
        ["paper", "a4"],
      ),
    ],
    (now, name, [option, value]) => {
      arrive(now, name);
      now.tab.forms.set(formOf(name), option, value);
      now.model.settings[name][option] = value;
      if (option === "paper" && value !== "a2") now.model.paper = value;
    },
  ),
  action(
    "editPuzzles",
    [fc.constantFrom(["level", "3"], ["level", "4"], ["seed", "oak"], ["seed", ""])],
    (now, [option, value]) => {
      arrive(now, "worksheet");
      now.tab.forms.set(formOf("worksheet"), option, value);
      now.model.settings.worksheet[option] = value;
    },
  ),
  action("typeName", [], ({ model, own, tab }) => {
    own.names = `Private ${++model.count}`;
    tab.forms.set(formOf("certificate"), "names", own.names);
  }),
  action("addToList", [fc.constantFrom("worksheet", "certificate")], ({ model, own, tab }, name) => {
    const person = `Private ${++model.count}`;
    tab.lists.fill(name, own.lists[name].length, [{ name: person }]);
    own.lists[name].push([person, true]);
  }),
  action(
    "untick",
    [],
    ({ own, tab }) => {
      own.lists.worksheet[0][1] = !own.lists.worksheet[0][1];
      tab.lists.include("worksheet", 0, own.lists.worksheet[0][1]);
    },
    (_, own) => own.lists.worksheet.length > 0,
  ),
  action("print", [], (now) => {
    arrive(now, "worksheet");
    now.model.printed = puzzlesOf(now.tab);
    [now.model.seed] = now.model.printed;
    now.tab.forms.notePrinted(formOf("worksheet"));
  }),
  action("newPuzzles", [], (now) => {
    const { model, tab } = now;
    tab.forms.newPuzzles(formOf("worksheet"));
    expect(puzzlesOf(tab)[0]).not.toBe(model.seed);
    [model.seed] = puzzlesOf(tab);
    delete model.settings.worksheet.seed;
  }),
  action(
    "lookAsPrinted",
    [],
    ({ model, tab }) => {
      tab.removals.withdrawOffer();
      tab.forms.returnToPrinted(formOf("worksheet"));
      expect(puzzlesOf(tab)).toEqual(model.printed);
      if (tab.removals.latest) tab.removals.undo(tab.removals.latest);
    },
    ({ printed }) => !!printed,
  ),
  action(
    "bookmark",
    [fc.boolean()],
    (now, isEdited) => {
      const { tab } = now;
      arrive(now, "worksheet", { level: "6", seed: "old", only: "Private" });
      expect(puzzlesOf(tab)).toEqual(["old", "6"]);
      if (isEdited) {
        tab.forms.set(formOf("worksheet"), "level", "5");
        tab.removals.undo(tab.removals.latest);
        // Undo brings back all that the link replaced, and the edit that it displaced can be had again.
        expect(tab.removals.latest.what).toBe("studio.removed.displaced");
      }
      arrive(now, "worksheet");
    },
    ({ settings }) => Object.keys(settings.worksheet).length > 0,
  ),
  action("remove", [fc.constantFrom("reset", "list"), form], (now, what, name) => {
    REMOVALS[what].remove(now.tab, name);
    REMOVALS[what].forget(now, name);
  }),
  action("removeReloadUndo", [fc.constantFrom(...Object.keys(REMOVALS)), form], async (now, what, name) => {
    const { remove, job = name } = REMOVALS[what];
    now.tab.removals.withdrawOffer();
    remove(now.tab, name);
    // A second tap must not hide what the first removed.
    if (what !== "puzzles") remove(now.tab, name);
    const hasRemoved = !!now.tab.removals.latest;
    await reload(now);
    const { removals } = now.real.tabs[now.index];
    if (hasRemoved) removals.undo(removals.of(job)[0]);
    // What was put back is stored with the rest.
    now.real.device.isFull = false;
  }),
  action("reload", [], reload),
  action(
    "closeAndReopen",
    [],
    async ({ model, real, index, tab }) => {
      await real.device.close(tab);
      real.tabs[index] = await real.device.open();
      model.tabs[index] = freshTab();
    },
    (_, own) => own.unstored.length === 0,
  ),
  action("startEvent", [], async ({ model, real, tab }) => {
    real.device.isFull = false;
    model.events[await tab.events.add(start(EVENT))] = [];
    expect(real.device.isAskedToPersist).toBe(true);
  }),
  action("join", [], (now) => joinIn(now, now.index, Object.keys(now.model.events).at(-1)), hasEvent),
  action(
    "joinInBothAtOnce",
    [],
    (now) => Promise.all([0, 1, 0].map((index) => joinIn(now, index, Object.keys(now.model.events)[0]))),
    hasEvent,
  ),
  action("fillOrFreeTheStore", [], ({ real: { device } }) =>
    Object.assign(device, { isFull: !device.isFull }),
  ),
];

test("no run of actions loses work, mixes up two jobs, changes a key or leaks a name", async () => {
  const runs = fc.asyncProperty(fc.commands(ACTIONS, { maxCommands: 30, size: "max" }), async (commands) => {
    const device = new Device();
    const tabs = [await device.open(), await device.open()];
    await fc.asyncModelRun(() => ({ model: freshModel(), real: { device, tabs } }), commands);
  });
  await fc.assert(runs, { seed: 20, numRuns: Number(process.env.STUDIO_RUNS ?? 60) });
});
