// Download and Print, with their progress and a way to cancel.

import { proxy } from "comlink";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Remark } from "../../../problem/error.ts";
import type { MessageKey } from "../../../wording/keys.generated.ts";
import { Button } from "../../shared/button.tsx";
import type { Request } from "../worker/job.ts";
import type { Progress } from "../worker/main.ts";
import type { Work } from "../workers.ts";
import { printPages, saveFile } from "./deliver.ts";
import { Message } from "./message.tsx";
import { useStudio } from "./studio.ts";
import type { Previewing } from "./use-preview.ts";

export function Actions({ request, shown, fault, isStale }: Previewing & { request: Request }): VNode {
  const { words, workers } = useStudio();
  const running = useRef<AbortController | undefined>(undefined);
  const [progress, setProgress] = useState<number>();
  const [failure, setFailure] = useState<Remark>();
  useEffect(() => () => running.current?.abort(), []);
  useEffect(() => setFailure(undefined), [isStale]);

  async function run<T>(work: (progress: Progress) => Work<T>, deliver: (made: T) => unknown): Promise<void> {
    if (fault && !isStale) return showFault();
    // A second tap finds the first still at work.
    if (running.current) return;
    running.current = new AbortController();
    const { signal } = running.current;
    setFailure(undefined);
    setProgress(0);
    const onProgress = proxy((fraction: number) => signal.aborted || setProgress(fraction));
    const outcome = await workers.runAlone(work(onProgress), signal);
    setFailure(outcome.fault);
    if (outcome.result) await deliver(outcome.result);
    // A report of progress may still be on its way.
    running.current.abort();
    running.current = undefined;
    setProgress(undefined);
  }
  const download = (file?: number): Promise<void> =>
    run(
      (onProgress) => (engine) => engine.download(request, file, onProgress),
      ({ name, bytes }) => saveFile(name, bytes),
    );
  const print = (file: number): Promise<void> =>
    run((onProgress) => (engine) => engine.print(request, file, onProgress), printPages);

  const { file = 0, files = [] } = shown ?? {};
  const button = (label: MessageKey, action: () => unknown, isMain = false): VNode => (
    <Button
      class={isMain ? "primary" : undefined}
      aria-disabled={!!fault || progress !== undefined}
      onClick={action}
    >
      {words.plain(label)}
    </Button>
  );
  return (
    <div class="actions">
      {failure && <Message remark={failure} />}
      {fault && (
        <Button class="link" onClick={showFault}>
          {words.plain("studio.actions.mend")}
        </Button>
      )}
      {progress !== undefined && (
        <div class="progress">
          <progress
            aria-label={words.plain("studio.actions.working")}
            {...(progress > 0 && { value: progress })}
          />
          <Button class="quiet" onClick={() => running.current?.abort()}>
            {words.plain("studio.actions.cancel")}
          </Button>
        </div>
      )}
      <div class="buttons">
        {(!shown || shown.picture.size) && button("studio.actions.print", () => print(file))}
        {button("studio.actions.download", () => download(file), files.length <= 1)}
        {files.length > 1 && button("studio.actions.download-all", () => download(), true)}
      </div>
    </div>
  );
}

function showFault(): void {
  const message = document.querySelector(".settings .fault");
  message?.scrollIntoView({ block: "center" });
  message
    ?.closest(".field")
    ?.querySelector<HTMLElement>("input, select, a, button")
    ?.focus({ preventScroll: true });
}
