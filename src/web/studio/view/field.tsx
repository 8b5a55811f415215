// One option: its label, the control that suits it, its help and its problems.

import type { FunctionComponent, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Problem } from "../../../problem/problem.ts";
import type { Field } from "../catalogue.ts";
import { isFile } from "../state/settings.ts";
import { ColourPicker, Stepper, Switch, TextInput } from "./controls/basic.tsx";
import { Checklist, Menu } from "./controls/choices.tsx";
import type { ControlProps } from "./controls/control.ts";
import { FilePicker } from "./controls/files.tsx";
import { GridPicker } from "./controls/grid.tsx";
import { PartsPicker } from "./controls/parts.tsx";
import { SeedPicker } from "./controls/seed.tsx";
import { type Labels, labelsOf } from "./labels.ts";
import { Messages } from "./message.tsx";
import { ListSummary } from "./name-list/summary.tsx";
import { useStudio } from "./studio.ts";

interface Props extends Omit<ControlProps, "labels" | "input"> {
  readonly faults: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/** The options that have a control of their own. Any other gets one by its kind. */
const OWN_CONTROLS: Readonly<Record<string, FunctionComponent<ControlProps>>> = {
  accent: ColourPicker,
  dots: GridPicker,
  parts: PartsPicker,
  roster: ListSummary,
  seed: SeedPicker,
};

function controlFor(field: Field, { choices }: Labels): FunctionComponent<ControlProps> {
  const { option, kind } = field;
  if (Object.hasOwn(OWN_CONTROLS, option)) return OWN_CONTROLS[option];
  if (kind === "switch") return Switch;
  if (isFile(field)) return FilePicker;
  if (choices.length > 0) return kind === "list" ? Checklist : Menu;
  return kind === "number" ? Stepper : TextInput;
}

export function FieldRow(props: Props): VNode {
  const { field, printable, faults, warnings } = props;
  const { words } = useStudio();
  const labels = useMemo(() => labelsOf(words, printable, field), [words, printable, field]);
  const Control = controlFor(field, labels);
  const id = `option-${field.option}`;
  return (
    <div class="field">
      <Control
        {...props}
        labels={labels}
        input={{ id, "aria-describedby": `${id}-notes`, "aria-invalid": faults.length > 0 }}
      />
      <div id={`${id}-notes`}>
        {labels.help && !field.isPicked && <p class="help">{labels.help}</p>}
        <Messages problems={faults} />
        <Messages tone="warning" problems={warnings} />
      </div>
    </div>
  );
}
