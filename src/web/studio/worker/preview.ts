import { renderSvg } from "../../../backends/svg/render.ts";
import type { LazyFile } from "../../../engine/lazy-file.ts";
import type { Job } from "../../../engine/run.ts";
import type { Problem } from "../../../problem/problem.ts";
import type { Document, Page } from "../../../typeset/frame/frame.ts";
import type { Size } from "../../../typeset/frame/units.ts";
import { bytesOf } from "./job.ts";

/** One page as SVG, or the whole of a file that has no pages. A workbook has no text to show. */
export interface Picture {
  readonly text: string;
  readonly size?: Size;
}

export interface FileSummary {
  readonly name: string;
  readonly title?: string;
  /** How many are known so far. */
  readonly pages: number;
  readonly hasMore: boolean;
}

/** What is known of a job so far. */
export interface Summary {
  readonly files: readonly FileSummary[];
  readonly warnings: readonly Problem[];
  readonly notices: readonly Problem[];
  readonly isDone: boolean;
}

export interface Shown extends Summary {
  readonly picture: Picture;
  readonly file: number;
  readonly page: number;
}

/** Enough to count any class or club. Pages beyond it are laid out only as they are turned to. */
const MAX_COUNTED = 300;

/** Short, so that a changed setting never waits long behind the counting. */
const SLICE_MILLISECONDS = 10;

/** A file's pages so far. They are kept, so that turning back lays out nothing again. */
interface LaidOut {
  readonly pages: Page[];
  rest?: Iterator<Page>;
}

/** A job that is being looked at. Its pages are laid out a few at a time, and painted only when they show. */
export class Preview {
  private readonly laidOut: LaidOut[];
  private counted = 0;

  constructor(private readonly job: Job) {
    this.laidOut = job.files.map(({ document }) => ({
      pages: [],
      rest: document?.pages()[Symbol.iterator](),
    }));
  }

  /** Asked for a file or a page past the end, it gives the last. */
  async show(wantedFile: number, wantedPage: number): Promise<Shown> {
    const file = Math.min(wantedFile, this.job.files.length - 1);
    const pages = this.pagesUpTo(file, wantedPage);
    const page = Math.min(wantedPage, Math.max(0, pages.length - 1));
    const { document } = this.job.files[file];
    const picture = document
      ? paint(pages[page], document, this.job, true)
      : await asText(this.job.files[file]);
    return { ...this.summary(), picture, file, page };
  }

  toPrint(file: number, page: number): Picture | undefined {
    const [wanted, { document }] = [this.pagesUpTo(file, page)[page], this.job.files[file]];
    return wanted && document && paint(wanted, document, this.job);
  }

  /** Lays out a few more pages, which is how their number and their warnings come to light. */
  countMore(): Summary {
    const end = performance.now() + SLICE_MILLISECONDS;
    for (let file = this.uncounted(); file && performance.now() < end; file = this.uncounted()) {
      layOutNext(file);
      this.counted++;
    }
    return this.summary();
  }

  private pagesUpTo(file: number, page: number): readonly Page[] {
    const laidOut = this.laidOut[file];
    while (laidOut.rest && laidOut.pages.length <= page) layOutNext(laidOut);
    return laidOut.pages;
  }

  private uncounted(): LaidOut | undefined {
    return this.counted < MAX_COUNTED ? this.laidOut.find(({ rest }) => rest) : undefined;
  }

  private summary(): Summary {
    const files = this.job.files.map(({ name, document }, index) => {
      const { pages, rest } = this.laidOut[index];
      return { name, title: document?.name, pages: pages.length, hasMore: !!rest };
    });
    return {
      files,
      warnings: this.job.warnings(),
      notices: this.job.notices(),
      isDone: !this.uncounted(),
    };
  }
}

const paint = (page: Page, document: Document, { fonts }: Job, isPreview = false): Picture => ({
  text: renderSvg(page, document, fonts, { isPreview }),
  size: { width: page.width, height: page.height },
});

const asText = async (file: LazyFile): Promise<Picture> => ({
  text: file.name.endsWith(".xlsx") ? "" : new TextDecoder().decode(await bytesOf(file)),
});

function layOutNext(file: LaidOut): void {
  const next = file.rest?.next();
  if (next?.done === false) file.pages.push(next.value);
  else file.rest = undefined;
}
