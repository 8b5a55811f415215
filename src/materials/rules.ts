import { toggle } from "../options/option.ts";
import { withRemedy } from "./components/remedy.ts";
import { defineMaterial } from "./material.ts";
import { briefRules } from "./rules/brief.ts";
import { handout } from "./rules/handout.ts";

export default defineMaterial({
  options: { brief: toggle("the rules alone, on one side") },
  form: { main: ["title", "brief", "largePrint", "paper"] },
  examples: {
    "": "one sheet, two sides",
    "--brief --large-print --lang fr": "one side, in French, at 18 pt",
  },
  make({ brief }, context) {
    const [document] = withRemedy(context, (on) => [brief ? briefRules(on) : handout(on)]);
    return { outputs: [{ name: "rules.pdf", document, twoSided: !brief }] };
  },
});
