// One side for whoever leads the room.
import { totalMinutes } from "../../session/parts.ts";
import type { Document } from "../../typeset/frame/frame.ts";
import { atWidth, type Block, row, stack, tagged, together } from "../../typeset/layout/blocks.ts";
import { label, paragraph, type Rich } from "../../typeset/layout/text.ts";
import type { Wording } from "../../wording/wording.ts";
import type { PrintContext } from "../components/context.ts";
import { leafletPages } from "../components/leaflet.ts";
import { dotted, masthead, runningHead } from "../components/masthead.ts";
import { document, enlarged } from "../components/page.ts";
import { headed, section } from "../components/section.ts";
import { gridValues, sheetNames } from "../content/phrases.ts";
import { sectionContent } from "../content/section.ts";
import { type Session, type SessionPart, SUPPORT_GRID } from "../content/session.ts";

/** A line of the timetable. */
interface Call {
  /** In minutes from the start. */
  readonly time: number;
  readonly title: string;
  /** What to say to the room. */
  readonly words: Rich;
}

export function runSheet(
  given: PrintContext,
  { facts, parts }: Session,
  players: number,
  tables: number,
): Document {
  const context = enlarged(given);
  const { words } = context;
  const name = words.plain("kit.run-sheet.name");
  const room = words.plain("kit.run-sheet.table-count", { count: tables });
  const header = masthead(context, { facts: dotted([[{ text: name, bold: true }], room, facts.minutes]) });
  const values = {
    ...gridValues(words, SUPPORT_GRID),
    ...sheetNames(words),
    players: facts.players,
    pencils: tables * players,
  };
  const before = [
    sectionContent(words, "kit.run-sheet.prepare", { values, text: ["print", "bring"] }),
    sectionContent(words, "kit.run-sheet.tables", { values, text: ["text"] }),
    sectionContent(words, "kit.run-sheet.briefing", { values, text: ["show", "draw", "claim", "count"] }),
  ];
  const mayTie = players > 2 && parts.some((part) => part.name === "partners");
  const whatIf = sectionContent(words, "kit.run-sheet.what-if", {
    text: ["late", players === 2 ? "odd" : "short", "early", ...(mayTie ? (["tie"] as const) : [])],
  });
  const calls = callsOf(words, parts, tables);
  const side = (scale: number): Block[] => [
    ...before.map((content) => section(context, content, scale)),
    timetable(context, calls, scale),
    section(context, whatIf, scale),
  ];
  const pages = leafletPages(context, {
    name,
    editions: [(scale) => [side(scale)]],
    header: (index) => (index === 0 ? header : runningHead(context, name)),
  });
  return document(context, name, () => pages());
}

function callsOf(words: Wording, parts: readonly SessionPart[], tables: number): Call[] {
  const calls = parts.map(({ name, title, grid }, index): Call => {
    const isAgain = name === "partners" && parts[index - 1]?.name === name;
    const values = { ...gridValues(words, grid), ...sheetNames(words), count: tables };
    const said = words.rich(`kit.run-sheet.calls.${isAgain ? "again" : name}`, values);
    return { time: totalMinutes(parts.slice(0, index)), title, words: said };
  });
  const end = { title: words.plain("kit.run-sheet.finish"), words: words.rich("kit.run-sheet.calls.finish") };
  return [...calls, { ...end, time: totalMinutes(parts) }];
}

const formatTime = (minutes: number): string =>
  `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;

function timetable(context: PrintContext, calls: readonly Call[], scale: number): Block {
  const { theme, words } = context;
  const { em, body, strong } = theme;
  const opening = headed(context, paragraph(words.plain("kit.run-sheet.timetable.heading"), theme.heading), [
    paragraph(words.rich("kit.run-sheet.timetable.text"), body),
  ]);
  const timeWidth = Math.max(...calls.map(({ time }) => label(formatTime(time), strong).width));
  const [first, ...later] = calls.map(({ time, title, words: said }) => {
    const cells = [atWidth(() => label(formatTime(time), strong), timeWidth), paragraph(title, body)];
    const heading: Block = (width) => tagged("H3", row(cells, em / 2)(width));
    return together(headed(context, heading, [paragraph(said, body)]));
  });
  const gap = 0.35 * em * scale;
  return stack([together(stack([opening, first], gap)), ...later], gap);
}
