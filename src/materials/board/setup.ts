import { base64 } from "../../basics/bytes.ts";
import type { Grid } from "../../game/grid.ts";
import type { Palette } from "../../typeset/frame/theme.ts";
import type { Messages } from "../../wording/wording.ts";
import type { PrintContext } from "../components/context.ts";
import type { Session, SessionOptions } from "../content/session.ts";
import { type StorageKeys, storageKeys } from "./storage-key.ts";

/** All that the page's script is told. It travels as JSON. */
export interface Setup extends StorageKeys {
  readonly grid: Grid;
  readonly players: number;
  readonly session: Session;
  readonly occasion: PrintContext["occasion"];
  /** As a data URL. */
  readonly logo?: string;
  readonly address?: string;
  readonly palette: Palette;
  readonly language: string;
  readonly messages: Messages;
  /** The host card, as a data URL. */
  readonly card: string;
}

/** The rest of the card's words arrive filled in, with the session. */
const SCREEN_KEYS = /^(board|common|card\.session)\./;

export function describeBoard(
  context: PrintContext,
  options: SessionOptions,
  session: Session,
  pdf: Uint8Array,
): Setup {
  const { words, theme, occasion, brand } = context;
  return {
    grid: options.dots,
    players: options.players,
    session,
    occasion,
    logo: brand.logoUrl?.(),
    address: brand.link?.address,
    palette: { highlight: theme.highlight, players: theme.players },
    language: words.language,
    messages: Object.fromEntries(
      Object.keys(words.messages)
        .filter((key) => SCREEN_KEYS.test(key) && !/\.(form|problems)\./.test(key))
        .map((key) => [key, words.messages[key]]),
    ),
    ...storageKeys(context, options, session),
    card: `data:application/pdf;base64,${base64(pdf)}`,
  };
}
