import type { VNode } from "preact";
import type { Problem } from "../../../problem/problem.ts";
import { useStudio } from "./studio.ts";
import { labelled, sentencesOf } from "./voice.ts";

interface Props {
  readonly problems: readonly Problem[] | undefined;
  readonly tone?: "fault" | "warning" | "notice";
  /** Away from its field, a problem says which setting it is about. */
  readonly isLabelled?: boolean;
}

/** A class with no font for its script, or a config of the wrong kind, would otherwise bury the screen. */
const MAX_SHOWN = 3;

/** Problems in the studio's language. Two that come to the same words show once. */
export function Messages({ problems = [], tone = "fault", isLabelled }: Props): VNode {
  const { words, voice } = useStudio();
  const all = problems.flatMap((problem) => [problem, ...(problem.details ?? [])]);
  const texts = [...new Set(all.map((problem) => (isLabelled ? labelled : sentencesOf)(problem, voice)))];
  const unshown = texts.length - MAX_SHOWN;
  return (
    <>
      {texts.slice(0, MAX_SHOWN).map((text) => (
        <p key={text} class={`message ${tone}`} role={tone === "fault" ? "alert" : undefined}>
          {text}
        </p>
      ))}
      {unshown > 0 && <p class="help">{words.plain("studio.form.more-warnings", { count: unshown })}</p>}
    </>
  );
}
