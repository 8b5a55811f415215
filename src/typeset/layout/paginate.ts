import { lazyMap } from "../../basics/lazy.ts";
import { type Frame, type Group, place } from "../frame/frame.ts";
import { fitsIn, type Size } from "../frame/units.ts";
import { NoRoom, stack } from "./blocks.ts";

/**
 * Shares frames out among columns or pages, lazily, giving the frames of each in turn.
 * A frame moves on whole, unless that would leave more than a share `spare` of its column empty: then it is cut, if it can be.
 */
export function* paginate(
  frames: Iterable<Frame>,
  heightOf: (column: number) => number,
  gap: number,
  spare = 0.5,
): Generator<Frame[]> {
  let column = 0;
  let kept: Frame[] = [];
  let room = heightOf(column);
  for (let frame of frames) {
    while (!fitsIn(frame.height, room)) {
      const mustCut = !fitsIn(frame.height, heightOf(column + 1)) || room > spare * heightOf(column);
      // A frame that opens its column cannot move on, so it is cut even if its parts belong together.
      const halves =
        mustCut && (cut(frame, room, heightOf(column + 1)) ?? (kept.length === 0 && cut(frame, room, 0)));
      if (halves) {
        kept.push(halves[0]);
        frame = halves[1];
      }
      if (kept.length === 0) throw new NoRoom();
      yield kept;
      kept = [];
      room = heightOf(++column);
    }
    kept.push(frame);
    room -= frame.height + gap;
  }
  if (kept.length > 0) yield kept;
}

/** Paginates frames into a body for each page of one size. Gaps may widen as far as `widestGap` to fill a page. */
export const stackedPages = (
  frames: Iterable<Frame>,
  room: Size,
  gap: number,
  widestGap = gap,
): Iterable<Frame> =>
  lazyMap(
    paginate(frames, () => room.height, gap),
    (some) => stack(some, gapToFill(some, room.height, gap, widestGap))(room.width),
  );

/** Cuts a stack as low as it can within `room`, never straight after a heading or a rule, and leaving no line alone. */
function cut(frame: Frame, room: number, nextHeight: number): [Frame, Frame] | undefined {
  if (!frame.breakable || (frame.together && fitsIn(frame.height, nextHeight))) return undefined;
  const groups = frame.marks.filter((mark) => mark.kind === "group");
  const firstOver = groups.findIndex((group) => !fitsIn(group.y + group.frame.height, room));
  const isParagraph = frame.role === "P";
  const over = isParagraph ? Math.min(firstOver, groups.length - 2) : firstOver;
  if (over < (isParagraph ? 2 : 0)) return undefined;

  const { x, y, frame: straddling } = groups[over];
  const inner = cut(straddling, room - y, nextHeight);
  if (inner) {
    const [head, tail] = [place(inner[0], x, y), place(inner[1], x, y + straddling.height - inner[1].height)];
    return [
      restack(frame, [...groups.slice(0, over), head]),
      restack(frame, [tail, ...groups.slice(over + 1)]),
    ];
  }
  const end = groups.slice(0, over).findLastIndex((group) => canEndColumn(group.frame)) + 1;
  return end > 0 ? [restack(frame, groups.slice(0, end)), restack(frame, groups.slice(end))] : undefined;
}

const canEndColumn = ({ role, marks }: Frame): boolean =>
  !role?.startsWith("H") && marks.some((mark) => mark.kind === "group" || mark.kind === "text");

function restack(frame: Frame, groups: readonly Group[]): Frame {
  const [top, last] = [groups[0].y, groups[groups.length - 1]];
  const marks = groups.map((group) => ({ ...group, y: group.y - top }));
  return { ...frame, height: last.y + last.frame.height - top, marks };
}

/** The gap, from `least` up to `most`, that spreads frames down a column. */
export function gapToFill(frames: readonly Frame[], height: number, least: number, most: number): number {
  const spare = frames.reduce((room, frame) => room - frame.height, height);
  return Math.max(least, Math.min(most, spare / Math.max(1, frames.length - 1)));
}
