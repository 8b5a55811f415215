// One option: its label, the control that suits it, its help and its fault.

import type { FunctionComponent, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Remark } from "../../../problem/error.ts";
import type { Field, Printable } from "../catalogue.ts";
import { isFile, type Setting } from "../state/settings.ts";
import { AdaptSwitch } from "./class-list/moves.tsx";
import { ListSummary } from "./class-list/summary.tsx";
import { ColourPicker, SeedInput, Stepper, Switch, TextInput } from "./controls/basic.tsx";
import { Checklist, Menu } from "./controls/choices.tsx";
import { FilePicker } from "./controls/files.tsx";
import { GridPicker } from "./controls/grid.tsx";
import { PartsPicker } from "./controls/parts.tsx";
import { type Labels, labelsOf } from "./labels.ts";
import { Message } from "./message.tsx";
import { useStudio } from "./studio.ts";

interface Props {
  readonly field: Field;
  readonly printable: Printable;
  readonly value: Setting;
  readonly fault?: Remark;
  set(value: Setting): void;
}

export interface ControlProps extends Props {
  readonly labels: Labels;
  /** For the control's main element, which the label names. */
  readonly input: { id: string; "aria-describedby": string; "aria-invalid": boolean };
}

/** The options that have a control of their own. Any other gets one by its kind. */
const OWN_CONTROLS: Readonly<Record<string, FunctionComponent<ControlProps>>> = {
  accent: ColourPicker,
  adapt: AdaptSwitch,
  dots: GridPicker,
  parts: PartsPicker,
  roster: ListSummary,
  seed: SeedInput,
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
  const { field, printable, fault } = props;
  const { words } = useStudio();
  const labels = useMemo(() => labelsOf(words, printable.name, field), [words, printable, field]);
  const Control = controlFor(field, labels);
  const id = `option-${field.option}`;
  return (
    <div class="field">
      <Control
        {...props}
        labels={labels}
        input={{ id, "aria-describedby": `${id}-notes`, "aria-invalid": !!fault }}
      />
      <div id={`${id}-notes`}>
        {labels.help && <p class="help">{labels.help}</p>}
        {fault && <Message remark={fault} />}
      </div>
    </div>
  );
}
