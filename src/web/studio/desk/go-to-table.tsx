// A box for a table's number, so that sheets can be entered by keyboard in the order that they come back.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { problem } from "../../../problem/problem.ts";
import { TextBox } from "../../shared/inputs.tsx";
import { Messages } from "../view/message.tsx";
import { useStudio } from "../view/studio.ts";
import { boxId, focus, JUMP } from "./focus.ts";

export function GoToTable({
  round,
  last,
  onJump,
}: {
  round: number;
  last: number;
  onJump(table: number): void;
}): VNode {
  const { words } = useStudio();
  const [typed, setTyped] = useState("");
  const [missing, setMissing] = useState<string>();
  function jump(submit: Event): void {
    submit.preventDefault();
    const box = (submit.currentTarget as HTMLFormElement).querySelector("input") as HTMLInputElement;
    const table = Number(box.value.normalize("NFKC"));
    const exists = Number.isInteger(table) && table >= 1 && table <= last;
    setMissing(exists ? undefined : box.value);
    if (exists) {
      setTyped("");
      onJump(table);
      focus(boxId(table));
    } else box.select();
  }
  return (
    <form onSubmit={jump}>
      <label for={JUMP}>{words.plain("desk.go-to")}</label>
      <TextBox id={JUMP} inputMode="numeric" value={typed} aria-invalid={!!missing} onText={setTyped} />
      <Messages
        problems={missing ? [problem("event.problems.no-table", { round, table: missing, last })] : []}
      />
    </form>
  );
}
