import type { VNode } from "preact";
import type { MessageKey } from "../../../../wording/keys.generated.ts";
import { Button } from "../../../shared/button.tsx";
import { TextBox } from "../../../shared/inputs.tsx";
import { useStudio } from "../studio.ts";
import type { ControlProps } from "./control.ts";

const COMMON_SIDES = [3, 4, 5, 6, 8];

/** The usual sizes as pictures, and any other as two numbers. */
export function GridPicker({ input, labels, value, set }: ControlProps): VNode {
  const { words } = useStudio();
  const [across, down = across] = String(value).split(/\s*[x×]\s*/i);
  const choice = (size: string, isChosen: boolean, content: VNode | string): VNode => (
    <Button key={size} aria-pressed={isChosen} onClick={() => set(size)}>
      {content}
    </Button>
  );
  const side = (key: MessageKey, typed: string, join: (typed: string) => string): VNode => (
    <label>
      {words.plain(key)}
      <TextBox inputMode="numeric" value={typed} onText={(text) => set(join(text).replace(/^x$/, ""))} />
    </label>
  );
  return (
    <fieldset {...input}>
      <legend>{labels.label}</legend>
      <div class="grids">
        {COMMON_SIDES.map((dots) =>
          choice(`${dots}x${dots}`, across === String(dots) && down === across, <Dots count={dots} />),
        )}
        {labels.empty && choice("", value === "", labels.empty)}
      </div>
      <div class="sides">
        {side("studio.form.across", across, (typed) => `${typed}x${down}`)}
        {side("studio.form.down", down, (typed) => `${across}x${typed}`)}
      </div>
    </fieldset>
  );
}

function Dots({ count }: { count: number }): VNode {
  const path = Array.from(
    { length: count ** 2 },
    (_, index) => `M${index % count} ${Math.floor(index / count)}h0`,
  );
  return (
    <>
      <svg viewBox={`-0.5 -0.5 ${count} ${count}`} aria-hidden="true">
        <path
          d={path.join("")}
          stroke="currentColor"
          stroke-width={0.2 + count / 40}
          stroke-linecap="round"
        />
      </svg>
      {`${count}\u2009×\u2009${count}`}
    </>
  );
}
