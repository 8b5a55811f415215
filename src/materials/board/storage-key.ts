// Where the browser keeps a board. All local files may share one storage, so the options decide the key.
import { digest } from "../../basics/digest.ts";
import { formatGrid } from "../../game/notation.ts";
import { firstReleaseKey } from "../../migrations/board/key-0.1.0.ts";
import { builtInMessages } from "../../templates/load.ts";
import { BUILT_IN, lineage } from "../../wording/languages.ts";
import type { PrintContext } from "../components/context.ts";
import type { Session, SessionOptions } from "../content/session.ts";

export interface StorageKeys {
  /** Each saved piece's key begins with it. 0.2.0 saved the whole board under it. */
  readonly storageKey: string;
  readonly firstReleaseKey?: string;
}

/** No wording goes into the key, so a game outlasts a change of words. What does go in must never change. */
export function storageKeys(
  context: PrintContext,
  { dots, players }: SessionOptions,
  { parts }: Session,
): StorageKeys {
  const { words, theme, occasion, paper, platform } = context;
  const plan = parts.map(({ name, minutes }) => `${name}:${minutes}`);
  const look = [
    words.language,
    theme.colour,
    theme.largePrint,
    Math.round(paper.width),
    Math.round(paper.height),
  ];
  const languages = ["en", ...lineage(words.language)].filter((code) => BUILT_IN.includes(code));
  const builtIn = Object.assign({}, ...languages.map((code) => builtInMessages(platform, code)));
  return {
    storageKey: `dotbox-board-${digest([formatGrid(dots), players, plan, occasion.title, occasion.host, occasion.date, look])}`,
    firstReleaseKey: firstReleaseKey({ ...context, dots, players, parts, builtIn }),
  };
}
