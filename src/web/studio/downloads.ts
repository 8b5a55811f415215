// Files on their way to the user. They belong to no screen, so they go on when the user leaves one.
import { proxy } from "comlink";
import type { Problem } from "../../problem/problem.ts";
import type { Request } from "./worker/job.ts";
import type { Workers } from "./workers.ts";

/** Long enough for any browser to have started on the file. */
const KEEP_MILLISECONDS = 60_000;

export function saveFile(name: string, content: BlobPart): void {
  // With a type of its own, a PDF would open in Firefox and take the studio's place.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
}

export interface Download {
  /** From 0 to 1, if that can be known. */
  fraction?: number;
  /** Why it failed. It stays until it is ended. */
  problems?: readonly Problem[];
  end(): void;
}

export class Downloads {
  /** By what was asked for, so that a second tap finds the first still at work. */
  readonly current = new Map<string, Download>();
  onChange = (): void => {};

  constructor(private readonly workers: Workers) {}

  get isWorking(): boolean {
    return [...this.current.values()].some(({ problems }) => !problems);
  }

  /** One file of a request, or without `file` all of them in a zip. */
  async start(requestId: number, request: Request, file?: number): Promise<void> {
    const key = `${requestId} ${file}`;
    if (this.current.has(key) && !this.current.get(key)?.problems) return;
    const cancelling = new AbortController();
    const download: Download = {
      end: () => {
        cancelling.abort();
        if (this.current.get(key) === download) this.current.delete(key);
        this.onChange();
      },
    };
    const note = (news: Partial<Download>): void => {
      Object.assign(download, news);
      this.onChange();
    };
    this.current.set(key, download);
    this.onChange();

    const onProgress = proxy((fraction: number) => note({ fraction }));
    const { result, problems } = await this.workers.runAlone(
      (engine) => engine.download(request, file, onProgress),
      cancelling.signal,
    );
    if (result) saveFile(result.name, result.bytes);
    if (problems) note({ problems });
    else download.end();
  }
}
