import { sessionOptions, tables } from "../options/session.ts";
import { hostCard } from "./card/document.ts";
import { remarkOn } from "./card/remarks.ts";
import { withRemedy } from "./components/remedy.ts";
import { describeSession } from "./content/session.ts";
import { defineMaterial } from "./material.ts";

export default defineMaterial({
  options: { ...sessionOptions, tables },
  form: { main: ["title", "plan", "dots", "paper"] },
  examples: {
    "": "a 15-minute session for beginners",
    "--plan hour": "45 minutes, from 3 × 3 dots to full games",
    "--parts 1,2,2,4 --minutes 30": "repeat one part, add the challenge",
    '--title "Games Night" --tables 8': "a numbered card for each table",
  },
  make(options, context) {
    const session = describeSession(context.words, options);
    remarkOn(context, options, session);
    const [document] = withRemedy(context, (on) => [hostCard(on, session, options.tables)]);
    return { outputs: [{ name: "host-card.pdf", document, twoSided: true }] };
  },
});
