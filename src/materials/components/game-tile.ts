// One game on a score sheet: its number, its grid, and a row for each player.

import { boxCount, type Grid } from "../../game/grid.ts";
import { LARGE_PRINT_RADIUS, type Lattice, PITCH, pitchToFit } from "../../typeset/frame/dots.ts";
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

/** A game that the host card calls for. */
export interface NamedGame {
  readonly title: string;
  /** If it belongs to a part: that part's place in the session, from 1. */
  readonly place?: number;
}

/** What the games on a page have in common. */
export interface GameSet {
  readonly grid: Grid;
  readonly names: Names;
  /** The first games are named after these, and the rest are extra. Without it, games are numbered. */
  readonly named?: readonly NamedGame[];
  readonly surface?: Surface;
}

/** What is played on, where that is not an empty square grid. */
export interface Surface {
  /** The square lattice that takes the same room. */
  readonly extent: Lattice;
  /** Whether each box has a worth of its own, so that the players need room to add up. */
  readonly isAddedUp: boolean;
  readonly leastPitch: number;
  readonly comfortablePitch: number;
  /** What a game's scores add up to, in words. With no game, the longest that they could be. */
  total(game?: number): Rich;
  draw(game: number, pitch: number): Frame;
}

export const leastPitch = ({ surface }: Pick<GameSet, "surface">): number => surface?.leastPitch ?? PITCH.min;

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

const columnsOf = (surface?: Surface): Columns => [
  "common.name",
  "sheet.mark",
  surface?.isAddedUp ? "sheet.arithmetic.score" : "sheet.score",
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
  if (!set.surface?.isAddedUp) return plans(0);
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
  const { grid, names, named, surface } = set;
  const extent = surface?.extent ?? grid;
  const { em } = context.theme;
  const padding = framed ? 2 * PADDING * em : 0;
  const width = cell.width - padding;
  const boxes = boxesWidth(context, columnsOf(surface));
  const narrowest = boxes + NAME_LINE.least * em;
  if (framed && width < narrowest) return [];

  const height = cell.height - padding - titles(context, set, width)(1).height - GAP * em;
  const clearance = Math.max(padding / 2, context.theme.largePrint ? LARGE_PRINT_RADIUS : 0);
  const plan = (gridRoom: Size, sideWidth?: number): TilePlan => {
    const clear = { width: gridRoom.width - clearance, height: gridRoom.height - clearance };
    const pitch = pitchToFit(extent, clear);
    return { ...cell, grid, named, surface, working, framed, gridRoom, sideWidth, pitch };
  };
  const rowsHeight = (room: number): number =>
    playerRows(context, columnsOf(surface), names, room, true, working)().height;
  const below = plan({ width, height: height - rowsHeight(width) - GAP * em });
  const spare = width - (height * (extent.columns - 1)) / (extent.rows - 1) - 2 * SIDE_GAP * em;
  const side = Math.max(narrowest, Math.min(spare, boxes + NAME_LINE.most * em));
  if (rowsHeight(side) > height) return [below];
  return [below, plan({ width: width - side - SIDE_GAP * em, height }, side)];
}

/** Grids stop growing at a size for a pencil, unless they fill a page, or are to be seen more easily or from afar. */
export const widestPitch = ({ paper, theme }: PrintContext, isAlone: boolean): number =>
  PITCH.max * (paper.zoom ? 2.8 : theme.largePrint || isAlone ? 1.8 : 1);

/** The plan at a pitch for playing on. */
export function settle(context: PrintContext, plan: TilePlan): TilePlan {
  const widest = Math.min(plan.pitch, widestPitch(context, !plan.framed));
  if (plan.framed) return { ...plan, pitch: widest };
  // A lone grid with room to spare keeps clear of the words above and below it.
  const { width, height } = plan.gridRoom;
  const airy = pitchToFit(plan.surface?.extent ?? plan.grid, {
    width,
    height: height - 1.5 * context.theme.em,
  });
  return { ...plan, pitch: Math.min(widest, Math.max(airy, 2 * PITCH.min, leastPitch(plan))) };
}

const innerWidth = ({ theme }: PrintContext, { width, framed }: TilePlan): number =>
  width - (framed ? 2 * PADDING * theme.em : 0);

/** The players' rows in a tile, once for each who may start. They grow if a name has to wrap. */
export function tileRows(context: PrintContext, plan: TilePlan, names: Names): Frame[] {
  const width = plan.sideWidth ?? innerWidth(context, plan);
  const rows = playerRows(context, columnsOf(plan.surface), names, width, true, plan.working);
  return names.map((_, starter) => rows(starter));
}

/** Draws a tile, given its `tileRows` and then the game's number from 1. The start passes on with each game. */
export function gameTiles(
  context: PrintContext,
  plan: TilePlan,
): (turns: readonly Frame[]) => (game: number) => Frame {
  const { em, accent, largePrint } = context.theme;
  const { grid, named, surface, framed, sideWidth } = plan;
  const width = innerWidth(context, plan);
  const alt = context.words.plain("sheet.grid", { grid: gridPhrase(context.words, grid) });
  const empty = tagged("Figure", drawDots(grid, plan.pitch, largePrint), alt);
  const border = framed ? reuse(outline(plan, em * 0.6, undefined, accent)) : blank(plan.width, plan.height);

  const titleOf = titles(context, plan, width);
  const bodyOf = (figure: Frame, rows: Frame): Frame => {
    const dots = within(figure, plan.gridRoom, 0.5, 0.5);
    return sideWidth ? inline([dots, rows], SIDE_GAP * em, 0.5) : stack([dots, rows], GAP * em)(width);
  };

  return (turns) => {
    const bodies = turns.map((rows) => bodyOf(empty, rows));
    return (game) => {
      const starter = (turnOf(game, named) - 1) % turns.length;
      const body = surface ? bodyOf(surface.draw(game, plan.pitch), turns[starter]) : bodies[starter];
      return overlay(border, stack([titleOf(game), body], GAP * em)(width));
    };
  };
}

/** Where a game comes in the order of starting. Extra games go on from the last one that has a name. */
function turnOf(game: number, named: readonly NamedGame[] = []): number {
  const known = Math.min(game, named.length);
  return (named[known - 1]?.place ?? known) + game - known;
}

/** Each game's title. All are as tall as the tallest, so that every grid is in the same place. */
function titles(
  style: Style,
  { grid, named, surface }: Omit<GameSet, "names">,
  width: number,
): (game: number) => Frame {
  if (surface) {
    const titleOf = (game: number, sum: Rich): Frame =>
      titleWith(style, game, totalNote(style, sum, width), width);
    const { height } = titleOf(1, surface.total());
    return (game) => ({ ...titleOf(game, surface.total(game)), height });
  }
  const boxes = boxCount(grid);
  if (!named) return (game) => (game <= REPEATED_GAMES ? cachedTitle : title)(style, game, boxes, width);
  const { words } = style;
  const names = named.map(({ place, title }) =>
    place ? words.plain("sheet.part", { number: place, title }) : title,
  );
  const frames = [...names, words.plain("sheet.extra")].map((name) => partTitle(style, name, boxes, width));
  const height = Math.max(...frames.map((frame) => frame.height));
  return (game) => ({ ...frames[Math.min(game - 1, named.length)], height });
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
