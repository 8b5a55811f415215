// The event above the puzzle or, on wide paper, beside it.

import { problem } from "../../problem/problem.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import type { Frame, Page, Role } from "../../typeset/frame/frame.ts";
import { magnifier } from "../../typeset/frame/magnify.ts";
import { blank, dottedRule } from "../../typeset/frame/shapes.ts";
import type { TextStyle } from "../../typeset/frame/theme.ts";
import { mm, type Size } from "../../typeset/frame/units.ts";
import { type Block, ifRoom, inline, NoRoom, row, stack, within } from "../../typeset/layout/blocks.ts";
import { balanced, paragraph } from "../../typeset/layout/text.ts";
import { logoIn, qrCode } from "../components/brand.ts";
import type { Link, PrintContext } from "../components/context.ts";
import { bodySize, page, textWidth } from "../components/page.ts";
import { pictureOf } from "../components/picture.ts";
import { withGaps } from "../components/unprintable.ts";
import { answerText, questionScene } from "../worksheet/answers.ts";

/** The words take the first of these scales that leaves the puzzle its share. */
const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2];

/** The puzzle's share of the height of an upright poster, at least, and of the width of a wide one. */
const SHARE = { upright: 0.46, wide: 0.48 };

/** The puzzle is drawn at this pitch and then magnified, so that its lines carry across a room. */
const PITCH = 30;
const LEAST_PITCH = mm(5);

/** In characters. Such an address shrinks to keep to one line, where a break could be misread. */
const SHORT_ADDRESS = 44;

/** A context with the sizes that go with one scale. */
interface Scaled extends PrintContext {
  readonly scale: number;
  readonly gap: number;
}

/** What the poster says of the event, besides its title, host and date. */
interface Particulars {
  readonly place?: string;
  readonly details?: string;
}

export function posterPage(context: PrintContext, puzzle: Puzzle, particulars: Particulars): Page {
  const { words, paper, theme } = context;
  const answer = words.plain("poster.answer", { answer: answerText(words, puzzle) });
  // Too small to read in passing, so it spoils nothing.
  const footer = paragraph(answer, { ...theme.small, align: "right" })(textWidth(context));
  const headerFooter = { header: blank(0, 0), footer };
  const room = bodySize(context, headerFooter);
  const arrange = paper.width > paper.height ? wide : upright;
  for (const scale of SCALES) {
    const scaled = { ...context, scale, gap: 20 * scale };
    const body = ifRoom(() => arrange(scaled, room, announcement(scaled, particulars), puzzle));
    if (body) return page(context, headerFooter, body);
  }
  const { place, details } = particulars;
  if (details && ifRoom(() => posterPage(context, puzzle, { place })))
    throw new NoRoom(
      problem("poster.problems.no-room-for-details", { paper: paper.name }, { option: "details" }),
    );
  throw new NoRoom();
}

function upright(on: Scaled, { width, height }: Size, top: Block, puzzle: Puzzle): Frame | undefined {
  const [above, below] = [top(width), howToJoinIn(on)(width)];
  const room = { width, height: height - above.height - below.height - 2 * on.gap };
  if (room.height < SHARE.upright * height) return undefined;
  return stack([above, within(challenge(on, puzzle, room), room, 0, 0.5), below], on.gap)(width);
}

function wide(on: Scaled, { width, height }: Size, top: Block, puzzle: Puzzle): Frame | undefined {
  const [gutter, room] = [2 * on.gap, { width: SHARE.wide * width, height }];
  const column = width - room.width - gutter;
  const [above, below] = [top(column), howToJoinIn(on)(column)];
  const spare = height - above.height - below.height;
  if (spare < on.gap) return undefined;
  const text = stack([above, below], Math.min(spare, 1.5 * on.gap))(column);
  return within(inline([text, challenge(on, puzzle, room)], gutter, 0.5), { width, height }, 0, 0.5);
}

/** Type of a size that gives way with the scale. */
function display(
  { theme: { body }, scale }: Scaled,
  size: number,
  bold = false,
  role: Role = "P",
): TextStyle {
  return { ...body, size: Math.max(body.floor, size * scale), bold, role };
}

/** What, when and where. Without a title of its own, the event goes by the name of the game. */
function announcement(on: Scaled, { place, details }: Particulars): Block {
  const { theme, words, occasion, scale, gap } = on;
  const [title, date, where, more, host] = [occasion.title, occasion.date, place, details, occasion.host].map(
    (text) => withGaps(on, text),
  );
  const game = words.plain("common.game");
  const headline = title || game;
  // A long title is set smaller and on more lines, so that it takes about the room of a short one.
  const lines = Math.max(2, Math.round(Math.sqrt(headline.length / 6)));
  const logo = logoIn(on, { width: mm(60) * scale, height: mm(26) * scale });
  const kicker = paragraph(title ? game : words.plain("poster.invitation"), display(on, 28, true));
  const rule: Block = (width) => magnifier(3 * scale)(dottedRule(width / (3 * scale), 2.5, theme.accent));
  const facts = [
    date && paragraph(date, { ...display(on, 36, true), lines: 2 }),
    where && paragraph(where, { ...display(on, 30), lines: 2 }),
    more && stack([blank(0, gap / 5), paragraph(more, { ...display(on, 22), lines: 3 })]),
    host && paragraph(words.rich("common.host", { host }), display(on, 18)),
  ];
  const whole = stack(
    [
      row([kicker, logo], gap, 1),
      paragraph(headline, { ...display(on, 176 / lines, true, "H1"), colour: theme.accent, lines }),
      rule,
      facts.some(Boolean) && stack(facts),
    ],
    gap / 3,
  );
  // The title is read out first, though it is not at the top.
  return (width) => {
    const frame = whole(width);
    const [above, heading, ...rest] = frame.marks;
    return { ...frame, marks: [heading, above, ...rest] };
  };
}

/** The question, and the puzzle as large as the rest of a room allows. */
function challenge(on: Scaled, puzzle: Puzzle, { width, height }: Size): Frame {
  const style = { ...display(on, 24, true, "H2"), colour: on.theme.accent };
  const question = balanced(on.words.plain("poster.question"), style)(width);
  const room = { width, height: height - question.height - on.gap };
  const small = pictureOf(on, questionScene(puzzle), PITCH);
  const zoom = Math.min(room.width / small.width, room.height / small.height);
  if (zoom * PITCH < LEAST_PITCH) throw new NoRoom();
  return stack([{ ...question, width }, magnifier(zoom)(small)], on.gap, 0.5)(width);
}

function wholeAddress(on: Scaled, { address, url }: Link): Block {
  const lines = address.length > SHORT_ADDRESS ? 3 : 1;
  const text = paragraph(withGaps(on, address), { ...display(on, 24, true), lines });
  return (width) => ({ ...text(width), link: url });
}

/** The rules and the whole address, however many lines it takes, beside its code. */
function howToJoinIn(on: Scaled): Block {
  const { words, brand, gap, scale } = on;
  const rules = balanced(words.rich("poster.rules"), display(on, 18));
  return row(
    [stack([rules, brand.link && wholeAddress(on, brand.link)], gap / 2), qrCode(on, mm(42) * scale)],
    gap / 2,
    0.5,
  );
}
