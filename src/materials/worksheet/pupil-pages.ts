// What surrounds the pages that one pupil is handed: their header, and a footer that counts their pages.

import type { Frame, Page } from "../../typeset/frame/frame.ts";
import { stack } from "../../typeset/layout/blocks.ts";
import { gapToFill } from "../../typeset/layout/paginate.ts";
import type { PrintContext } from "../components/context.ts";
import { bodySize, footer, type HeaderFooter, page, pageNumber } from "../components/page.ts";
import { laterHeader } from "./header.ts";
import { bookmarkOf } from "./labels.ts";
import type { Pupil } from "./sheet-set.ts";

export type Draw = (pupil: Pupil) => readonly Page[];

interface PupilPages {
  readonly width: number;
  /** The room on a page, counting from 0. */
  heightOf(page: number): number;
  /** Spreads each page's frames down it, at least `gap` apart. */
  pagesOf(frames: readonly (readonly Frame[])[], gap: number): Page[];
}

/** Gaps grow to fill a page, as far as so many times their least. */
const WIDEST_GAP = 2.5;

/** `note` is at the foot of every page, and `firstNote` in its place on the first. */
export function pupilPages(
  context: PrintContext,
  firstHeader: (pupil: Pupil) => Frame,
  note: string,
  firstNote = note,
): (pupil: Pupil) => PupilPages {
  // Pages are measured with the longest page number that they could have.
  const footers = [firstNote, note].map((text) => footer(context, text, pageNumber(context, 98, 99)));

  return (pupil) => {
    const headers = [firstHeader(pupil), laterHeader(context, pupil)];
    const [first, later] = headers.map((header, index) =>
      bodySize(context, { header, footer: footers[index] }),
    );
    const heightOf = (index: number): number => (index === 0 ? first : later).height;
    const around = (index: number, count: number): HeaderFooter => ({
      header: headers[Math.min(index, 1)],
      footer: footer(context, index === 0 ? firstNote : note, pageNumber(context, index, count)),
    });
    return {
      width: first.width,
      heightOf,
      pagesOf: (all, gap) =>
        all.map((frames, index) => {
          const body = stack(frames, gapToFill(frames, heightOf(index), gap, WIDEST_GAP * gap))(first.width);
          return page(
            context,
            around(index, all.length),
            body,
            index === 0 ? bookmarkOf(context, pupil) : undefined,
          );
        }),
    };
  };
}
