import { parseLabel } from "../options/label.ts";
import { parseNames } from "../options/names.ts";
import { integer, list, listFlag, numberFlag, optional, text, textFlag } from "../options/option.ts";
import { rosterOptions } from "../options/roster.ts";
import { MAX_PEOPLE } from "../roster/limits.ts";
import { certificates } from "./certificate/pages.ts";
import { withRemedy } from "./components/remedy.ts";
import { defineMaterial } from "./material.ts";
import { peopleOf } from "./people.ts";

export default defineMaterial({
  options: {
    names: optional(
      list((names) => parseNames(names).filter(Boolean)),
      listFlag("one for each of these, with commas between (default: one with a line to write on)", {
        namesOf: "others",
      }),
    ),
    ...rosterOptions,
    award: optional(
      text(parseLabel),
      textFlag("TEXT", "what it is for (default: the place, or taking part)"),
    ),
    rank: optional(
      integer(1, MAX_PEOPLE),
      numberFlag("the place won: the first three get a cup, and others a medal"),
    ),
  },
  form: { main: ["names", "roster", "award", "rank", "title", "paper"] },
  examples: {
    '--names "Ada Alder" --rank 1': "for a winner",
    '--roster class.csv --title "Maths Week"': "for taking part",
    '--award "For the longest chain"': "with a line for the name",
  },

  async make(options, context) {
    const { names = [], award, rank: place } = options;
    const listed = (await peopleOf(context, options, { levels: false })) ?? [];
    const people = [...listed.map(({ name }) => name), ...names];
    const awards = (people.length > 0 ? people : [undefined]).map((name) => ({ name, place, reason: award }));
    const [document] = withRemedy(context, (on) => [certificates(on, awards)]);
    return { outputs: [{ name: "certificate.pdf", document }] };
  },
});
