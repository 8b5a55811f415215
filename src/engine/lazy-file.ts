import type { Chunks } from "../basics/bytes.ts";
import type { Labelled } from "../materials/material.ts";
import type { Format } from "../options/output.ts";
import type { Platform } from "../platform.ts";
import type { Document, Page } from "../typeset/frame/frame.ts";
import type { Paper } from "../typeset/frame/paper.ts";
import type { Fonts } from "../typeset/text/fonts.ts";

/** A file that is made when its bytes are asked for. */
export interface LazyFile extends Labelled {
  /** Of all its bytes, if it has no room for a seal. */
  readonly checksum?: string;
  /** Its pages, for a preview. A picture has one, and a web page none. */
  readonly document?: Document;
  /** Its own size of page, if that is not the job's. */
  readonly paper?: Paper;
  /** `onPage` hears of each page as it is painted. */
  chunks(onPage?: (page: Page) => void): Chunks;
}

/** What pages are painted with, and as. */
export interface Painting {
  readonly format: Format;
  readonly dpi: number;
  readonly fonts: Fonts;
  readonly platform: Platform;
}
