// A card for each player to wear or carry, with a box for each round's table.

import { plannedRounds } from "../../records/event/schedule.ts";
import type { Player, Tournament } from "../../records/event/tournament.ts";
import { type Document, type Frame, type Page, reuse } from "../../typeset/frame/frame.ts";
import { outline } from "../../typeset/frame/shapes.ts";
import type { Size } from "../../typeset/frame/units.ts";
import { type Block, batches, inline, NoRoom, overlay, stack, tagged } from "../../typeset/layout/blocks.ts";
import { evenShare } from "../../typeset/layout/table.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import type { PrintContext } from "../components/context.ts";
import { fitNames } from "../components/long-names.ts";
import { masthead } from "../components/masthead.ts";
import { document, numberedPages } from "../components/page.ts";
import { withGaps } from "../components/unprintable.ts";
import { alphabetical, entrantsOf } from "../tournament/draw.ts";

// In ems. At the usual size of type, a card is about as large as a bank card.
const CARD = { width: 19, padding: 0.75, words: 6.5, gap: 0.5 };
const BOX = { width: 2.3, height: 2 };

export function badges(context: PrintContext, tournament: Tournament): Document {
  const { theme, words } = context;
  const { em } = theme;
  const { room, pagesOf } = numberedPages(context, masthead(context, { facts: words.plain("event.badges") }));
  const [gap, padding] = [CARD.gap * em, CARD.padding * em];
  const across = Math.max(1, Math.floor((room.width + gap) / (CARD.width * em + gap)));
  const width = (room.width + gap) / across - gap;
  const boxes = roundBoxes(context, plannedRounds(tournament))(width - 2 * padding);
  const down = Math.floor((room.height + gap) / (boxes.height + CARD.words * em + 2 * padding + gap));
  if (down < 1) throw new NoRoom();
  const height = (room.height + gap) / down - gap;
  const border = reuse(outline({ width, height }, em / 2));
  const above = { width: boxes.width, height: height - 2 * padding - boxes.height };

  function pages(): Iterable<Page> {
    const players = [...tournament.players.values()];
    const listed = alphabetical(context, entrantsOf(context, [...tournament.players.keys()]))
      .map(({ number, printed }) => ({ ...players[number - 1], name: printed }))
      .sort((a, b) => tournament.sections.indexOf(a.section) - tournament.sections.indexOf(b.section));
    const card = (player: Player): Frame =>
      overlay(border, stack([wordsOf(context, player, above), boxes])(boxes.width));
    function* bodies(): Generator<Frame> {
      for (const some of batches(listed, across * down))
        yield stack(
          batches(some.map(card), across).map((cards) => inline(cards, gap)),
          gap,
        )(room.width);
    }
    return pagesOf(bodies());
  }
  return document(context, words.plain("event.badges"), pages);
}

/** The event, the name, and the section and team, filling a room. */
function wordsOf(context: PrintContext, { name, section, team }: Player, room: Size): Frame {
  const { theme, words, occasion } = context;
  const event = withGaps(context, occasion.title || words.plain("common.game"));
  const groups = withGaps(context, [section, team].filter(Boolean).join(" · "));
  const named = { ...theme.title, role: "P" } as const;
  return fitNames(context, [event, name, groups], (texts) => {
    const styles = [{ ...theme.small, bold: true }, named, theme.body];
    const lines = texts.map((text, index) => text && paragraph(text, { ...styles[index], lines: 1 }));
    const frame = stack(lines)(room.width);
    if (frame.height > room.height) throw new NoRoom();
    return { ...frame, height: room.height };
  });
}

function roundBoxes({ theme, words }: PrintContext, rounds: number): Block {
  const { em, small } = theme;
  const gap = em / 4;
  const box = reuse(outline({ width: BOX.width * em, height: BOX.height * em }, em / 4));
  const numbered = Array.from({ length: rounds }, (_, index) =>
    stack([box, label(String(index + 1), small)], 0, 0.5)(box.width),
  );
  return (width) => {
    const rows = batches(numbered, evenShare(rounds, (width + gap) / (box.width + gap)));
    const caption = paragraph(words.plain("event.badge-tables"), small);
    return tagged("P", stack([caption, ...rows.map((some) => inline(some, gap))], gap)(width));
  };
}
