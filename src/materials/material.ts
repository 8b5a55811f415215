import type { Options, Shape } from "../options/option.ts";
import { outputOptions } from "../options/output.ts";
import { pageOptions } from "../options/page.ts";
import type { Document } from "../typeset/frame/frame.ts";
import type { Paper } from "../typeset/frame/paper.ts";
import type { PrintContext } from "./components/context.ts";
import type { Edition } from "./edition.ts";

/** A printable: its options, and how they become files. */
export interface Material<S extends Shape = Shape, D extends Details = Details> {
  readonly options: S;
  /** Flags to show in help, each with what they are for. */
  readonly examples: Readonly<Record<string, string>>;
  readonly form?: FormLayout;
  /** More help, to follow the flags. */
  readonly notes?: string;
  /**
   * Throws at once for options that cannot work together. The pages come later, as they are asked for.
   * The context's paper may be a piece of a sheet. A web page is made in `uncut`, which has the whole of it.
   */
  make(options: Options<S>, context: PrintContext, uncut?: PrintContext): Product<D> | Promise<Product<D>>;
}

export const sharedOptions = { ...pageOptions, ...outputOptions };

type Shared = typeof sharedOptions;

/** How the studio presents a material. Its words are under `form` in the material's template. */
export interface FormLayout {
  /** One of the things that people come for, and not a single printable. */
  readonly isTask?: boolean;
  /** The few options that most people touch. The rest are under "More". */
  readonly main?: readonly string[];
  /** Those that it takes, as every material does, but has no use for. */
  readonly hidden?: readonly string[];
  /** What the form opens with, where the defaults alone would make nothing. */
  readonly start?: Readonly<Record<string, string>>;
  /** For a form that needs a list: what its pages are shown with until it has one. */
  readonly sample?: Readonly<Record<string, string>>;
  /** Another material, whose words it uses where it has none of its own. */
  readonly wordsFrom?: string;
  /** Which of its files the opening page pictures. */
  readonly fileShown?: number;
  /** What it reads from a class list, besides names. */
  readonly listColumns?: readonly string[];
  /** Further forms of the same material, by name. Each has a place on the opening page, and settings of its own. */
  readonly others?: Readonly<Record<string, FormLayout>>;
}

/** Adds the options that every material takes. The engine reads them, and the page's reach it through the context. */
export const defineMaterial = <S extends Shape, D extends Details>(
  material: Material<S, D>,
): Material<S & Shared, D> => ({
  ...material,
  options: { ...material.options, ...sharedOptions },
  make: material.make as Material<S & Shared, D>["make"],
});

type Details = Record<string, unknown>;

export interface Product<D extends Details = Details> {
  /** Outside a folder, --out names the first, and the others are named after it. */
  readonly outputs: readonly Output[];
  /** The default name of the folder that they go in, if they go in one. */
  readonly folder?: string;
  /** Other files of dotbox's in that folder are left from an earlier run, and no longer match these. */
  readonly fillsFolder?: boolean;
  /** What --json adds. It is asked for after the files are made. A long list may be lazy. */
  details?(): D;
}

/** What any file has, whatever is in it. */
export interface Labelled {
  /** Its default name. */
  readonly name: string;
  /** It holds answers or marks. So it lies beside a folder of sheets, which may be shared, and never in it. */
  readonly isPrivate?: boolean;
  /** Which puzzles or facts it is of. A key is never replaced by one of another edition. */
  readonly edition?: Edition;
}

/** One file: pages; text such as a web page, which may carry a PDF; or bytes such as a workbook's. */
export type Output = Labelled & Content;

type Content =
  | {
      readonly document: Document;
      /** Its own size of page, as slides have. */
      readonly paper?: Paper;
      /** Every second page is the back of the one before. */
      readonly twoSided?: boolean;
    }
  | { text(pdfOf: (printed: Printed) => Promise<Uint8Array>): string | Promise<string> }
  | { bytes(): Promise<Uint8Array> };

/** All of an output that its PDF depends on. */
export type Printed = Pick<Extract<Output, { document: Document }>, "document" | "twoSided">;
