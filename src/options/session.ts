import type * as z from "zod/mini";
import { type Grid, MAX_DOTS, MIN_DOTS } from "../game/grid.ts";
import { PLAYER_MARKS, parseGrid } from "../game/notation.ts";
import { MAX_MINUTES, parseParts } from "../session/parts.ts";
import { PLAN_NAMES } from "../session/plan.ts";
import { MAX_PAGES } from "../typeset/frame/frame.ts";
import {
  choice,
  integer,
  list,
  listFlag,
  numberFlag,
  optional,
  text,
  textFlag,
  withDefault,
} from "./option.ts";

export const dots = (size: string): z.ZodMiniPrefault<z.ZodMiniType<Grid, string | number>> =>
  withDefault(
    size,
    text(parseGrid),
    textFlag("CxR", `dots across and down, ${MIN_DOTS} to ${MAX_DOTS} a side`),
  );

export const players = withDefault(
  2,
  integer(2, PLAYER_MARKS.length),
  numberFlag(`players at each grid, 2 to ${PLAYER_MARKS.length}`),
);

/** The card, the board and the kit describe the same session. */
export const sessionOptions = {
  dots: dots("3x3"),
  players,
  parts: optional(
    list((items) => parseParts(items.join())),
    listFlag(
      "your own plan, from 1 first game, 2 swap the start, 3 explain the extra turn, 4 challenge, 5 full game, 6 change partners; 1:3 gives part 1 three minutes",
    ),
  ),
  plan: choice(
    [...PLAN_NAMES, "auto"],
    "15, 45 or 90 minutes; auto picks the nearest to --minutes (default: short)",
    { needs: { parts: false } },
  ),
  minutes: optional(integer(1, MAX_MINUTES), numberFlag("the whole session, which its parts share")),
};

export const tables = optional(
  integer(1, MAX_PAGES),
  numberFlag("a numbered copy for each table, each on fresh paper"),
);
