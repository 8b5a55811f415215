// Each form's settings. Every tab shows the same ones, but for names, which stay in the tab that they were typed in.
import * as z from "zod/mini";
import { randomSeed } from "../../../platform.ts";
import type { MessageKey } from "../../../wording/keys.generated.ts";
import type { Field, Printable } from "../catalogue.ts";
import { isListed, LIST_FILE, type Lists } from "./lists.ts";
import type { Preferences } from "./preferences.ts";
import type { Removals } from "./removals.ts";
import {
  fieldFor,
  isAddressed,
  isLasting,
  pick,
  type Setting,
  type Settings,
  significant,
  without,
} from "./settings.ts";
import type { Shelf } from "./shelf.ts";

interface Parts {
  readonly lasting: Shelf;
  readonly tab: Shelf;
  readonly preferences: Preferences;
  readonly lists: Lists;
  readonly removals: Removals;
  /** What every form starts with, in a studio of one's own. */
  readonly houseStyle: Settings;
}

const settingSchema = z.union([z.string(), z.readonly(z.array(z.string()))]);

/** What puzzles were last printed with. Their list is not kept, so this has only its size and its fingerprint. */
const printedSchema = z.object({
  settings: z.record(z.string(), settingSchema),
  people: z.number(),
  list: z.string(),
});

export const settingKey = (form: string, option = ""): string => `${form}/settings/${option}`;

export class Forms {
  /** The settings of a link or a bookmark. They only show, until the user changes or prints them. */
  private link?: { readonly name: string; readonly settings: Settings };

  constructor(private readonly parts: Parts) {}

  startingSettings({ start }: Printable): Settings {
    const { preferences, houseStyle } = this.parts;
    return { paper: preferences.paper, lang: preferences.language, ...houseStyle, ...start };
  }

  /** All that a form shows: what was chosen, over what it starts with. */
  settings(printable: Printable): Settings {
    return {
      ...this.startingSettings(printable),
      ...this.chosenWithSeed(printable),
      ...(this.parts.lists.entries(printable.name).some(isListed) && { roster: LIST_FILE }),
    };
  }

  /** Just what the user or a link has set, right or wrong. */
  chosen(printable: Printable): Settings {
    const own = this.own(printable);
    if (this.link?.name !== printable.name) return own;
    return { ...pick(printable, own, (field) => !isAddressed(field)), ...this.link.settings };
  }

  /** The chosen settings, and the seed if it makes a difference, so that a link gives the same puzzles. */
  forAddress(printable: Printable): Settings {
    const { seed } = significant(printable, this.settings(printable));
    return { ...this.chosen(printable), ...(seed && { seed }) };
  }

  /** Opens a form, or with no `printable` leaves it. `given` are the settings of a link that led there. */
  arrive(printable?: Printable, given?: Settings): void {
    this.link = undefined;
    if (!printable) return;
    const isBlank = this.isBlank(printable);
    this.pickSeed(printable);
    if (!given) return;

    const before = this.inEffect(printable);
    const barred = Object.keys(pick(printable, given, (field) => !isAddressed(field)));
    this.link = { name: printable.name, settings: without(given, barred) };
    if (isBlank) {
      this.write(printable, this.chosen(printable));
    } else if (this.inEffect(printable) === before) this.link = undefined;
  }

  /** Whether nothing has been set or printed in it, so that a link has nothing to replace. */
  isBlank({ name }: Printable): boolean {
    return this.parts.lasting.keys(`${name}/`).every((key) => key === `${name}/seed`);
  }

  /** Gives the form a seed, unless it has one already or needs none. */
  pickSeed(printable: Printable): void {
    if (picksSeed(printable) && !this.pickedSeed(printable))
      this.parts.lasting.set(`${printable.name}/seed`, randomSeed());
  }

  showsLink({ name }: Printable): boolean {
    return this.link?.name === name;
  }

  /** Makes a link's settings the form's own. */
  adoptLink(printable: Printable): void {
    if (this.showsLink(printable)) this.replace(printable, this.chosen(printable), "studio.removed.by-link");
  }

  set(printable: Printable, option: string, value: Setting): void {
    this.adoptLink(printable);
    this.shelfFor(printable, option).set(settingKey(printable.name, option), value);
    if (option === "paper") this.parts.preferences.notePaper(value);
  }

  /** `what` tells the user what became of the earlier ones. */
  replace(printable: Printable, settings: Settings, what: MessageKey): void {
    this.parts.removals.around(what, printable.name, () => this.write(printable, settings));
  }

