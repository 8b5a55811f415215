// The results as one web page, with no script and nothing to fetch: a cross-table for each section, and the teams.
import { escapeMarkup } from "../../basics/markup.ts";
import { type Card, cardsOf, DRAW, type Outcome, WIN } from "../../records/event/scores.ts";
import { type Standing, scoreKeysOf, standingsOf, teamStandingsOf } from "../../records/event/standings.ts";
import type { Tournament } from "../../records/event/tournament.ts";
import { roundTitle, standingsTitle } from "../../records/event/views.ts";
import { isRightToLeft } from "../../wording/languages.ts";
import type { Span, Wording } from "../../wording/wording.ts";
import type { PrintContext } from "../components/context.ts";
import { rankingRules } from "./ranking.ts";

const STYLE = `
body { max-width: 64rem; margin: 0 auto; padding: 2rem 1rem 3rem; background: #fff; color: #1a1a1a;
  font: 1rem/1.4 system-ui, sans-serif; overflow-wrap: anywhere }
header img { float: inline-end; max-width: 8rem; max-height: 4rem; margin-inline-start: 1rem }
h1 { margin: 0 0 .25rem; font-size: clamp(1.75rem, 6vw, 2.5rem); line-height: 1.15 }
h2 { clear: both; margin: 2.5rem 0 .5rem; font-size: 1.35rem; break-after: avoid }
p { max-width: 44rem; margin: .4rem 0; color: #444 }
footer { margin-top: 2.5rem; font-size: .875rem }
div { overflow-x: auto }
table { border-collapse: collapse; overflow-wrap: normal; font-variant-numeric: tabular-nums }
tr { border-bottom: 1px solid #ccc; break-inside: avoid }
thead tr { border-bottom: 2px solid; font-size: .8125rem }
th, td { padding: .4rem .6rem; text-align: center }
td { white-space: nowrap }
tbody th, .name { position: sticky; inset-inline-start: 0; min-width: 7rem; background: #fff; text-align: start }
tbody th { font-weight: 600; overflow-wrap: anywhere }
.first > * { background: #fdf3d0 }
small { display: block; color: #555; font-size: .75rem; font-weight: 400 }
@media print { body { padding: 0; font-size: 9pt } div { overflow: visible } th, td { padding: .2em .4em } }
`;

/** `content` is markup. */
const element = (name: string, content: string, attributes = ""): string =>
  `<${name}${attributes}>${content}</${name}>`;

const textIn = (name: string, text: string | number, attributes = ""): string =>
  element(name, escapeMarkup(String(text)), attributes);

const sentence = (spans: readonly Span[]): string =>
  element("p", spans.map(({ text, bold }) => (bold ? textIn("b", text) : escapeMarkup(text))).join(""));

export function resultsPage(
  { words, occasion, brand, theme }: PrintContext,
  tournament: Tournament,
  nameOf: (name: string) => string,
  hasShortNames: boolean,
): string {
  const [game, results] = [words.plain("common.game"), words.plain("event.results.title")];
  const { title, host, date } = occasion;
  const facts = [
    title && game,
    words.plain(...standingsTitle(tournament)),
    host && words.plain("common.host", { host }),
    date,
  ];
  const [cards, standings] = [cardsOf(tournament), standingsOf(tournament)];
  const sections = tournament.sections.map((section) => {
    const rows = standings.filter((row) => row.section === section);
    return rows.length > 0 ? crossTable(words, tournament, rows, cards, nameOf) : "";
  });
  const notes = [words.rich("event.results.key"), ...rankingRules(words, tournament)];
  return `<!doctype html>
<html lang="${escapeMarkup(words.language)}" dir="${isRightToLeft(words.language) ? "rtl" : "ltr"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="robots" content="noindex">
${textIn("title", `${results} · ${title || game}`)}
<style>${STYLE}h1, h2, a { color: ${theme.accent} }
</style>
<header>
${brand.logoUrl ? `<img src="${brand.logoUrl()}" alt="">` : ""}${textIn("h1", title || game)}
${textIn("p", facts.filter(Boolean).join(" · "))}
</header>
<main>
${sections.join("")}${teamTable(words, tournament)}</main>
<footer>
${notes.map(sentence).join("\n")}
${textIn("p", words.plain(hasShortNames ? "event.results.short-names" : "event.results.full-names"))}
${brand.link ? element("p", textIn("a", brand.link.address, ` href="${escapeMarkup(brand.link.url)}"`)) : ""}
</footer>
</html>
`;
}

