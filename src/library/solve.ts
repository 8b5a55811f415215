import { list, listFlag, optional, text, textFlag } from "../options/option.ts";
import { checkOptions } from "../options/read.ts";
import { positionOf, proven, type Report, reportOf } from "../solver/report.ts";
import { checkObject } from "./arguments.ts";

const positionOptions = {
  dots: optional(text(String), textFlag("CxR", "the grid")),
  code: optional(text(String), textFlag("CODE", "a position's code")),
  lines: optional(list(String), listFlag("the lines to play")),
};

/** The exact value of every move, after `lines` are played on an empty grid or from a position code. */
export function solve(position: {
  dots?: string | number;
  code?: string;
  lines?: readonly string[];
}): Report {
  const { dots, code, lines } = checkObject(position, "solve");
  const given = checkOptions(positionOptions, { dots, code, lines });
  const reached = positionOf(given, given.lines ?? "");
  return reportOf(reached, proven(reached));
}
