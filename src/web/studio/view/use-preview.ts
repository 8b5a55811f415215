import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../../../problem/problem.ts";
import type { Request } from "../worker/job.ts";
import type { Shown, Summary } from "../worker/preview.ts";
import type { Work } from "../workers.ts";
import { useStudio } from "./studio.ts";

export interface Previewing {
  readonly request: Request;
  /** What the worker knows the request by. */
  readonly id: number;
  /** The last good one, which stays while a setting is wrong. */
  readonly shown?: Shown;
  readonly problems?: readonly Problem[];
  /** Whether what shows is of earlier settings, and the new one is on its way. */
  readonly isStale: boolean;
  turnTo(file: number, page: number): void;
}

let lastId = 0;
export const newRequestId = (): number => ++lastId;

/** Shows a page at once, and then has the rest counted while nothing else is asked for. */
export function usePreview(request: Request, firstFile = 0): Previewing {
  const { workers } = useStudio();
  const id = useIdOf(request);
  const [[file, page], setPlace] = useState([firstFile, 0]);
  const [latest, setLatest] = useState<{ id?: number; shown?: Shown; problems?: readonly Problem[] }>({});

  async function look(signal: AbortSignal): Promise<void> {
    /** A fault leaves the last good page where it is. */
    async function ask<T>(work: Work<T>): Promise<T | undefined> {
      const { result, problems } = await workers.runQueued(work, signal);
      if (problems) setLatest(({ shown }) => ({ id, shown, problems }));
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

  return { ...latest, request, id, isStale: latest.id !== id, turnTo: (...place) => setPlace(place) };
}

/** The same id for as long as the request asks for the same pages, so that a caller may build it anew each time. */
function useIdOf({ files, ...rest }: Request): number {
  const parts = [JSON.stringify(rest), ...[...files].flat()];
  const last = useRef({ parts: [] as unknown[], id: 0 });
  const isSame =
    parts.length === last.current.parts.length && parts.every((part, at) => part === last.current.parts[at]);
  if (!isSame) last.current = { parts, id: newRequestId() };
  return last.current.id;
}
