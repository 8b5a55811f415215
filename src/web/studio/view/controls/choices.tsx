// The controls for an option whose values have names. A value that has none, as from an address, still shows.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Checkbox, type Choices, Select, TextBox } from "../../../shared/inputs.tsx";
import type { Setting } from "../../state/settings.ts";
import { Label } from "./basic.tsx";
import type { ControlProps } from "./control.ts";

/** Stands for any value that is none of the choices. */
const CUSTOM = "custom";

export function Menu(props: ControlProps): VNode {
  const { input, labels, set } = props;
  const value = String(props.value);
  // What is typed stays in its box, though it may spell one of the choices on the way.
  const [isTyping, setTyping] = useState(false);
  const named: Choices<string> = labels.empty ? [["", labels.empty], ...labels.choices] : labels.choices;
  const [chosen] = (!isTyping && named.find(([choice]) => choice.toLowerCase() === value.toLowerCase())) || [
    CUSTOM,
  ];
  const choices: Choices<string> =
    labels.custom || chosen === CUSTOM ? [...named, [CUSTOM, labels.custom ?? value]] : named;

  function choose(choice: string): void {
    setTyping(choice === CUSTOM);
    set(choice === CUSTOM ? "" : choice);
  }
  function type(text: string): void {
    setTyping(true);
    set(text);
  }

  return (
    <>
      <Label {...props} />
      <Select {...input} value={chosen} choices={choices} onChoose={choose} />
      {chosen === CUSTOM && labels.custom && (
        <TextBox aria-label={labels.custom} value={value} onText={type} />
      )}
    </>
  );
}

export const itemsOf = (value: Setting): string[] => String(value).match(/[^\s,]+/g) ?? [];

/** A list with nothing in it. An empty setting would mean the default. */
const NO_ITEMS = ",";

const MAX_UNFOLDED = 8;

export function Checklist({ input, labels, field, value, set }: ControlProps): VNode {
  const ticked = itemsOf(value);
  const strays = ticked.filter((item) => !labels.choices.some(([choice]) => choice === item));
  const change = (items: readonly string[]): void => set(items.join() || (field.default ? NO_ITEMS : ""));
  // In the order of the choices, so that a second tap leaves just what there was before the first.
  const withItem = (item: string): string[] =>
    [...labels.choices.map(([choice]) => choice), ...strays].filter(
      (each) => each === item || ticked.includes(each),
    );
  const boxes = [...labels.choices, ...strays.map((item) => [item, item])].map(([item, name]) => (
    <Checkbox
      key={item}
      checked={ticked.includes(item)}
      onTick={(isTicked) => change(isTicked ? withItem(item) : ticked.filter((other) => other !== item))}
    >
      {name}
    </Checkbox>
  ));
  // A long list stays folded until it is wanted, or is in use.
  const [isOpen] = useState(ticked.length > 0);
  return boxes.length > MAX_UNFOLDED ? (
    <details {...input} class="folded" open={isOpen}>
      <summary>{labels.label}</summary>
      {boxes}
    </details>
  ) : (
    <fieldset {...input}>
      <legend>{labels.label}</legend>
      {boxes}
    </fieldset>
  );
}
