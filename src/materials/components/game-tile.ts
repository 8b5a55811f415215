// One game on a score sheet: its number, its grid, and a row for each player.

import { boxCount, type Grid } from "../../game/grid.ts";
import { gridSize, PITCH, pitchToFit } from "../../typeset/frame/dots.ts";
import { type Frame, reuse } from "../../typeset/frame/frame.ts";
import { drawDots } from "../../typeset/frame/position.ts";
import { blank, outline } from "../../typeset/frame/shapes.ts";
import type { Size } from "../../typeset/frame/units.ts";
import { inline, overlay, row, stack, tagged, within } from "../../typeset/layout/blocks.ts";
import { label, paragraph, type Rich } from "../../typeset/layout/text.ts";
import { gridPhrase } from "../content/phrases.ts";
import { cachedFrame, type Style } from "./cached-frame.ts";
import type { PrintContext } from "./context.ts";
import { WIDEST_NUMBER } from "./page.ts";
import { boxesWidth, type Columns, type Names, playerRows } from "./player-rows.ts";

/** A game that belongs to a part of a session. */
interface PartGame {
  /** The part's place in the session, from 1. */
  readonly place: number;
  readonly title: string;
}

/** What the games on a page have in common. */
export interface GameSet {
  readonly grid: Grid;
  readonly names: Names;
  /** The first games are named after these, and the rest are extra. Without it, games are numbered. */
  readonly parts?: readonly PartGame[];
  readonly filling?: Filling;
}

/** What is printed in the boxes, where each has a worth of its own. */
export interface Filling {
  readonly leastPitch: number;
  readonly comfortablePitch: number;
  /** What a game's scores add up to, in words. With no game, the longest that they could be. */
  total(game?: number): Rich;
  draw(game: number, pitch: number): Frame;
}

export const leastPitch = ({ filling }: Pick<GameSet, "filling">): number => filling?.leastPitch ?? PITCH.min;

/** How a tile shares out its room. */
export interface TilePlan extends Size, Omit<GameSet, "names"> {
  /** A grid alone on its page needs no frame to keep it apart, and gains the room. */
  readonly framed: boolean;
  readonly gridRoom: Size;
  /** The height of each player's room to add up. */
  readonly working: number;
  /** The players' rows lie below the grid, unless they have a width of their own beside it. */
  readonly sideWidth?: number;
  /** The largest that would fit, which may be more than is wanted. */
  readonly pitch: number;
}

const columnsOf = (filling?: Filling): Columns => [
  "common.name",
  "sheet.mark",
  filling ? "sheet.arithmetic.score" : "sheet.score",
];

/** The first few games' titles come again for every table or match. */
const REPEATED_GAMES = 20;

// In ems.
const PADDING = 0.7;
const GAP = 0.45;
const SIDE_GAP = 1.2;
const NAME_LINE = { least: 9, most: 22 };
/** Room to add up: its height, and its area for each box that a player may win. */
const WORKING = { oneLine: 1.7, least: 2.4, most: 4.5, area: 8 };

/** The ways to set a game in a cell. For a grid that is alone and still too tight, the room to add up gives way. */
export function plansFor(context: PrintContext, set: GameSet, cell: Size, framed: boolean): TilePlan[] {
  const plans = (working: number): TilePlan[] => plansWith(context, set, cell, framed, working);
  if (!set.filling) return plans(0);
  const { em } = context.theme;
  const wanted = (WORKING.area * boxCount(set.grid)) / set.names.length / (cell.width / 2 / em);
  const usual = Math.max(WORKING.least, Math.min(wanted, WORKING.most));
  const choices = (framed ? [usual] : [usual, WORKING.oneLine, 0]).map((height) => plans(height * em));
  return (
    choices.find((some) => some.some(({ pitch }) => pitch >= leastPitch(set))) ?? choices[choices.length - 1]
  );
}

function plansWith(
  context: PrintContext,
  set: GameSet,
  cell: Size,
  framed: boolean,
  working: number,
): TilePlan[] {
  const { grid, names, parts, filling } = set;
  const { em } = context.theme;
  const padding = framed ? 2 * PADDING * em : 0;
  const width = cell.width - padding;
  const boxes = boxesWidth(context, columnsOf(filling));
  const narrowest = boxes + NAME_LINE.least * em;
  if (framed && width < narrowest) return [];

  const height = cell.height - padding - titles(context, set, width)(1).height - GAP * em;
  const plan = (gridRoom: Size, sideWidth?: number): TilePlan => {
    const clear = { width: gridRoom.width - padding / 2, height: gridRoom.height - padding / 2 };
    const pitch = pitchToFit(grid, clear);
    return { ...cell, grid, parts, filling, working, framed, gridRoom, sideWidth, pitch };
  };
  const rowsHeight = (room: number): number =>
    playerRows(context, columnsOf(filling), names, room, true, working)().height;
  const below = plan({ width, height: height - rowsHeight(width) - GAP * em });
  const spare = width - (height * (grid.columns - 1)) / (grid.rows - 1) - 2 * SIDE_GAP * em;
  const side = Math.max(narrowest, Math.min(spare, boxes + NAME_LINE.most * em));
  if (rowsHeight(side) > height) return [below];
  return [below, plan({ width: width - side - SIDE_GAP * em, height }, side)];
}

