import { integer, numberFlag, optional } from "../options/option.ts";
import { combine } from "../options/output.ts";
import { sessionOptions, tables } from "../options/session.ts";
import { problem } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { MAX_PAGES } from "../typeset/frame/frame.ts";
import { board } from "./board.ts";
import { hostCard } from "./card/document.ts";
import { remarkOn } from "./card/remarks.ts";
import { combinedKit } from "./combine.ts";
import type { PrintContext } from "./components/context.ts";
import { withRemedy } from "./components/remedy.ts";
import { describeSession, type Session } from "./content/session.ts";
import { runSheet } from "./kit/run-sheet.ts";
import { gridsOfKit, kitSheets } from "./kit/sheets.ts";
import { defineMaterial, type Output } from "./material.ts";
import { handout } from "./rules/handout.ts";

export default defineMaterial({
  options: {
    ...sessionOptions,
    people: optional(
      integer(2, MAX_PAGES),
      numberFlag("how many will play, to work out --tables", { needs: { tables: false } }),
    ),
    tables,
    combine,
  },
  form: {
    isTask: true,
    main: ["people", "minutes", "title", "paper"],
    start: { people: "12", plan: "auto", combine: "true" },
  },
  examples: {
    "": "one table, 15 minutes, A4",
    "--tables 12 --plan evening --paper letter": "90 minutes for twelve tables",
    "--people 25 --minutes 60 --plan auto --combine": "works out tables and plan, in one PDF",
    '--title "Games Night" --host Sam -o friday': "your own heading and folder",
  },

  make(options, context, uncut = context) {
    const { people, players } = options;
    if (people && options.tables) throw refusal("kit.problems.people-and-tables", {}, { option: "people" });
    const tables = people ? Math.ceil(people / players) : options.tables;
    const grids = gridsOfKit(context, options);
    const session = describeSession(context.words, options, { ...grids, hasRunSheet: !!tables });
    if (people && tables) tellOfSeating(context, session, tables, players);
    remarkOn(context, options, session);

    const [card, sessionSheet, scoreSheet, rules, forLeader] = withRemedy(context, (on) => [
      hostCard(on, session, tables),
      ...kitSheets(on, session, grids, players, tables),
      handout(on),
      ...(tables ? [runSheet(on, session, players, tables)] : []),
    ]);
    if (options.combine) {
      const numbered = [card, sessionSheet, scoreSheet];
      return { outputs: [combinedKit(context, { runSheet: forLeader, numbered, handout: rules }, tables)] };
    }
    // One board.html serves every table, so the card inside it has no table number, and is never cut by --up.
    const onScreen = describeSession(context.words, options, { ...grids, hasRunSheet: false });
    const outputs: Output[] = [
      { name: "host-card.pdf", document: card, twoSided: true },
      { name: "session-sheet.pdf", document: sessionSheet, twoSided: !!tables },
      { name: "score-sheet.pdf", document: scoreSheet, twoSided: !!tables },
      { name: "rules.pdf", document: rules, twoSided: true },
      board(uncut, options, onScreen, tables || uncut !== context ? hostCard(uncut, onScreen) : card),
      ...(tables ? [{ name: "run-sheet.pdf", document: forLeader }] : []),
    ];
    return { folder: "kit", outputs };
  },
});

/** Says what was worked out from the number of people. */
function tellOfSeating(context: PrintContext, { parts }: Session, tables: number, players: number): void {
  const values = { count: tables, players, parts: parts.map(({ title }) => title).join(", ") };
  context.notify(problem("kit.problems.seating", values, { option: "people" }));
}
