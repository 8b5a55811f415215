// Makes one long file on a second core. The thread starts the same job from the same inputs, so the bytes are the same.
import { on } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { checkOptions, startJob } from "../engine/job.ts";
import { MATERIALS } from "../materials/registry.ts";
import { inPackage } from "../node/package.ts";
import type { Source } from "../node/write.ts";
import { DotboxError, type Remark } from "../problem/error.ts";
import { platformFor } from "./platform.ts";

/** All that a job depends on, as plain data. What it read is here, since standard input cannot be read twice. */
export interface Recipe {
  readonly material: keyof typeof MATERIALS;
  readonly flags: Readonly<Record<string, unknown>>;
  readonly fileName?: string;
  readonly systemFonts: boolean;
  readonly inputs: ReadonlyMap<string, Uint8Array>;
  readonly seed: string;
}

/** Half of the usual space for new objects, which is no slower. */
const LIMITS = { maxYoungGenerationSizeMb: 24 };

type Report =
  | { readonly chunk: Uint8Array; readonly pages: number }
  | { readonly warnings: readonly Remark[] }
  | { readonly fault: Pick<DotboxError, "message" | "hint" | "exitCode"> };

/** The file at an index of a job's files. */
export class ThreadedFile implements Source {
  readonly isConcurrent = true;
  /** Complete once the file is made. */
  warnings: readonly Remark[] = [];
  private worker?: Worker;

  constructor(
    private readonly recipe: Recipe,
    readonly index: number,
  ) {}

  async *chunks(onPage?: () => void): AsyncGenerator<Uint8Array> {
    const workerData = [this.recipe, this.index];
    // Its streams are kept apart, or Node would pipe them into ours and take over their faults.
    this.worker = new Worker(inPackage("bin/thread.js"), {
      workerData,
      resourceLimits: LIMITS,
      stdout: true,
      stderr: true,
    });
    for await (const [report] of on(this.worker, "message") as AsyncIterable<[Report]>) {
      if ("fault" in report)
        throw new DotboxError(report.fault.message, report.fault.hint, report.fault.exitCode);
      if ("warnings" in report) {
        this.warnings = report.warnings;
        return;
      }
      for (let page = 0; page < report.pages; page++) onPage?.();
      yield report.chunk;
    }
  }

  stop(): void {
    void this.worker?.terminate();
  }
}

/** What the thread runs. */
export async function serve(): Promise<void> {
  const [{ material: name, flags, fileName, systemFonts, inputs, seed }, index]: [Recipe, number] =
    workerData;
  const send = (report: Report): void => parentPort?.postMessage(report);
  const platform = {
    ...platformFor({ quiet: true, systemFonts }),
    read: async (path: string) => inputs.get(path) as Uint8Array,
    newSeed: () => seed,
  };
  try {
    const { default: material } = await MATERIALS[name].load();
    const job = await startJob(material, checkOptions(material, flags), platform, fileName);
    let pages = 0;
    for (const chunk of job.files[index].chunks(() => pages++)) {
      send({ chunk, pages });
      pages = 0;
    }
    send({ warnings: job.warnings() });
  } catch (error) {
    if (!(error instanceof DotboxError)) throw error;
    send({ fault: { message: error.message, hint: error.hint, exitCode: error.exitCode } });
  }
}
