// The controls for text, a number and a switch.

import type { VNode } from "preact";
import type { MessageKey } from "../../../../wording/keys.generated.ts";
import { Button } from "../../../shared/button.tsx";
import { Checkbox, TextBox } from "../../../shared/inputs.tsx";
import { isOn } from "../../state/settings.ts";
import { useStudio } from "../studio.ts";
import type { ControlProps } from "./control.ts";

export const Label = ({ input, labels }: ControlProps): VNode => <label for={input.id}>{labels.label}</label>;

const placeholderOf = ({ labels, field }: ControlProps): string | undefined => labels.empty ?? field.default;

const Box = (props: ControlProps): VNode => (
  <TextBox
    {...props.input}
    inputMode={props.field.kind === "number" ? "numeric" : undefined}
    placeholder={placeholderOf(props)}
    value={String(props.value)}
    onText={props.set}
  />
);

export const TextInput = (props: ControlProps): VNode => (
  <>
    <Label {...props} />
    <Box {...props} />
  </>
);

/** The browser's own picker, beside a box in which a colour can be pasted or cleared. */
export const ColourPicker = (props: ControlProps): VNode => (
  <>
    <Label {...props} />
    <div class="joined">
      <Box {...props} />
      <input
        type="color"
        aria-label={props.labels.label}
        value={`#${/^#?([\da-f]{6})$/i.exec(String(props.value))?.[1] ?? "000000"}`}
        onInput={({ currentTarget }) => props.set(currentTarget.value)}
      />
    </div>
  </>
);

/** A number is typed as text, since a browser's own number field drops what it cannot read. */
export function Stepper(props: ControlProps): VNode {
  const { words } = useStudio();
  const { field, labels, value, set } = props;
  const { min = 0, max = Infinity } = field;
  const shown = Number(value || placeholderOf(props)) || 0;
  const step = (by: number, sign: string, key: MessageKey): VNode => (
    <Button
      class="arrow repeats"
      tabIndex={-1}
      aria-label={words.plain(key, { label: labels.label })}
      onClick={() => set(String(Math.max(min, Math.min(max, shown + by))))}
    >
      {sign}
    </Button>
  );
  return (
    <>
      <Label {...props} />
      <div class="joined stepper">
        {step(-1, "−", "studio.form.less")}
        <Box {...props} />
        {step(1, "+", "studio.form.greater")}
      </div>
    </>
  );
}

export const Switch = ({ input, labels, value, set }: ControlProps): VNode => (
  <Checkbox {...input} checked={isOn(value)} onTick={(isTicked) => set(String(isTicked))}>
    {labels.label}
  </Checkbox>
);
