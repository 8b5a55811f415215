import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isYes } from "../../../../materials/worksheet/needs.ts";
import { tidyName } from "../../../../roster/names.ts";
import { Checkbox, Select, TextBox } from "../../../shared/inputs.tsx";
import { labelsOf } from "../labels.ts";
import { pastedRows } from "../paste.ts";
import { useStudio } from "../studio.ts";

interface Props {
  readonly column: string;
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly isWrong: boolean;
  /** Sets this cell and, for a paste, those below it and to its right. */
  fill(rows: readonly (readonly string[])[]): void;
}

/** One cell of a person's row, with the control that suits its column. */
export function Cell({ column, label, value, placeholder, isWrong, fill }: Props): VNode {
  const set = (text: string): void => fill([[text]]);
  if (column === "lang") return <LanguageMenu label={label} value={value} set={set} />;
  if (column === "largePrint")
    return (
      <Checkbox aria-label={label} checked={isYes(value)} onTick={(isTicked) => set(isTicked ? "yes" : "")} />
    );
  function paste(event: ClipboardEvent): void {
    const rows = pastedRows(event);
    if (rows) fill(rows);
  }
  return (
    <TextBox
      aria-label={label}
      aria-invalid={isWrong}
      placeholder={placeholder}
      value={value}
      onText={set}
      onPaste={paste}
      onBlur={() => column === "name" && tidyName(value) !== value && set(tidyName(value))}
      onKeyDown={goDownOnEnter}
    />
  );
}

/** A language that is none of the choices, as from a file, still shows. */
export function LanguageMenu({
  label,
  empty = "–",
  value,
  set,
}: {
  label: string;
  /** What it means to choose none. */
  empty?: string;
  value: string;
  set(code: string): void;
}): VNode {
  const { words } = useStudio();
  const names = new Map([
    ["", empty],
    ...useMemo(() => labelsOf(words, {}, { option: "lang" }).choices, [words]),
  ]);
  if (!names.has(value)) names.set(value, value);
  return <Select aria-label={label} value={value} choices={[...names]} onChoose={set} />;
}

/** As in a spreadsheet, so that a column can be typed without the mouse. */
function goDownOnEnter({ key, currentTarget }: KeyboardEvent): void {
  const cell = (currentTarget as HTMLElement).closest("td");
  if (key === "Enter" && cell)
    cell.parentElement?.nextElementSibling?.children[cell.cellIndex].querySelector("input")?.focus();
}
