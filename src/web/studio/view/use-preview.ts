import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Remark } from "../../../problem/error.ts";
import type { Request } from "../worker/job.ts";
import type { Shown, Summary } from "../worker/preview.ts";
import type { Work } from "../workers.ts";
import { useStudio } from "./studio.ts";

export interface Previewing {
  /** The last good one, which stays while a setting is wrong. */
  readonly shown?: Shown;
  readonly fault?: Remark;
  /** Whether what shows is of earlier settings, and the new one is on its way. */
  readonly isStale: boolean;
  turnTo(file: number, page: number): void;
}

let lastId = 0;
export const newRequestId = (): number => ++lastId;

/** Shows a page at once, and then has the rest counted while nothing else is asked for. */
export function usePreview(request: Request): Previewing {
  const { workers } = useStudio();
  const id = useMemo(newRequestId, [request]);
  const [[file, page], setPlace] = useState([0, 0]);
  const [latest, setLatest] = useState<{ id?: number; shown?: Shown; fault?: Remark }>({});

  async function look(signal: AbortSignal): Promise<void> {
    /** A fault leaves the last good page where it is. */
    async function ask<T>(work: Work<T>): Promise<T | undefined> {
      const { result, fault } = await workers.runQueued(work, signal);
      if (fault) setLatest(({ shown }) => ({ id, shown, fault }));
      return result;
    }
    const shown = await ask((engine) => engine.show(id, request, file, page));
    if (!shown) return;
    setLatest({ id, shown });
    let summary: Summary | undefined = shown;
    while (summary && !summary.isDone) summary = await ask((engine) => engine.countMore());
    if (summary && !shown.isDone) setLatest({ id, shown: { ...shown, ...summary } });
  }

  useLayoutEffect(() => {
    const superseded = new AbortController();
    void look(superseded.signal);
    return () => superseded.abort();
  }, [id, file, page]);

  return { ...latest, isStale: latest.id !== id, turnTo: (...place) => setPlace(place) };
}
