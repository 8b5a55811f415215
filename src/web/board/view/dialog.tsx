import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../shared/button.tsx";
import { AlarmBanner } from "./alarm.tsx";
import { useScreen } from "./screen.tsx";

interface Props {
  /** The button's words, and the dialog's heading. */
  readonly label: string;
  /** Called only while the dialog is open. */
  children(close: () => void): ComponentChildren;
}

/** A button and the dialog that it opens. The dialog is a step in the history, so that Back closes it. */
export function DialogButton({ label, children }: Props): VNode {
  const { words } = useScreen();
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);
  const close = (): void => dialog.current?.close();

  // The event comes late, and by then Back may have removed this dialog and another may be open.
  function leaveHistory({ target }: Event): void {
    if (target === dialog.current && history.state?.isDialog) history.back();
  }

  useLayoutEffect(() => {
    if (!isOpen) return;
    const onBack = (): void => {
      close();
      setOpen(false);
    };
    history.pushState({ isDialog: true }, "");
    dialog.current?.showModal();
    addEventListener("popstate", onBack);
    return () => removeEventListener("popstate", onBack);
  }, [isOpen]);

  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
        <dialog
          ref={dialog}
          aria-label={label}
          onClose={leaveHistory}
          onClick={({ target }) => target === dialog.current && close()}
        >
          <div class="content">
            <div class="masthead">
              <h2>{label}</h2>
              <Button onClick={close}>{words.plain("board.host.close")}</Button>
            </div>
            {children(close)}
          </div>
          <AlarmBanner />
        </dialog>
      )}
    </>
  );
}
