import { useRef, useState } from "preact/hooks";
import type { Problem } from "../../../problem/problem.ts";
import { CLASS } from "../../../records/class/rules.ts";
import { append } from "../../../records/log.ts";
import { useRefusal } from "../view/records/use-refusal.ts";
import { useStudio } from "../view/studio.ts";
import { resultOf } from "../workers.ts";
import type { OpenClass } from "./address.ts";

interface Dealing {
  /** It is missing while a deal is under way, which disables its button. */
  readonly deal?: () => void;
  readonly problems?: readonly Problem[];
}

/** Puzzles are dealt in the worker. They go into the class only if it is still as it was dealt from. */
export function useDeal(kept: OpenClass, what: "week" | "late", onDealt?: () => void): Dealing {
  const { workers, workspace } = useStudio();
  const [attempt, problems] = useRefusal(kept.text);
  const isDealing = useRef(false);
  const [, redraw] = useState({});

  async function dealAndKeep(): Promise<void> {
    const changes = resultOf(await workers.runQueued((engine) => engine.deal(kept.text, what)));
    await workspace.classes.changeIfUnchanged(kept, (record) =>
      changes.reduce((before, change) => append(CLASS, before, change), record),
    );
  }
  async function deal(): Promise<void> {
    if (isDealing.current) return;
    isDealing.current = true;
    redraw({});
    const isDealt = await attempt(dealAndKeep());
    isDealing.current = false;
    redraw({});
    if (isDealt) onDealt?.();
  }
  return { deal: isDealing.current ? undefined : deal, problems };
}
