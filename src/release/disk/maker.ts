// Makes a plan's files, and keeps what the index, the archives and the manifest need to know of them.
import { join } from "node:path";
import { type Chunks, joinBytes, utf8 } from "../../basics/bytes.ts";
import { memo } from "../../basics/memo.ts";
import type { Job } from "../../engine/run.ts";
import { sealed } from "../../engine/seal.ts";
import { type FileAtPath, type Written, writeChunks } from "../../node/write.ts";
import { ProblemList } from "../../problem/list.ts";
import type { Problem } from "../../problem/problem.ts";
import { Refusal } from "../../problem/refusal.ts";
import type { Page } from "../../typeset/frame/frame.ts";
import { INDEX_NAME } from "../formats.ts";
import { indexPage } from "../index/page.ts";
import { MAX_PREVIEWS, type Tile, tileOf } from "../index/tiles.ts";
import { type Archive, zip } from "./archive.ts";
import type { Listed } from "./manifest.ts";
import { ofOutput, startOutput, traced } from "./output-job.ts";
import type { Plan } from "./plan.ts";
import type { Planned } from "./plan-outputs.ts";
import { TextDigest } from "./text-digest.ts";

type OnPage = (page: Page) => void;
type Recipe = (onPage: OnPage) => Chunks;

/** Every path here is as the manifest lists it. */
export class Maker {
  private readonly recipes = new Map<string, Recipe>();
  private readonly jobs = new Map<Planned, Job>();
  private readonly made = new Map<string, Listed>();
  private readonly texts = new Map<string, string>();
  private readonly tiles = new Map<string, Tile>();
  /** The bytes of the files that go in an archive. */
  private readonly kept: Map<string, Uint8Array[]>;
  /** They are asked for last, since the index may raise a warning by using an output's wording. */
  private readonly remarks = new Map<Planned, Pick<Job, "warnings" | "notices">>();
  /** Node loads a fresh one each time that it is asked, so all the index's previews share one. */
  private readonly rasteriser = memo(() => this.plan.platform.rasteriser());

  constructor(private readonly plan: Plan) {
    for (const planned of plan.outputs) this.addOutput(planned);
    if (plan.index) this.recipes.set(INDEX_NAME, () => sealed(this.index(), "html", { covers: [] }));
    for (const archive of plan.archives)
      this.recipes.set(archive.path, () => sealed(this.archive(archive), "zip", { covers: [] }));
    const wanted = plan.archives.filter(({ path }) => plan.isSelected(path));
    this.kept = new Map(wanted.flatMap(({ members }) => members).map((path) => [path, []]));
  }

  /** Whoever takes its bytes must then call `record`. */
  file(path: string): FileAtPath {
    return { path: join(this.plan.folder, path), file: { chunks: (onPage) => this.chunks(path, onPage) } };
  }

  record(path: string, written: Written): void {
    this.made.set(path, { ...written, path, text: written.pages > 0 ? this.texts.get(path) : undefined });
  }

  /** Makes a file without writing it, unless it has been made. */
  async describe(path: string): Promise<Listed> {
    if (!this.made.has(path)) this.record(path, await writeChunks(this.file(path), () => {}));
    return this.listing(path);
  }

  /** What the manifest says of a file that has been made. */
  listing(path: string): Listed {
    return this.made.get(path) as Listed;
  }

  /** The warnings or the notices of the outputs that have been made. */
  remarksOf(kind: "warnings" | "notices"): Problem[] {
    return [...this.remarks].flatMap(([{ output }, remarks]) => ofOutput(remarks[kind](), output));
  }

  private async *chunks(path: string, onPage?: () => void): AsyncGenerator<Uint8Array> {
    const text = new TextDigest();
    const recipe = this.recipes.get(path) as Recipe;
    const notePage: OnPage = (page) => {
      text.add(page);
      onPage?.();
    };
    for await (const chunk of recipe(notePage)) {
      this.kept.get(path)?.push(chunk);
      yield chunk;
    }
    this.texts.set(path, text.toString());
  }

  private addOutput(planned: Planned): void {
    if (planned.job) this.jobs.set(planned, planned.job);
    for (const [index, path] of planned.listed.entries()) {
      const hasPreview = this.recipes.size < MAX_PREVIEWS;
      this.recipes.set(path, (onPage) => this.output(planned, index, hasPreview, onPage));
    }
  }

  /** One of an output's files. Its job is held only from the first of them to the last, so memory stays flat. */
  private async *output(
    planned: Planned,
    index: number,
    hasPreview: boolean,
    onPage: OnPage,
  ): AsyncGenerator<Uint8Array> {
    const { output, listed } = planned;
    const job = this.jobs.get(planned) ?? (await this.restart(planned));
    try {
      yield* job.files[index].chunks(onPage);
    } catch (error) {
      // Some faults only show when a page is laid out.
      throw error instanceof Refusal ? new Refusal(traced(error.problems, output)) : error;
    }
    if (this.plan.index) {
      const rasteriser = hasPreview ? await this.rasteriser() : undefined;
      this.tiles.set(listed[index], await tileOf(job.files[index], job, output, rasteriser));
    }
    this.remarks.set(planned, { warnings: job.warnings, notices: job.notices });
    if (index < listed.length - 1) this.jobs.set(planned, job);
    else this.jobs.delete(planned);
  }

  private async restart({ output }: Planned): Promise<Job> {
    const faults = new ProblemList();
    const job = await startOutput(output, faults, this.plan.platform);
    if (job) return job;
    throw faults.toRefusal();
  }

  private async *index(): AsyncGenerator<Uint8Array> {
    const items = [];
    for (const path of this.plan.outputs.flatMap(({ listed }) => listed))
      items.push({ ...(await this.describe(path)), ...(this.tiles.get(path) as Tile) });
    // An index that is unpacked from an archive has no archives beside it to link.
    const { archives } = this.plan;
    const isPacked = archives.some(({ members }) => members.includes(INDEX_NAME));
    yield utf8(indexPage(items, isPacked ? [] : archives.map(({ path }) => path)));
  }

  private async *archive({ members }: Archive): AsyncGenerator<Uint8Array> {
    for (const path of members) await this.describe(path);
    yield zip(members.map((path) => [path, joinBytes(this.kept.get(path) ?? [])]));
  }
}
