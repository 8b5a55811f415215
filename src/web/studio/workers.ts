// The page's side of the workers.

import { type Remote, wrap } from "comlink";
import type { Problem } from "../../problem/problem.ts";
import { Refusal } from "../../problem/refusal.ts";
import type { PackedAssets } from "./assets.ts";
import { problemsIn } from "./problems.ts";
import type { Engine } from "./worker/main.ts";

export type Work<T> = (engine: Remote<Engine>) => Promise<T>;

/** It has neither if the work's signal was aborted first. */
export interface Outcome<T> {
  readonly result?: T;
  readonly problems?: readonly Problem[];
}

/** For work that is part of a larger step, which its problems refuse. */
export function resultOf<T>({ result, problems }: Outcome<T>): T {
  if (problems) throw new Refusal(problems);
  return result as T;
}

export interface Workers {
  /** On the worker that stays warm, after what was asked of it before. */
  runQueued<T>(work: Work<T>, signal?: AbortSignal): Promise<Outcome<T>>;
  /** On a worker of its own, which the signal ends at once. Starting afresh also gives just the command's bytes. */
  runAlone<T>(work: Work<T>, signal: AbortSignal): Promise<Outcome<T>>;
}

/** How long work that nobody wants may hold up the next. A new worker starts cold, so it is worth a short wait. */
const PATIENCE_MILLISECONDS = 700;

export function startWorkers(script: Uint8Array, assets: PackedAssets): Workers {
  const address = URL.createObjectURL(new Blob([script as BlobPart], { type: "text/javascript" }));
  function start(): { worker: Worker; engine: Remote<Engine> } {
    const worker = new Worker(address);
    const engine = wrap<Engine>(worker);
    void engine.load(assets);
    return { worker, engine };
  }

  let warm = start();
  let queue: Promise<unknown> = Promise.resolve();

  async function runWarm<T>(work: Work<T>, signal?: AbortSignal): Promise<Outcome<T>> {
    if (signal?.aborted) return {};
    const outcome = await Promise.race([
      outcomeOf(work(warm.engine)),
      afterAbort(signal, PATIENCE_MILLISECONDS),
    ]);
    if (outcome) return signal?.aborted ? {} : outcome;
    warm.worker.terminate();
    warm = start();
    return {};
  }

  return {
    runQueued(work, signal) {
      const outcome = queue.then(() => runWarm(work, signal));
      queue = outcome;
      return outcome;
    },
    async runAlone(work, signal) {
      const { worker, engine } = start();
      const outcome = await Promise.race([outcomeOf(work(engine)), afterAbort(signal, 0)]);
      worker.terminate();
      return outcome ?? {};
    },
  };
}

/** The engine rejects with a list of problems, since an error loses its fields between threads. */
const outcomeOf = <T>(work: Promise<T>): Promise<Outcome<T>> =>
  work.then(
    (result) => ({ result }),
    (thrown) => ({ problems: Array.isArray(thrown) ? thrown : problemsIn(thrown) }),
  );

const afterAbort = (signal: AbortSignal | undefined, delay: number): Promise<undefined> =>
  new Promise((resolve) => signal?.addEventListener("abort", () => setTimeout(resolve, delay)));
