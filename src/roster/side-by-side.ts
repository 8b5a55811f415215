import { isNameHeading, namesInFull } from "./headings.ts";
import type { Row, Table } from "./rows.ts";

/** How far across a header the start of another table is looked for. */
const NEAR_COLUMNS = 100;

/** The tables under one header row, from the left. Each keeps its place: the others' cells are emptied. */
export function sideBySide(header: Row, body: readonly Row[]): Table[] {
  const starts = [0];
  for (let column = 1; column < Math.min(header.cells.length, NEAR_COLUMNS); column++) {
    const left = header.cells.slice(starts.at(-1), column);
    if (areTwoTables(left, header.cells.slice(column, NEAR_COLUMNS))) starts.push(column);
  }
  if (starts.length === 1) return [{ header, body }];
  return starts.map((start, i) => {
    const isOwn = (column: number): boolean => column >= start && column < (starts[i + 1] ?? Infinity);
    const cut = ({ number, cells }: Row): Row => ({
      number,
      cells: cells.map((cell, column) => (isOwn(column) ? cell : "")),
    });
    return {
      header: cut(header),
      body: body.map(cut).filter(({ cells }) => cells.some(Boolean)),
      hasNeighbour: true,
    };
  });
}

/** Both have names, and an empty column parts them or the headings start over. "Name, Name" may be one person. */
function areTwoTables(left: readonly string[], right: readonly string[]): boolean {
  const startsOver = left.every((cell, column) => cell === right[column]) && !left.every(isNameHeading);
  return right[0] !== "" && (left.at(-1) === "" || startsOver) && namesInFull(left) && namesInFull(right);
}
