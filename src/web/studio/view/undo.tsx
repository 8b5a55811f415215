// The ways to bring back work that was thrown away.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../shared/button.tsx";
import { useStudio } from "./studio.ts";
import { formatTime } from "./time.ts";

/** The offer covers the top of the screen, so it does not stay. */
const OFFER_MILLISECONDS = 20_000;

/** Straight after a removal. */
export function UndoOffer(): VNode | undefined {
  const { words, workspace } = useStudio();
  const { removals } = workspace;
  const { latest } = removals;
  useEffect(() => {
    const timer = latest && setTimeout(() => removals.withdrawOffer(), OFFER_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [latest]);
  return (
    latest && (
      <p>
        {words.plain(latest.what)}
        <Button onClick={() => removals.undo(latest)}>{words.plain("studio.undo")}</Button>
        <Button
          class="quiet arrow"
          aria-label={words.plain("studio.dismiss")}
          onClick={() => removals.withdrawOffer()}
        >
          ×
        </Button>
      </p>
    )
  );
}

/** Any time later, on the screen that it was removed from. */
export function EarlierRemovals({ job }: { job: string }): VNode | false {
  const { words, workspace } = useStudio();
  const removals = workspace.removals.of(job);
  return (
    removals.length > 0 && (
      <details class="removals">
        <summary>{words.plain("studio.removed.heading")}</summary>
        <ul>
          {removals.map((removal) => (
            <li key={removal.id}>
              <span>
                {words.plain(removal.what)} <small>{formatTime(removal.at, words.language)}</small>
              </span>
              <Button onClick={() => workspace.removals.undo(removal)}>{words.plain("studio.undo")}</Button>
            </li>
          ))}
        </ul>
      </details>
    )
  );
}
