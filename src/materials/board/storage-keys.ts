// Where the browser keeps a board's game. All local files may share one storage, so options decide the key.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { utf8 } from "../../basics/bytes.ts";
import { formatGrid } from "../../game/notation.ts";
import { builtInMessages } from "../../templates/load.ts";
import type { MessageKey } from "../../wording/keys.generated.ts";
import { BUILT_IN, lineage } from "../../wording/languages.ts";
import { createWording, type Messages, type Wording } from "../../wording/wording.ts";
import type { PrintContext } from "../components/context.ts";
import { gridValues } from "../content/phrases.ts";
import type { Session, SessionOptions } from "../content/session.ts";
import firstReleaseWords from "./first-release-words.json" with { type: "json" };

/** No wording goes into it, so a game outlasts a change of words. What does go in must never change. */
export function storageKey(
  { words, theme, occasion, paper }: PrintContext,
  { dots, players }: SessionOptions,
  { parts }: Session,
): string {
  const plan = parts.map(({ name, minutes }) => `${name}:${minutes}`);
  const look = [
    words.language,
    theme.colour,
    theme.largePrint,
    Math.round(paper.width),
    Math.round(paper.height),
  ];
  return `dotbox-board-${digest([formatGrid(dots), players, plan, occasion.title, occasion.host, occasion.date, look])}`;
}

/** The key that 0.1.0 gave the same board, which took in the words of its parts. */
export function firstReleaseKey(
  context: PrintContext,
  { dots, players }: SessionOptions,
  session: Session,
): string {
  const { theme, occasion, paper } = context;
  const words = firstReleaseWording(context);
  const parts = session.parts.map(({ name, minutes, grid }) => {
    const values = {
      ...gridValues(words, grid),
      starter: words.plain("card.next-starter", { count: players }),
    };
    const key = (line: string): MessageKey => `card.parts.${name}.${line}` as MessageKey;
    const lines = ["do", "say", "watch"].map((line) =>
      words.rich(key(line), values).map(({ text, bold }) => ({ text, bold })),
    );
    return { name, minutes, title: words.plain(key("title"), values), grid, lines };
  });
  const sheet = { name: paper.name, width: paper.width, height: paper.height };
  return `dotbox-${digest([dots, players, parts, occasion, words.language, theme.colour, theme.largePrint, sheet])}`;
}

/** The words that 0.1.0 shipped, under the user's own: those that no built-in template has. */
function firstReleaseWording({ words: { language, messages }, platform }: PrintContext): Wording {
  const shipped: Record<string, Messages> = firstReleaseWords;
  const codes = ["en", ...lineage(language)].filter((code) => BUILT_IN.includes(code));
  const builtIn: Messages = Object.assign({}, ...codes.map((code) => builtInMessages(platform, code)));
  const own = Object.keys(shipped.en)
    .filter((key) => JSON.stringify(messages[key]) !== JSON.stringify(builtIn[key]))
    .map((key) => [key, messages[key]]);
  return createWording(language, {
    ...(shipped[lineage(language)[0]] ?? shipped.en),
    ...Object.fromEntries(own),
  });
}

const digest = (value: unknown): string => bytesToHex(sha256(utf8(JSON.stringify(value)))).slice(0, 16);
