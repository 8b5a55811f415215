import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { randomSeed } from "../../../../platform.ts";
import { Button } from "../../../shared/button.tsx";
import { TextBox } from "../../../shared/inputs.tsx";
import { useStudio } from "../studio.ts";
import { Label } from "./basic.tsx";
import type { ControlProps } from "./control.ts";

/** Puzzles stay until new ones are asked for. The seed itself is only for typing in from a printed sheet. */
export function SeedPicker(props: ControlProps): VNode {
  const { input, labels, field, printable, set } = props;
  const { words, workspace } = useStudio();
  const { forms } = workspace;
  const typed = String(forms.chosen(printable).seed ?? "");
  const [isOpen] = useState(typed !== "");
  const box = (
    <TextBox
      {...input}
      placeholder={forms.pickedSeed(printable) ?? field.default}
      value={typed}
      onText={set}
    />
  );
  const action =
    labels.action ?? words.plain(field.isPicked ? "studio.form.new-puzzles" : "studio.form.shuffle");
  if (!field.isPicked) {
    return (
      <>
        <Label {...props} />
        <div class="joined">
          {box}
          <Button onClick={() => set(randomSeed())}>{action}</Button>
        </div>
      </>
    );
  }
  return (
    <>
      <div class="buttons">
        <Button onClick={() => forms.newPuzzles(printable)}>{action}</Button>
        <Button
          onClick={forms.differsFromPrinted(printable) ? () => forms.returnToPrinted(printable) : undefined}
        >
          {words.plain("studio.form.as-printed")}
        </Button>
      </div>
      <details class="folded seed" open={isOpen}>
        <summary>{words.plain("studio.form.from-sheet")}</summary>
        <Label {...props} />
        {box}
        <p class="help">{labels.help}</p>
      </details>
    </>
  );
}
