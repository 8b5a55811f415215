// A chart to fill in: points and boxes for each round, then the totals and the place.
import type { Document, Page } from "../../drawing/frame.ts";
import { HAIRLINE } from "../../drawing/theme.ts";
import { batches, type Content, stack } from "../../layout/blocks.ts";
import { tablePages } from "../../layout/table.ts";
import { label, paragraph } from "../../layout/text.ts";
import type { Press } from "../common/material.ts";
import { bodySize, document, eventLine, masthead, page, textWidth } from "../common/page.ts";
import { alphabetical, type Draw } from "./draw.ts";

/** A bye counts as a win, and a win is two points. */
const BYE_POINTS = "2";

// In ems.
const NARROWEST_NAME = 9;
const ROW_HEIGHT = { least: 1.5, most: 2.6 };

export function standings(press: Press, draw: Draw): Document {
  const { theme, words } = press;
  const { em, small } = theme;
  const width = textWidth(press);
  const rules = ["scoring", "bye", "tie-break"].filter(
    (key) => key !== "bye" || draw.entrants.length % 2 === 1,
  );
  const furniture = {
    header: masthead(press, {
      title: words.plain("common.game"),
      facts: words.plain("tournament.standings"),
      below: eventLine(press),
    }),
    footer: stack(rules.map((key) => paragraph(words.rich(`tournament.${key}`), small)))(width),
  };
  const { height } = bodySize(press, furniture);
  const padding = em / 6;
  const centred = (text: string, bold = false): Content =>
    paragraph(text, { ...small, bold, align: "centre" });
  const texts = ["points-short", "boxes-short", "place"].map((key) => words.plain(`tournament.${key}`));
  const cell = Math.max(
    2.2 * em,
    ...texts.map((text) => label(text, { ...small, bold: true }).width + 2 * padding),
  );

  // Rounds that do not fit across one page go on to further ones, and the totals come last.
  const across = Math.max(1, Math.floor((width - NARROWEST_NAME * em - cell) / (2 * cell)));
  const bands = batches<number | "total">([...draw.rounds, "total"], across);

  function* pages(): Generator<Page> {
    const listed = alphabetical(press, draw.entrants);
    for (const band of bands) {
      const isLast = band.includes("total");
      const byes = band.map((round) => round !== "total" && draw.pairs(round).bye);
      const cells = 2 * band.length + (isLast ? 1 : 0);
      const cellWidth = Math.max(cell, Math.min(1.6 * cell, (0.6 * width) / cells));
      const heading = [
        paragraph(words.plain("tournament.player"), { ...small, bold: true }),
        ...band.flatMap((round) => {
          const title =
            round === "total"
              ? words.plain("tournament.total")
              : words.plain("tournament.round-short", { round });
          return texts.slice(0, 2).map((text) => stack([centred(title, true), centred(text)]));
        }),
        ...(isLast ? [centred(texts[2], true)] : []),
      ];
      function* rows(): Generator<Content[]> {
        for (const entrant of listed) {
          const results = byes.flatMap((bye): Content[] =>
            bye === entrant ? [centred(BYE_POINTS), centred("–")] : [false, false],
          );
          yield [
            paragraph(entrant.printed, { ...theme.body, lines: 1 }),
            ...results,
            ...(isLast ? [false as const] : []),
          ];
        }
      }
      const table = {
        widths: [width - cells * cellWidth, ...new Array<number>(cells).fill(cellWidth)],
        dividers: [0, ...Array.from({ length: cells }, (_, index) => (index % 2 === 0 ? 2 : 1) * HAIRLINE)],
        rowHeight: Math.max(
          ROW_HEIGHT.least * em,
          Math.min(ROW_HEIGHT.most * em, (height - 3 * em) / listed.length),
        ),
        heading,
        rows: rows(),
        padding,
      };
      for (const body of tablePages(table, height)) yield page(press, furniture, body);
    }
  }
  return document(press, words.plain("tournament.standings"), pages());
}
