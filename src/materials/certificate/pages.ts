import { memo } from "../../basics/memo.ts";
import { type Document, type Frame, type Page, reuse } from "../../typeset/frame/frame.ts";
import { blank, dottedRule, rule } from "../../typeset/frame/shapes.ts";
import type { TextStyle } from "../../typeset/frame/theme.ts";
import { mm } from "../../typeset/frame/units.ts";
import { type Block, ifRoom, NoRoom, row, stack, within } from "../../typeset/layout/blocks.ts";
import { paragraph } from "../../typeset/layout/text.ts";
import type { Wording } from "../../wording/wording.ts";
import { boxBorder } from "../components/box-art.ts";
import { imprint } from "../components/brand.ts";
import type { PrintContext } from "../components/context.ts";
import { fitNames } from "../components/long-names.ts";
import { barePage, document, enlarged, textWidth } from "../components/page.ts";
import { printableName, withGaps } from "../components/unprintable.ts";
import { CUP_PLACES, emblem } from "./emblem.ts";

export interface Award {
  /** Without one, there is a line to write on. */
  readonly name?: string;
  /** What it is for, if not the place or taking part; and perhaps more of that in smaller type. */
  readonly reason?: string;
  readonly detail?: string;
  readonly place?: number;
  /** What the place is within, such as an age group. */
  readonly section?: string;
}

/** The display type is designed for this much room inside the border, as on A4. */
const FULL_AREA = 430 * 640;

/** The scale at which all type is at its floor. */
const SMALLEST = 0;

/** A smaller emblem is left out. */
const LEAST_EMBLEM = mm(21);

export function certificates(given: PrintContext, awards: readonly Award[]): Document {
  const context = enlarged(given);
  const { paper, theme, words } = context;
  const size = { width: textWidth(context), height: paper.height - 2 * theme.margin };
  const { inside, around } = boxBorder(size, theme.accent);
  const typeScale = Math.min(1, Math.sqrt((inside.width * inside.height) / FULL_AREA));
  const picture = memo(
    (width: number, height: number, place?: number): Frame => {
      if (Math.min(width, height) < LEAST_EMBLEM) return blank(0, height);
      const room = { width, height };
      return within(reuse(emblem(room, theme.accent, place)), room, 0.5, 0.5);
    },
    (...args) => args.join(),
  );

  /** Side by side on wide paper, and otherwise the picture takes what height the words leave. */
  function layOut(award: Award, scale: number): Frame {
    const gap = 1.5 * theme.em * scale;
    const isWide = inside.width > inside.height && scale > SMALLEST;
    const room = { width: (isWide ? 0.6 : 1) * inside.width, height: inside.height };
    const [head, ...rest] = wordsOf(context, award, scale).map((block) => block(room.width));
    const spare = rest.reduce((left, { height }) => left - height - gap, room.height - head.height - gap);
    if (spare < 0) throw new NoRoom();
    if (!isWide) return stack([head, picture(room.width, spare, award.place), ...rest], gap)(room.width);
    const beside = { width: inside.width - room.width - gap, height: room.height };
    const text = stack([head, ...rest], gap + spare / (rest.length + 1))(room.width);
    return row([picture(beside.width, beside.height, award.place), text], gap, 0.5)(inside.width);
  }

  function* pages(): Generator<Page> {
    for (const [index, award] of awards.entries()) {
      const content = fitNames(context, [award.name && printableName(context, award.name)], ([name]) => {
        const shown = { ...award, name };
        return ifRoom(() => layOut(shown, typeScale)) ?? layOut(shown, SMALLEST);
      });
      yield barePage(context, around(content), award.name);
      context.platform.progress?.(index + 1, awards.length);
    }
  }
  return document(context, words.plain("certificate.title"), pages);
}

function reasonFor(words: Wording, place = 0): string {
  if (place <= CUP_PLACES) return words.plain("certificate.reason", { count: place });
  const kind = new Intl.PluralRules([words.language, "en"], { type: "ordinal" }).select(place);
  const key = kind === "one" || kind === "two" || kind === "few" ? kind : "rest";
  return words.plain(`certificate.later-place.${key}`, { place });
}

/** The heading, the award, the signatures and any imprint. */
function wordsOf(
  context: PrintContext,
  { name, reason, detail, place, section }: Award,
  scale: number,
): Block[] {
  const { theme, words, occasion } = context;
  const { title, lead, strong, small, em } = theme;
  const centred = (text: string | undefined, style: TextStyle, size: number, lines = 2): Block | undefined =>
    text
      ? paragraph(withGaps(context, text), {
          ...style,
          size: Math.max(style.floor, Math.round(size * scale)),
          align: "centre",
          lines,
        })
      : undefined;
  const signature = (caption: string, written?: string): Block =>
    stack([centred(written, lead, 14) ?? blank(0, 1.5 * em), rule, centred(caption, small, 11)], em / 6);
  const underline: Block = (width) => dottedRule(width, em / 4, theme.accent);
  const named = centred(name, strong, 38, name && name.length > 30 ? 2 : 1);
  return [
    stack([
      centred(words.plain("certificate.title"), title, 54, 1),
      centred(words.plain("common.game"), lead, 20),
    ]),
    stack([
      centred(words.plain("certificate.awarded-to"), lead, 15),
      named ?? blank(0, (2 + 2 * scale) * em),
      underline,
    ]),
    stack(
      [
        centred(reason || reasonFor(words, place), strong, 24),
        centred(section, strong, 18),
        centred(detail, lead, 15),
        centred(occasion.title, lead, 18),
      ],
      em / 4,
    ),
    row(
      [
        signature(words.plain("common.date"), occasion.date),
        signature(occasion.host || words.plain("certificate.signed")),
      ],
      2 * em,
      1,
    ),
    imprint(context),
  ].filter((block) => !!block);
}
