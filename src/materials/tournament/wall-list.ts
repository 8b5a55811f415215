// The type and the rows of a list that is pinned up, to be read from a step away.

import type { TextStyle } from "../../typeset/frame/theme.ts";
import type { Size } from "../../typeset/frame/units.ts";
import { evenShare, type Table } from "../../typeset/layout/table.ts";
import type { PrintContext } from "../components/context.ts";

/** In ems of its own type. */
const ROW_HEIGHT = { least: 1.4, usual: 1.55, most: 2.4 };
const NARROWEST_LIST = 26;

interface WallList {
  readonly plain: TextStyle;
  readonly bold: TextStyle;
  readonly rows: Omit<Table, "columns">;
}

/** The shorter the list, the larger it is set. */
export function wallList({ theme }: PrintContext, length: number, { width, height }: Size): WallList {
  const { em, body } = theme;
  const perPage = evenShare(length, (height / em - ROW_HEIGHT.least) / ROW_HEIGHT.least);
  const filling = Math.floor(height / (perPage + 2) / ROW_HEIGHT.usual);
  const size = Math.max(em, Math.min(width / NARROWEST_LIST, filling));
  // A long name wraps before it gets too small to read from there.
  const plain = { ...body, size, floor: Math.max(body.floor, Math.round(0.6 * size)), lines: 1 };
  const rowHeight = { least: ROW_HEIGHT.least * size, most: ROW_HEIGHT.most * size };
  return { plain, bold: { ...plain, bold: true }, rows: { rowHeight, padding: em / 16 } };
}
