// A sheet for each table. Folded down the middle, it stands like a greetings card and shows its number both ways.

import type { Document, Page, Stroke } from "../../typeset/frame/frame.ts";
import { landscape } from "../../typeset/frame/paper.ts";
import { BLACK, HAIRLINE } from "../../typeset/frame/theme.ts";
import { inline, NoRoom, stack, tagged } from "../../typeset/layout/blocks.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import { boxBorder } from "../components/box-art.ts";
import { imprint } from "../components/brand.ts";
import type { PrintContext } from "../components/context.ts";
import { barePage, document, enlarged, onPaper, textWidth } from "../components/page.ts";
import { withGaps } from "../components/unprintable.ts";

export function tableSigns(given: PrintContext, count: number): Document {
  const context = enlarged(onPaper(given, landscape(given.paper)));
  const { paper, theme, words, occasion } = context;
  const { margin, title, lead, small } = theme;
  const height = paper.height - 2 * margin;
  const { inside, around } = boxBorder({ width: textWidth(context) / 2 - margin, height }, theme.accent);
  const heading = {
    ...title,
    size: Math.max(title.size, Math.floor(inside.width / 6)),
    align: "centre",
  } as const;
  const above = paragraph(words.plain("common.table"), heading)(inside.width);
  const event = withGaps(context, occasion.title);
  const caption = stack([
    event && paragraph(event, { ...title, role: "P", align: "centre", lines: 2 }),
    paragraph(words.plain("common.game"), { ...lead, bold: !event, align: "centre" }),
    paragraph(words.plain("event.fold"), { ...small, align: "centre" }),
  ]);
  const below = stack([imprint(context), caption], theme.em / 2)(inside.width);
  // The number fills 95% of the room that the words leave. It is measured at 100 pt.
  const widest = label("0".repeat(String(count).length), { ...title, size: 100 });
  const spare = inside.height - above.height - below.height;
  const size = Math.floor(95 * Math.min(inside.width / widest.width, spare / widest.height));
  if (size < title.floor) throw new NoRoom();

  const [from, to] = [0, height].map((y) => ({ x: margin, y }));
  const dashes: Stroke = { kind: "stroke", from, to, weight: HAIRLINE, colour: BLACK, dash: 4 };
  const fold = { width: 2 * margin, height, marks: [dashes] };
  function* pages(): Generator<Page> {
    for (let table = 1; table <= count; table++) {
      const number = label(String(table), { ...title, size });
      const face = around(tagged("P", stack([above, number, below], 0, 0.5)(inside.width)));
      yield barePage(context, inline([face, fold, face]), words.plain("common.table-number", { table }));
    }
  }
  return document(context, words.plain("event.table-signs"), pages);
}
