// The English of the command and the library. terminal/ holds what they say differently, and what only they meet.
import { kebab } from "../basics/letter-case.ts";
import { createWording } from "../wording/wording.ts";
import type { Problem } from "./problem.ts";
import { TERMINAL_MESSAGES } from "./terminal.generated.ts";
import { say, sayPlace, type Voice } from "./voice.ts";

const words = createWording("en", TERMINAL_MESSAGES);

export const FLAGS_VOICE: Voice = { words, nameOption: (name) => `--${name}` };
const CONFIG_VOICE: Voice = { words, nameOption: (name) => `\`${name}\`` };

const voiceOf = ({ config }: Problem): Voice => (config ? CONFIG_VOICE : FLAGS_VOICE);

/** What follows "error:" and "hint:". */
export function errorText(problem: Problem): { message: string; hint: string } {
  const { what, mend } = say(problem, voiceOf(problem));
  const opening = [...leadsOf(problem, what), uncapitalised(what)].join(": ");
  const details = problem.details?.map((detail) => `\n  ${warningText(detail)}`) ?? [];
  return { message: opening + details.join(""), hint: uncapitalised(mend) };
}

/** What follows "warning:". */
export function warningText(problem: Problem): string {
  const { what, mend } = say(problem, voiceOf(problem));
  return `${[...leadsOf(problem, what), uncapitalised(what)].join(": ")} ${mend}`.trim();
}

export function noticeText(problem: Problem): string {
  const { what, mend } = say(problem, voiceOf(problem));
  return [...leadsOf({ ...problem, option: undefined }, what), `${what} ${mend}`.trim()].join(": ");
}

/** Where to look: the config's line and the file's, or else the flag, unless the sentence names it. */
function leadsOf({ config, place, option }: Problem, what: string): string[] {
  const places = [config, place].flatMap((each) => (each ? sayPlace(each, FLAGS_VOICE) : []));
  const flag = option && `--${kebab(option)}`;
  return places.length === 0 && flag && !what.includes(flag) ? [flag] : places;
}

/** A user's text is quoted, and a word in capitals keeps them. */
const uncapitalised = (sentence: string): string =>
  sentence.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase());
