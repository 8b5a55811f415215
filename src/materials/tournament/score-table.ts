// A chart to fill in: points and boxes for each round, then the totals and the place.

import { WIN } from "../../records/event/scores.ts";
import type { Document, Frame } from "../../typeset/frame/frame.ts";
import { type Block, batches, type Content, ifRoom, row, stack } from "../../typeset/layout/blocks.ts";
import { stackedPages } from "../../typeset/layout/paginate.ts";
import { type Column, evenShare, tablePages } from "../../typeset/layout/table.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import type { KeysUnder } from "../../wording/wording.ts";
import type { PrintContext } from "../components/context.ts";
import { nameCell } from "../components/long-names.ts";
import { masthead } from "../components/masthead.ts";
import { document, numberedPages, textWidth } from "../components/page.ts";
import { alphabetical, byeIn, type Draw, type Entrant } from "./draw.ts";

// In ems.
const NARROWEST_NAME = 8;
const ROW_HEIGHT = { least: 2.1, most: 3.5 };
const HEADINGS = 3;
const BAND_GAP = 1.5;

/** The results that go across one table. */
type Band = readonly (number | "total")[];

const centred = ({ theme }: PrintContext, text: string, bold = false): Block =>
  paragraph(text, { ...theme.small, bold, align: "centre" });

/** `boxes` is how many a match has. Sitting out counts as a win with half of them, so that totals compare. */
export function standings(context: PrintContext, draw: Draw, boxes: number): Document {
  const { theme, words } = context;
  const { em } = theme;
  const half = Math.floor(boxes / 2);
  const rules: KeysUnder<"tournament.">[] =
    draw.entrants.length % 2 === 1 ? ["scoring", "bye", "tie-break"] : ["scoring", "tie-break"];
  const heading = masthead(context, { facts: words.plain("tournament.standings") });
  const scoring = stack(
    rules.map((key) => paragraph(words.rich(`tournament.${key}`, { count: half }), theme.body)),
  );
  const { room, pagesOf } = numberedPages(context, stack([heading, scoring], em / 2)(textWidth(context)));
  const { width, height } = room;

  // Rounds that do not fit across the page go on in further bands, and the totals come last.
  const all: Band = [...draw.rounds, "total"];
  const cell = narrowestCell(context);
  const bands = batches(all, evenShare(all.length, (width - NARROWEST_NAME * em - cell) / (2 * cell)));
  // A short list has room for several bands on a page.
  const gap = BAND_GAP * em;
  const shortest = (HEADINGS + draw.entrants.length * ROW_HEIGHT.least) * em;
  const perPage = evenShare(bands.length, (height + gap) / (shortest + gap));
  const bandHeight = (height - (perPage - 1) * gap) / perPage;

  function* tables(): Generator<Frame> {
    const listed = alphabetical(context, draw.entrants);
    const rowHeight = { least: ROW_HEIGHT.least * em, most: ROW_HEIGHT.most * em };
    const byeScores = row([WIN, half].map((score) => centred(context, String(score))));
    for (const band of bands) {
      const byes = band.map((round) => round !== "total" && byeIn(draw, round));
      const cellsOf = (entrant: Entrant): Content[] => [
        nameCell(context, entrant.printed, theme.body, height / 2),
        ...byes.map((bye) => bye === entrant && byeScores),
      ];
      const table = { columns: columnsOf(context, band), rowHeight, padding: em / 10 };
      const shared = perPage > 1 && ifRoom(() => [...tablePages(table, listed, cellsOf, bandHeight)]);
      // Long names may need more than the band's share.
      yield* shared && shared.length === 1 ? shared : tablePages(table, listed, cellsOf, height);
    }
  }
  return document(context, words.plain("tournament.standings"), () =>
    pagesOf(stackedPages(tables(), room, gap)),
  );
}

/** The headings of a round's two cells. */
const halves = ({ words }: PrintContext): string[] => [
  words.plain("tournament.points-short"),
  words.plain("tournament.boxes-short"),
];

/** Wide enough to write in, and for any of the headings. */
function narrowestCell(context: PrintContext): number {
  const { em, small } = context.theme;
  const place = label(context.words.plain("tournament.place"), { ...small, bold: true });
  const headings = [...halves(context).map((text) => label(text, small)), place];
  return Math.max(2.2 * em, ...headings.map(({ width }) => width + em / 2));
}

function columnsOf(context: PrintContext, band: Band): Column[] {
  const { theme, words } = context;
  const [width, least] = [textWidth(context), narrowestCell(context)];
  const hasPlace = band.includes("total");
  const cells = 2 * band.length + (hasPlace ? 1 : 0);
  const cell = Math.max(least, Math.min(1.6 * least, (0.6 * width) / cells));
  const below = row(halves(context).map((text) => centred(context, text)));
  const results = band.map((round): Column => {
    const key = round === "total" ? "tournament.total" : "tournament.round-number";
    const title = centred(context, words.plain(key, { round }), true);
    return { heading: stack([title, below]), width: 2 * cell, places: 2 };
  });
  const place = { heading: centred(context, words.plain("tournament.place"), true), width: cell, places: 1 };
  return [
    { heading: paragraph(words.plain("tournament.player"), theme.strong), width: width - cells * cell },
    ...results,
    ...(hasPlace ? [place] : []),
  ];
}
