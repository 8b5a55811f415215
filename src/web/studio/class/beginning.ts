// From the form that starts a class, or from a list that 0.2.0 kept, to the class.
import type { Printable } from "../catalogue.ts";
import { requestFor } from "../state/request.ts";
import { fieldFor, isLasting, pick, without } from "../state/settings.ts";
import type { Workspace } from "../state/workspace.ts";
import type { Workers } from "../workers.ts";

/** Says that the form holds the list that 0.2.0 kept. */
const HOLDS_KEPT_LIST = "class/kept-list";

/** Leaves the form ready for another class. */
export function noteClassBegun(workspace: Workspace, form: Printable, id: string): void {
  const { forms, lists, removals, classes, released } = workspace;
  if (workspace.draft(HOLDS_KEPT_LIST) && classes.find(id)?.isStored) released.dropList();
  workspace.setDraft(HOLDS_KEPT_LIST, undefined);
  removals.around("studio.removed.begun", form.name, () => {
    lists.remove(form.name);
    workspace.setDraft(`${form.name}/names`, undefined);
    forms.replace(form, without(forms.chosen(form), ["title"]), "studio.removed.begun");
  });
  removals.withdrawOffer();
}

/**
 * Makes a class of the list that 0.2.0 kept, with the worksheet form's settings.
 * If a cell is refused, the list waits in the class's form to be mended.
 */
export async function adoptKeptList(
  workspace: Workspace,
  printables: readonly Printable[],
  workers: Pick<Workers, "runQueued">,
): Promise<void> {
  const { forms, lists, classes, released, removals } = workspace;
  const people = released.list;
  if (!people || workspace.draft(HOLDS_KEPT_LIST)) return;
  const [form, worksheet] = ["class", "worksheet"].map(
    (name) => printables.find((each) => each.name === name) as Printable,
  );
  const settings = pick(form, forms.chosen(worksheet), isLasting);
  // An empty "Out of" meant the form's number of puzzles.
  const outOf = String(settings.puzzles || fieldFor(form, "puzzles")?.default);
  forms.replace(form, { ...settings, ...forms.chosen(form) }, "studio.removed.by-list");
  lists.replace(
    form.name,
    people.map((cells) => ({ cells: { outOf, ...cells }, isIncluded: true })),
  );
  workspace.setDraft(HOLDS_KEPT_LIST, "yes");
  removals.withdrawOffer();

  const request = requestFor(workspace, form);
  const { result: text } = await workers.runQueued((engine) => engine.startRecord(request));
  if (text) noteClassBegun(workspace, form, await classes.addText(text, JSON.stringify(people)));
}
