import type { Platform } from "../../platform.ts";
import type { Problem } from "../../problem/problem.ts";
import type { Barcode } from "../../typeset/frame/frame.ts";
import type { Paper } from "../../typeset/frame/paper.ts";
import type { Picture } from "../../typeset/frame/picture.ts";
import type { Theme } from "../../typeset/frame/theme.ts";
import type { Wording } from "../../wording/wording.ts";

export interface Link {
  /** What the QR code holds. */
  readonly url: string;
  /** What people read. */
  readonly address: string;
  readonly modules: Barcode["modules"];
}

/** What marks the pages as the organiser's own. */
export interface Brand {
  readonly logo?: Picture;
  /** The logo, small, as a data URL for a web page. */
  logoUrl?(): string;
  readonly link?: Link;
}

/** What a material is printed with. */
export interface PrintContext {
  readonly paper: Paper;
  readonly theme: Theme;
  readonly words: Wording;
  /** What the heading of each page says. */
  readonly occasion: { readonly title?: string; readonly host?: string; readonly date?: string };
  readonly brand: Brand;
  readonly platform: Platform;
  /** The same warning is given once, however often it is raised. */
  warn(problem: Problem): void;
  /** Tells of something that is no fault, such as a seed that was picked. */
  notify(problem: Problem): void;
}
