import type { Chunks } from "../basics/bytes.ts";
import type { Labelled } from "../materials/material.ts";
import type { Format } from "../options/output.ts";
import type { Platform } from "../platform.ts";
import type { Document, Page } from "../typeset/frame/frame.ts";
import type { Paper } from "../typeset/frame/paper.ts";
import type { Fonts } from "../typeset/text/fonts.ts";

/** A file that is made when its bytes are asked for. */
export interface LazyFile extends Labelled {
  /** The checksum of its bytes, if its format has no room for a seal. */
  readonly checksum?: string;
  /** Its pages, for a preview. A picture has one, and a web page none. */
  readonly document?: Document;
  /** Its own size of page, if that is not the job's. */
  readonly paper?: Paper;
  /** `onPage` hears of each page as it is painted. */
  chunks(onPage?: (page: Page) => void): Chunks;
}

/** The format that pages are painted in, and what a back end needs to paint them. */
export interface Painting {
  readonly format: Format;
  readonly dpi: number;
  readonly fonts: Fonts;
  readonly platform: Platform;
}