  /** The seed that stands for an empty one. */
  pickedSeed({ name }: Printable): string | undefined {
    return this.parts.lasting.get(`${name}/seed`, z.string());
  }

  newPuzzles(printable: Printable): void {
    const { removals, lasting } = this.parts;
    removals.around("studio.removed.puzzles", printable.name, () => {
      this.write(printable, without(this.chosen(printable), ["seed"]));
      lasting.set(`${printable.name}/seed`, randomSeed());
    });
  }

  /** The pages have gone to the printer, or into a file. */
  notePrinted(printable: Printable): void {
    const { lasting, lists } = this.parts;
    const { seed } = significant(printable, this.settings(printable));
    if (!seed || !picksSeed(printable)) return;
    this.adoptLink(printable);
    lasting.set(`${printable.name}/seed`, seed);
    lasting.set(`${printable.name}/printed`, this.asPrinted(printable));
    lists.notePrinted(printable.name);
  }

  /** Whether `returnToPrinted` would change anything. */
  differsFromPrinted(printable: Printable): boolean {
    const [printed, now] = [this.printed(printable), this.asPrinted(printable)];
    if (!printed) return false;
    const canRestoreList = printed.list !== now.list && this.parts.lists.hasPrinted(printable.name);
    return canRestoreList || JSON.stringify(printed.settings) !== JSON.stringify(now.settings);
  }

  /** How many names the sheets were last printed for, if they are of this seed and that list is not the one here. */
  missingNames(printable: Printable): number | undefined {
    const [printed, now] = [this.printed(printable), this.asPrinted(printable)];
    const isOtherList = printed?.settings.seed === now.settings.seed && printed?.list !== now.list;
    return (isOtherList && printed?.people) || undefined;
  }

  returnToPrinted(printable: Printable): void {
    const { removals, lists, lasting } = this.parts;
    const { seed, ...printed } = this.printed(printable)?.settings ?? {};
    const names = pick(printable, this.own(printable), (field) => !isLasting(field));
    removals.around("studio.removed.by-printed", printable.name, () => {
      this.write(printable, { ...printed, ...names });
      lasting.set(`${printable.name}/seed`, seed);
      lists.returnToPrinted(printable.name);
    });
  }

  private printed({ name }: Printable): z.infer<typeof printedSchema> | undefined {
    return this.parts.lasting.get(`${name}/printed`, printedSchema);
  }

  private asPrinted(printable: Printable): z.infer<typeof printedSchema> {
    const start = this.startingSettings(printable);
    const chosen = this.chosenWithSeed(printable);
    const isChanged = ({ option, default: usual = "" }: Field): boolean =>
      String(chosen[option]) !== String(start[option] ?? usual);
    const changed = Object.entries(pick(printable, chosen, (field) => isLasting(field) && isChanged(field)));
    return { settings: Object.fromEntries(changed.sort()), ...this.parts.lists.summary(printable.name) };
  }

  private chosenWithSeed(printable: Printable): Settings {
    const chosen = this.chosen(printable);
    const seed = String(chosen.seed ?? "").trim() ? undefined : this.pickedSeed(printable);
    return seed ? { ...chosen, seed } : chosen;
  }

  /** A text that is equal for equal pages. It has the settings that no field takes too, since the form must warn of those. */
  private inEffect(printable: Printable): string {
    const strays = Object.keys(this.chosen(printable)).filter((option) => !fieldFor(printable, option));
    return JSON.stringify([significant(printable, this.settings(printable)), strays]);
  }

  private own({ name }: Printable): Settings {
    const prefix = settingKey(name);
    const entries = [this.parts.lasting, this.parts.tab].flatMap((shelf) =>
      shelf.keys(prefix).map((key) => [key.slice(prefix.length), shelf.get(key, settingSchema)]),
    );
    return Object.fromEntries(entries.filter(([, setting]) => setting !== undefined));
  }

  private write(printable: Printable, settings: Settings): void {
    this.link = undefined;
    const prefix = settingKey(printable.name);
    for (const shelf of [this.parts.lasting, this.parts.tab])
      for (const key of shelf.keys(prefix))
        if (!Object.hasOwn(settings, key.slice(prefix.length))) shelf.put(key, undefined);
    for (const [option, value] of Object.entries(settings))
      this.shelfFor(printable, option).set(prefix + option, value);
  }

  /** A setting that no field takes could be anything, even a name. */
  private shelfFor(printable: Printable, option: string): Shelf {
    const field = fieldFor(printable, option);
    return field && isLasting(field) ? this.parts.lasting : this.parts.tab;
  }
}

const picksSeed = (printable: Printable): boolean => !!fieldFor(printable, "seed")?.isPicked;