/** Grids stop growing at a size for a pencil, unless they are meant to be seen more easily, or from further off. */
export const widestPitch = ({ paper, theme }: PrintContext): number =>
  PITCH.max * (paper.zoom ? 2.8 : theme.largePrint ? 1.8 : 1);

/** The plan at a pitch for playing on, and no taller than looks right: the scores stay near their grid. */
export function settle(context: PrintContext, plan: TilePlan): TilePlan {
  // A lone grid with room to spare keeps clear of the words above and below it.
  const airy = pitchToFit(plan.grid, {
    ...plan.gridRoom,
    height: plan.gridRoom.height - 1.5 * context.theme.em,
  });
  const pitch = Math.min(
    plan.pitch,
    widestPitch(context),
    plan.framed ? Infinity : Math.max(airy, 2 * PITCH.min, leastPitch(plan)),
  );
  const slack = plan.gridRoom.height - gridSize(plan.grid, pitch).height - 1.5 * pitch;
  const cut = plan.sideWidth ? 0 : Math.max(0, slack);
  const gridRoom = { ...plan.gridRoom, height: plan.gridRoom.height - cut };
  return { ...plan, pitch, gridRoom, height: plan.height - cut };
}

const innerWidth = ({ theme }: PrintContext, { width, framed }: TilePlan): number =>
  width - (framed ? 2 * PADDING * theme.em : 0);

/** The players' rows in a tile, once for each who may start. They grow if a name has to wrap. */
export function tileRows(context: PrintContext, plan: TilePlan, names: Names): Frame[] {
  const width = plan.sideWidth ?? innerWidth(context, plan);
  const rows = playerRows(context, columnsOf(plan.filling), names, width, true, plan.working);
  return names.map((_, starter) => rows(starter));
}

/** Draws a tile, given its `tileRows` and then the game's number from 1. The start passes on with each game. */
export function gameTiles(
  context: PrintContext,
  plan: TilePlan,
): (turns: readonly Frame[]) => (game: number) => Frame {
  const { em, accent } = context.theme;
  const { grid, parts, filling, framed, sideWidth } = plan;
  const width = innerWidth(context, plan);
  const alt = context.words.plain("sheet.grid", { grid: gridPhrase(context.words, grid) });
  const empty = tagged("Figure", drawDots(grid, plan.pitch), alt);
  const border = framed ? reuse(outline(plan, em * 0.6, undefined, accent)) : blank(plan.width, plan.height);

  const titleOf = titles(context, plan, width);
  const bodyOf = (figure: Frame, rows: Frame): Frame => {
    const dots = within(figure, plan.gridRoom, 0.5, 0.5);
    return sideWidth ? inline([dots, rows], SIDE_GAP * em, 0.5) : stack([dots, rows], GAP * em)(width);
  };

  return (turns) => {
    const bodies = turns.map((rows) => bodyOf(empty, rows));
    return (game) => {
      const starter = ((parts?.[game - 1]?.place ?? game) - 1) % turns.length;
      const body = filling ? bodyOf(filling.draw(game, plan.pitch), turns[starter]) : bodies[starter];
      return overlay(border, stack([titleOf(game), body], GAP * em)(width));
    };
  };
}

/** Each game's title. All are as tall: the total leaves room for a long number, and parts' names are padded. */
function titles(
  style: Style,
  { grid, parts, filling }: Omit<GameSet, "names">,
  width: number,
): (game: number) => Frame {
  if (filling) {
    const titleOf = (game: number, sum: Rich): Frame =>
      titleWith(style, game, totalNote(style, sum, width), width);
    const { height } = titleOf(1, filling.total());
    return (game) => ({ ...titleOf(game, filling.total(game)), height });
  }
  const boxes = boxCount(grid);
  if (!parts) return (game) => (game <= REPEATED_GAMES ? cachedTitle : title)(style, game, boxes, width);
  const { words } = style;
  const names = parts.map(({ place, title }) => words.plain("sheet.part", { number: place, title }));
  const frames = [...names, words.plain("sheet.extra")].map((name) => partTitle(style, name, boxes, width));
  const height = Math.max(...frames.map((frame) => frame.height));
  return (game) => ({ ...frames[Math.min(game - 1, parts.length)], height });
}

const partTitle = cachedFrame(({ theme, words }, name: string, count: number, width: number) =>
  stack([
    paragraph(name, { ...theme.subheading, lines: 1 }),
    paragraph(words.rich("sheet.total", { count }), theme.small),
  ])(width),
);

const title = (style: Style, game: number, boxes: number, width: number): Frame =>
  titleWith(style, game, total(style, boxes, width), width);

const titleWith = (style: Style, game: number, note: Frame, width: number): Frame =>
  tagged("H2", row([() => gameName(style, game), note], 0, "baseline")(width));

const cachedTitle = cachedFrame(title);

const gameName = ({ theme, words }: Style, game: number): Frame =>
  label(words.plain("sheet.game", { game }), theme.subheading);

const total = cachedFrame((style, count: number, width: number) =>
  totalNote(style, style.words.rich("sheet.total", { count }), width),
);

function totalNote(style: Style, text: Rich, width: number): Frame {
  const note = paragraph(text, { ...style.theme.small, align: "right", role: undefined });
  return note(width - gameName(style, WIDEST_NUMBER).width);
}
