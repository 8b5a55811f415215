// The full key: every right answer as a picture, and a reason to say aloud.

import { lazyMap } from "../../basics/lazy.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { rule } from "../../typeset/frame/shapes.ts";
import { createTheme } from "../../typeset/frame/theme.ts";
import { fitsIn, type Size } from "../../typeset/frame/units.ts";
import { type Block, batches, ifRoom, row, stack, tagged, together } from "../../typeset/layout/blocks.ts";
import { paginate, stackedPages } from "../../typeset/layout/paginate.ts";
import { label, paragraph, type Rich } from "../../typeset/layout/text.ts";
import type { PrintContext } from "../components/context.ts";
import { dotted } from "../components/masthead.ts";
import { WRITE_IN } from "../components/unprintable.ts";
import { entriesOf } from "./key-entries.ts";
import { bookmarkOf, levelName, nameOn, sheetName } from "./labels.ts";
import { byLevel, type Pupil, type SheetSet } from "./sheet-set.ts";

/** In ems. */
const PITCH = 1.2;

/** In ems: about what a pupil's heading takes of a page. */
const HEADING = 3;

/** A short key has larger type, and the first of these pitches at which it keeps to one page. */
const ROOMY = { pupils: 2, type: 1.25, pitches: [2, 1.6, PITCH] };

/** A paragraph takes time to wrap, so a long list of names is set as several. */
const NAMES_A_PARAGRAPH = 50;

export function fullAnswers(
  context: PrintContext,
  { pupils: everyone, puzzlesOf, same, hidesLevels }: SheetSet,
  pupils: Iterable<Pupil>,
  room: Size,
): Iterable<Frame> {
  const { em } = context.theme;
  const part = (on: PrintContext, group: readonly Pupil[], pitch: number): Frame => {
    const top = same ? groupHeading(on, group) : [pupilHeading(on, group[0], !hidesLevels)];
    return together(
      stack([...top, entriesOf(on, puzzlesOf(group[0]), pitch, room.height - HEADING * em)], em / 3),
    )(room.width);
  };
  let groups: Iterable<readonly Pupil[]> = same ? byLevel([...pupils]) : lazyMap(pupils, (pupil) => [pupil]);
  if (same || everyone.length <= ROOMY.pupils) {
    const few = [...groups];
    const roomy = { ...context, theme: createTheme(context.theme, ROOMY.type) };
    for (const pitch of ROOMY.pitches) {
      const parts = (): Frame[] => few.map((group) => part(roomy, group, pitch));
      const body = ifRoom(() => stack(parts(), 2 * em)(room.width));
      if (body && fitsIn(body.height, room.height)) return [body];
    }
    groups = few;
  }
  function* pieces(): Generator<Frame> {
    for (const group of groups) {
      const title = same ? levelName(context, group[0]) : pupilTitle(context, group[0]);
      yield* pageLongPieces(context, part(context, group, PITCH), title, room);
    }
  }
  return stackedPages(pieces(), room, em, 2 * em);
}

/** A part that no page can hold is cut, and each later piece says again whose answers these are. */
function pageLongPieces(context: PrintContext, part: Frame, title: Rich, { width, height }: Size): Frame[] {
  if (fitsIn(part.height, height)) return [part];
  const { theme, words } = context;
  const gap = theme.em / 3;
  const again = paragraph(dotted([title, words.plain("worksheet.key.continued")]), theme.strong)(width);
  const heightOf = (page: number): number => (page === 0 ? height : height - again.height - gap);
  return Array.from(paginate([part], heightOf, 0, 0), (frames, page) =>
    together(stack([page > 0 && again, ...frames], gap))(width),
  );
}

const pupilTitle = (context: PrintContext, pupil: Pupil): Rich =>
  dotted([sheetName(context, pupil), pupil.name && (nameOn(context, pupil) ?? WRITE_IN)]);

function pupilHeading(context: PrintContext, pupil: Pupil, showLevel: boolean): Block {
  const title = pupilTitle(context, pupil);
  return heading(context, title, bookmarkOf(context, pupil), showLevel && levelName(context, pupil));
}

/** Sheets do not show their level, so the key says who has each set. */
function groupHeading(context: PrintContext, pupils: readonly Pupil[]): Block[] {
  const title = levelName(context, pupils[0]);
  const who = (pupil: Pupil): string => {
    const name = nameOn(context, pupil);
    return name ? `${name}\u00a0(${pupil.number})` : sheetName(context, pupil).replaceAll(" ", "\u00a0");
  };
  const lists = batches(pupils.map(who), NAMES_A_PARAGRAPH).map(dotted);
  return [heading(context, title, title), ...lists.map((list) => paragraph(list, context.theme.small))];
}

function heading({ theme }: PrintContext, title: Rich, bookmark: string, aside?: string | false): Block {
  const parts = [paragraph(title, theme.subheading), aside && label(aside, theme.small)];
  const line = row(parts, theme.em, "baseline");
  return (width) => ({
    bookmark,
    ...tagged("H2", stack([line, rule(width, 1.5, 1.5, theme.accent)])(width)),
  });
}
