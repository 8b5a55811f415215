// Print and Download.

import type { VNode } from "preact";
import type { MessageKey } from "../../../wording/keys.generated.ts";
import { Button } from "../../shared/button.tsx";
import { Messages } from "./message.tsx";
import { useStudio } from "./studio.ts";
import type { Previewing } from "./use-preview.ts";
import { usePrintout } from "./use-printout.ts";

interface Props {
  readonly preview: Previewing;
  /** Hears that a file was printed or downloaded. Without `file`, all of them were. */
  onDelivery?(file?: number): void;
}

export function Actions({ preview, onDelivery }: Props): VNode {
  const { words, downloads } = useStudio();
  const { id, request, shown, problems, isStale } = preview;
  const { file = 0, files = [] } = shown ?? {};
  const printing = usePrintout(preview, () => onDelivery?.(file));

  function download(wanted?: number): void {
    void downloads.start(id, request, wanted);
    onDelivery?.(wanted);
  }
  const button = (label: MessageKey, action: () => void, className?: string): VNode => (
    <Button class={className} aria-disabled={!!problems} onClick={problems && !isStale ? showFault : action}>
      {words.plain(label)}
    </Button>
  );
  return (
    <div class="actions" aria-busy={printing.isWaiting}>
      <Messages problems={printing.problems} />
      {problems && (
        <Button class="link" onClick={showFault}>
          {words.plain("studio.actions.mend")}
        </Button>
      )}
      <div class="buttons">
        {(!shown || shown.picture.size) && button("studio.actions.print", printing.print, "print")}
        {button(
          "studio.actions.download",
          () => download(file),
          files.length > 1 ? "download" : "download primary",
        )}
        {files.length > 1 && button("studio.actions.download-all", () => download(), "primary")}
      </div>
    </div>
  );
}

function showFault(): void {
  const message = document.querySelector("main .fault");
  message?.scrollIntoView({ block: "center" });
  message
    ?.closest(".field")
    ?.querySelector<HTMLElement>("input, select, a, button")
    ?.focus({ preventScroll: true });
}
