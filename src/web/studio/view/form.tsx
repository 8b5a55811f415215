// A form made from a material's options: the main ones first, and the rest under "More".

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { kebab } from "../../../basics/letter-case.ts";
import { type Problem, problem } from "../../../problem/problem.ts";
import { Button } from "../../shared/button.tsx";
import type { Field, Printable } from "../catalogue.ts";
import { LIST_FILE } from "../state/lists.ts";
import { fieldFor, isInUse } from "../state/settings.ts";
import { Attach, withPath } from "./controls/files.tsx";
import { FieldRow } from "./field.tsx";
import { Messages } from "./message.tsx";
import { useStudio } from "./studio.ts";
import type { Previewing } from "./use-preview.ts";

/** Each problem shows once: beside its field if that is in view, and otherwise below the main fields. */
export function Form({ printable, preview }: { printable: Printable; preview: Previewing }): VNode {
  const { words, workspace } = useStudio();
  const { forms } = workspace;
  const settings = forms.settings(printable);
  const [main, more] = [printable.main, printable.more].map((fields) =>
    fields.filter((field) => isInUse(printable, settings, field)),
  );
  const faults = (preview.problems ?? []).map(withoutListPlace);
  // The wording that a studio carries need not be in every language.
  const isDue = ({ key }: Problem): boolean =>
    key !== "text.problems.other-language" || !!forms.chosen(printable).templates;
  const warnings = [
    ...useOwnWarnings(printable),
    ...(preview.shown?.warnings ?? []).filter(isDue).map(withoutListPlace),
  ];
  // The list has been seen on its own screen, and the seed has its own field.
  const notices = preview.shown?.notices.filter(({ option }) => option !== "seed" && option !== "roster");

  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (faults.some((fault) => isAmong(more, fault))) setOpen(true);
  }, [preview.problems]);
  const inView = isOpen ? [...main, ...more] : main;
  const elsewhere = (problems: readonly Problem[]): Problem[] =>
    problems.filter((each) => !isAmong(inView, each));
  const beside = (field: Field, problems: readonly Problem[]): Problem[] =>
    problems.filter((each) => inView.includes(field) && each.option === field.option);

  const font = fieldFor(printable, "font");
  const row = (field: Field): VNode => (
    <FieldRow
      key={field.option}
      field={field}
      printable={printable}
      value={settings[field.option] ?? field.default ?? ""}
      faults={beside(field, faults)}
      warnings={beside(field, warnings)}
      set={(value) => forms.set(printable, field.option, value)}
    />
  );
  return (
    <form onSubmit={(event) => event.preventDefault()}>
      {main.map(row)}
      <div class="warnings" aria-live="polite">
        <Messages isLabelled problems={elsewhere(faults)} />
        <Messages isLabelled tone="warning" problems={elsewhere(warnings)} />
        {font && elsewhere(warnings).some(({ option }) => option === "font") && (
          <Attach
            job={printable.name}
            field={font}
            onAttached={(path) => forms.set(printable, "font", withPath(font, settings.font, path))}
          />
        )}
        <Messages tone="notice" problems={notices} />
      </div>
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{words.plain("studio.form.more")}</summary>
        {more.map(row)}
        <Button onClick={() => forms.replace(printable, {}, "studio.removed.settings")}>
          {words.plain("studio.form.reset")}
        </Button>
      </details>
    </form>
  );
}

const isAmong = (fields: readonly Field[], { option }: Problem): boolean =>
  fields.some((field) => field.option === option);

/** The user never saw the file that the list is handed over in, so its name and rows would mean nothing. */
const withoutListPlace = (each: Problem): Problem =>
  each.place?.file.includes(LIST_FILE) ? { option: "roster", ...each, place: undefined } : each;

/** Those that the engine cannot know of. */
function useOwnWarnings(printable: Printable): Problem[] {
  const { forms } = useStudio().workspace;
  const strays = Object.keys(forms.chosen(printable)).filter((option) => !fieldFor(printable, option));
  const count = forms.missingNames(printable);
  return [
    ...(strays.length > 0 ? [problem("studio.problems.strays", { list: strays.map(kebab).join(", ") })] : []),
    ...(count ? [problem("studio.problems.other-list", { count }, { option: "roster" })] : []),
  ];
}
