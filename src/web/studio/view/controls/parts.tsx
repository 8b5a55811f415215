import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { MessageKey } from "../../../../wording/keys.generated.ts";
import { Button } from "../../../shared/button.tsx";
import { Checkbox, TextBox } from "../../../shared/inputs.tsx";
import { useStudio } from "../studio.ts";
import { itemsOf } from "./choices.tsx";
import type { ControlProps } from "./control.ts";

interface Row {
  /** A part may come twice, and a row must keep the focus when it moves, so neither can be its key. */
  readonly key: number;
  readonly part: string;
  readonly minutes: string;
  readonly isTicked: boolean;
}

/** The session's parts, to tick and to put in order. A row stays where it is when it is ticked or unticked. */
export function PartsPicker({ input, labels, value, set }: ControlProps): VNode {
  const { words } = useStudio();
  const [arranged, setArranged] = useState<readonly Row[]>([]);
  const isArranged = arranged.length > 0 && settingOf(arranged) === String(value);
  const rows = isArranged
    ? arranged
    : rowsOf(
        String(value),
        labels.choices.map(([part]) => part),
      );
  function change(changed: readonly Row[]): void {
    setArranged(changed);
    set(settingOf(changed));
  }

  function show(row: Row, index: number): VNode {
    const name = labels.choices.find(([choice]) => choice === row.part)?.[1] ?? row.part;
    const move = (to: number, direction: string, key: MessageKey): VNode => (
      <Button
        class={`quiet arrow ${direction}`}
        aria-label={words.plain(key, { name })}
        onClick={rows[to] && (() => change(rows.with(index, rows[to]).with(to, row)))}
      />
    );
    return (
      <li key={row.key} data-ticked={row.isTicked}>
        <Checkbox
          checked={row.isTicked}
          onTick={(isTicked) => change(rows.with(index, { ...row, isTicked }))}
        >
          {name}
        </Checkbox>
        <TextBox
          inputMode="numeric"
          aria-label={words.plain("studio.form.part-minutes", { name })}
          placeholder={words.plain("studio.form.minutes-short")}
          value={row.minutes}
          onText={(text) => change(rows.with(index, { ...row, minutes: text.replace(/[\s,:]/g, "") }))}
        />
        {move(index - 1, "up", "studio.form.earlier")}
        {move(index + 1, "down", "studio.form.later")}
      </li>
    );
  }
  return (
    <fieldset {...input}>
      <legend>{labels.label}</legend>
      <ol class="parts">{rows.map(show)}</ol>
    </fieldset>
  );
}

/** Each part may have minutes of its own, as in "1:3". */
const settingOf = (rows: readonly Row[]): string =>
  rows
    .filter(({ isTicked }) => isTicked)
    .map(({ part, minutes }) => (minutes ? `${part}:${minutes}` : part))
    .join();

/** A part that is not in the setting stands where it usually does. */
function rowsOf(setting: string, parts: readonly string[]): Row[] {
  const rows = itemsOf(setting).map((item) => {
    const [part, minutes = ""] = item.split(":");
    return { part, minutes, isTicked: true };
  });
  for (const [place, part] of parts.entries()) {
    const after = rows.findLastIndex((row) => parts.indexOf(row.part) < place);
    if (!rows.some((row) => row.part === part))
      rows.splice(after + 1, 0, { part, minutes: "", isTicked: false });
  }
  return rows.map((row, key) => ({ ...row, key }));
}
