// How the studio words a problem: in its own language, with no word of flags.
import { kebab } from "../../../basics/letter-case.ts";
import type { Problem } from "../../../problem/problem.ts";
import { say, sayPlace, type Voice } from "../../../problem/voice.ts";
import type { Wording } from "../../../wording/wording.ts";
import { labelsOf, type Owner } from "./labels.ts";

export const studioVoice = (words: Wording, form: Owner = {}): Voice => ({
  words,
  nameOption: (option) => words.plain("studio.label", { label: labelsOf(words, form, { option }).label }),
});

/** Where it is, what is wrong and how to mend it. A config's fault names options as the config does. */
export function sentencesOf(problem: Problem, voice: Voice): string {
  const { words } = voice;
  const byKey: Voice = { words, nameOption: (label) => words.plain("studio.label", { label }) };
  const { what, mend } = say(problem, problem.config ? byKey : voice);
  const text = `${what || words.plain("studio.problems.unknown.what")} ${mend}`.trim();
  return [problem.place, problem.config].reduce(
    (said, place) =>
      place ? words.plain("studio.at", { place: sayPlace(place, voice), problem: said }) : said,
    text,
  );
}

/** After the label of its setting, unless it has none or names that itself. */
export function labelled(problem: Problem, voice: Voice): string {
  const [text, option] = [sentencesOf(problem, voice), kebab(problem.option ?? "")];
  const label = voice.nameOption(option);
  const hasLabel = label !== voice.words.plain("studio.label", { label: option });
  return hasLabel && !text.includes(label)
    ? voice.words.plain("studio.at", { place: label, problem: text })
    : text;
}
