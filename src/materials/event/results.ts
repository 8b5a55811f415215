// The results to take away: a spreadsheet, and a web page that stands alone.
import { graphemesOf } from "../../basics/graphemes.ts";
import { problem } from "../../problem/problem.ts";
import { type Card, cardsOf, type Outcome } from "../../records/event/scores.ts";
import { scoreKeysOf, standingsOf } from "../../records/event/standings.ts";
import type { Tournament } from "../../records/event/tournament.ts";
import { toldApart, unnumbered } from "../../records/names.ts";
import { formatCsv } from "../../tables/write-csv.ts";
import type { Wording } from "../../wording/wording.ts";
import type { PrintContext } from "../components/context.ts";
import type { Output } from "../material.ts";
import { resultsPage } from "./results-page.ts";

const PAGE = "results.html";

export function resultFiles(context: PrintContext, tournament: Tournament, shortNames: boolean): Output[] {
  const names = [...tournament.players.keys()];
  const shown = shortNames ? toldApart(names.map(shortName)) : names;
  const byName = new Map(names.map((name, index) => [name, shown[index]]));
  const nameOf = (name: string): string => byName.get(name) ?? name;
  if (!shortNames) context.notify(problem("event.problems.holds-names", { file: PAGE }));
  return [
    { name: PAGE, text: () => resultsPage(context, tournament, nameOf, shortNames) },
    { name: "results.csv", text: () => spreadsheet(context.words, tournament, nameOf) },
  ];
}

const SUFFIX = /,? (?:[JS]r\.?|II|III|IV)$/;
const WITHOUT_SPACES = /^[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}]/u;

/** "Ada May Alder" and "Alder, Ada" both become "Ada A." A name with no spaces in its script keeps one letter. */
function shortName(whole: string): string {
  const name = unnumbered(whole).replace(SUFFIX, "");
  const initial = (word: string): string => graphemesOf(word).find((each) => /\p{L}/u.test(each)) ?? "";
  if (WITHOUT_SPACES.test(name)) return `${initial(name)}…`;
  const words = name.split(/, ?/).reverse().join(" ").split(" ");
  const [first, last] = [words[0], words[words.length - 1]];
  if (words.length === 1) return first;
  // A numbered player keeps the number.
  return initial(last) ? `${first} ${initial(last)}.` : `${first} ${last}`;
}

/** A row for each player. Each round has three columns, and no cell that a spreadsheet would take for a date. */
function spreadsheet(words: Wording, tournament: Tournament, nameOf: (name: string) => string): string {
  const [cards, scores] = [cardsOf(tournament), scoreKeysOf(tournament)];
  const perRound = tournament.rounds.flatMap((_, index) =>
    (["tournament.opponent", "event.columns.points", "event.columns.boxes"] as const).map((key) => {
      const round = words.plain("tournament.round-number", { round: index + 1 });
      return words.plain("event.results.column", { round, heading: words.plain(key) });
    }),
  );
  const headings = [
    words.plain("event.columns.rank"),
    words.plain("tournament.player"),
    ...(["section", "team", ...scores, "left"] as const).map((key) => words.plain(`event.columns.${key}`)),
    ...perRound,
  ];
  function cellsOf({ kind, opponent, points, boxes }: Outcome): (string | number)[] {
    if (kind === "missed") return ["", "", ""];
    const other =
      opponent === null ? words.plain(kind === "free" ? "event.bye" : "event.absent") : nameOf(opponent);
    return kind === "awaited" ? [other, "", ""] : [other, points, boxes];
  }
  const rows = standingsOf(tournament).map((standing) => [
    standing.rank,
    nameOf(standing.name),
    standing.section ?? "",
    standing.team ?? "",
    ...scores.map((key) => standing[key]),
    standing.left ? words.plain("event.results.yes") : "",
    ...(cards.get(standing.name) as Card).outcomes.flatMap(cellsOf),
  ]);
  return formatCsv([headings, ...rows], words.language);
}
