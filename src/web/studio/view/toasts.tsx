// What floats over every screen, so that nothing moves to make room for it.
import type { VNode } from "preact";
import { Button } from "../../shared/button.tsx";
import type { Download } from "../downloads.ts";
import { Messages } from "./message.tsx";
import { useStudio } from "./studio.ts";
import { UndoOffer } from "./undo.tsx";

export function Toasts(): VNode {
  const { downloads } = useStudio();
  return (
    <aside class="toast" aria-live="polite">
      <UndoOffer />
      {[...downloads.current].map(([key, download]) => (
        <Progress key={key} download={download} />
      ))}
    </aside>
  );
}

function Progress({ download: { fraction, problems, end } }: { download: Download }): VNode {
  const { words } = useStudio();
  function close(): void {
    // This button is about to go, and the focus would go with it.
    (document.querySelector<HTMLElement>(".actions .download") ?? document.querySelector("h1"))?.focus();
    end();
  }
  return (
    <div>
      {problems ? (
        <Messages problems={problems} />
      ) : (
        <label>
          {words.plain("studio.actions.working")}
          <progress {...(fraction && { value: fraction })} />
        </label>
      )}
      <Button onClick={close}>{words.plain(problems ? "studio.dismiss" : "studio.actions.cancel")}</Button>
    </div>
  );
}
