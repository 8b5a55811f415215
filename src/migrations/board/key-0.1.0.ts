// Where 0.1.0 saved a board. Its key took in the words of the parts, so those are kept here as it shipped them.
import { digest } from "../../basics/digest.ts";
import type { MessageKey } from "../../wording/keys.generated.ts";
import { lineage } from "../../wording/languages.ts";
import { createWording, type Messages, type Wording } from "../../wording/wording.ts";
import shippedWords from "./words-0.1.0.json" with { type: "json" };

const SHIPPED: Readonly<Record<string, Messages>> = shippedWords;

interface Grid {
  readonly columns: number;
  readonly rows: number;
}

interface Board {
  readonly dots: Grid;
  readonly players: number;
  readonly parts: readonly { readonly name: string; readonly minutes: number; readonly grid: Grid }[];
  readonly occasion: { readonly title?: string; readonly host?: string; readonly date?: string };
  readonly theme: { readonly colour: boolean; readonly largePrint: boolean };
  readonly paper: { readonly name: string; readonly width: number; readonly height: number };
  /** The user's own words over `builtIn`. */
  readonly words: Wording;
  readonly builtIn: Messages;
}

/** There is no key for a board with a part that 0.1.0 lacked. */
export function firstReleaseKey(board: Board): string | undefined {
  if (!board.parts.every(({ name }) => `card.parts.${name}.title` in SHIPPED.en)) return undefined;
  const { dots, players, occasion, theme, paper } = board;
  const words = wordingOf(board);
  const parts = board.parts.map((part) => describePart(words, part, players));
  const heading = { title: occasion.title, host: occasion.host, date: occasion.date };
  const sheet = { name: paper.name, width: paper.width, height: paper.height };
  return `dotbox-${digest([dots, players, parts, heading, words.language, theme.colour, theme.largePrint, sheet])}`;
}

function describePart(
  words: Wording,
  { name, minutes, grid }: Board["parts"][number],
  players: number,
): object {
  const count = (grid.columns - 1) * (grid.rows - 1);
  const values = {
    dots: words.plain("common.dots", { columns: grid.columns, rows: grid.rows }),
    boxes: words.plain("common.boxes", { count }),
    count,
    starter: words.plain("card.next-starter", { count: players }),
  };
  const key = (line: string): MessageKey => `card.parts.${name}.${line}` as MessageKey;
  const lines = ["do", "say", "watch"].map((line) =>
    words.rich(key(line), values).map(({ text, bold }) => ({ text, bold })),
  );
  return { name, minutes, title: words.plain(key("title"), values), grid, lines };
}

/** The words that 0.1.0 shipped, with the user's own in their place. */
function wordingOf({ words: { language, messages }, builtIn }: Board): Wording {
  const own = Object.keys(SHIPPED.en)
    .filter((key) => JSON.stringify(messages[key]) !== JSON.stringify(builtIn[key]))
    .map((key) => [key, messages[key]]);
  return createWording(language, {
    ...(SHIPPED[lineage(language)[0]] ?? SHIPPED.en),
    ...Object.fromEntries(own),
  });
}