/** A wide table scrolls by itself, by keyboard too. */
function table(title: string, headings: readonly string[], rows: readonly string[]): string {
  const body =
    element("thead", element("tr", headings.join(""))) + element("tbody", `\n${rows.join("\n")}\n`);
  const region = ` role="region" tabindex="0" aria-label="${escapeMarkup(title)}"`;
  return `${textIn("h2", title)}\n${element("div", element("table", body), region)}\n`;
}

const heading = (text: string): string => textIn("th", text, ' scope="col"');
const nameHeading = (text: string): string => textIn("th", text, ' scope="col" class="name"');
const row = (rank: number, cells: readonly string[]): string =>
  element("tr", cells.join(""), rank === 1 ? ' class="first"' : "");

function crossTable(
  words: Wording,
  tournament: Tournament,
  standings: readonly Standing[],
  cards: ReadonlyMap<string, Card>,
  nameOf: (name: string) => string,
): string {
  const [{ section }] = standings;
  const scores = scoreKeysOf(tournament);
  const outcomesOf = (name: string): readonly Outcome[] => cards.get(name)?.outcomes ?? [];
  const held = [...tournament.rounds.keys()].filter((round) =>
    standings.some(({ name }) => outcomesOf(name)[round].kind !== "missed"),
  );
  const numbers = new Map(standings.map(({ name }, index) => [name, index + 1]));

  function cellOf(name: string, round: number): string {
    const own = outcomesOf(name)[round];
    const number = own.opponent === null ? undefined : numbers.get(own.opponent);
    const boxes = own.kind === "played" && `${own.boxes}–${outcomesOf(own.opponent ?? "")[round].boxes}`;
    const detail = [boxes, number && words.plain("event.results.against", { number })]
      .filter(Boolean)
      .join(" ");
    return element(
      "td",
      textIn(own.points === WIN ? "b" : "span", verdictOf(words, own)) + textIn("small", detail),
    );
  }

  const rows = standings.map((standing, index) => {
    const { rank, name, team, left } = standing;
    const shown = left ? words.plain("event.left", { name: nameOf(name) }) : nameOf(name);
    return row(rank, [
      element("td", textIn("b", rank)),
      element("th", textIn("bdi", shown) + (team ? textIn("small", team) : ""), ' scope="row"'),
      ...scores.map((key) => textIn("td", standing[key])),
      textIn("td", index + 1),
      ...held.map((round) => cellOf(name, round)),
    ]);
  });
  const headings = [
    heading(words.plain("event.columns.rank")),
    nameHeading(words.plain("tournament.player")),
    ...scores.map((key) => heading(words.plain(`event.columns.${key}`))),
    heading(words.plain("event.results.number")),
    ...held.map((round) => heading(words.plain(...roundTitle(tournament, round + 1, section)))),
  ];
  return table(section ?? words.plain("event.results.title"), headings, rows);
}

function verdictOf(words: Wording, { kind, points }: Outcome): string {
  if (kind === "missed" || kind === "awaited") return "";
  if (kind === "absent") return words.plain("event.absent");
  if (kind === "free") return words.plain("event.results.free");
  return words.plain(`event.results.${points === WIN ? "won" : points === DRAW ? "drawn" : "lost"}`);
}

function teamTable(words: Wording, tournament: Tournament): string {
  const rows = teamStandingsOf(tournament).map(({ rank, name, points }) =>
    row(rank, [element("td", textIn("b", rank)), textIn("th", name, ' scope="row"'), textIn("td", points)]),
  );
  if (rows.length === 0) return "";
  const [rank, team, points] = (["rank", "team", "points"] as const).map((key) =>
    words.plain(`event.columns.${key}`),
  );
  const rule = sentence(words.rich("event.team-rule", { count: tournament.teamSize }));
  return `${table(words.plain("event.teams"), [heading(rank), nameHeading(team), heading(points)], rows)}${rule}\n`;
}
