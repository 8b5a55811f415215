// What the host screen says at each step: the plan, the aim, the set-up, the rules, the parts, the closing talk.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SessionPart } from "../../../materials/content/session.ts";
import { LEAD_IN, READY } from "../state/pace.ts";
import { Plan } from "./plan.tsx";
import { useScreen } from "./screen.tsx";
import { Facts, Paragraph } from "./text.tsx";
import { headingOf, RULES, Sections } from "./topics.tsx";

interface Step {
  readonly facts: readonly (string | false)[];
  readonly heading: string;
  readonly body: ComponentChildren;
}

/** Each new step's heading is brought into view and given the focus. */
export function Stage(): VNode {
  const { step } = useScreen().pace;
  const { facts, heading, body } = useStep();
  const title = useRef<HTMLHeadingElement>(null);
  const shown = useRef(step);
  useLayoutEffect(() => {
    if (shown.current === step) return;
    shown.current = step;
    scrollTo(0, 0);
    title.current?.focus({ preventScroll: true });
    title.current?.scrollIntoView({ block: "nearest" });
  }, [step]);
  return (
    <div class="stage">
      <Facts items={facts} />
      <h2 ref={title} tabIndex={-1}>
        {heading}
      </h2>
      {body}
    </div>
  );
}

function useStep(): Step {
  const {
    setup: { session },
    words,
    pace: { step, parts },
  } = useScreen();
  const facts = [words.plain("board.host.lead-in", { number: step - READY, steps: LEAD_IN.length - 1 })];
  const fromCard = (keys: readonly string[]): Step => ({
    facts,
    heading: headingOf(session, keys[0]),
    body: <Sections keys={keys} />,
  });

  switch (LEAD_IN[step - READY]) {
    case "ready": {
      const lines = [words.rich("board.host.welcome"), words.rich("card.session.pace")];
      return {
        facts: [],
        heading: words.plain("board.host.ready"),
        body: [lines.map((spans) => <Paragraph spans={spans} />), <Plan />],
      };
    }
    case "aim": {
      const lines = [words.rich("board.host.aim.say"), words.rich("board.host.aim.end")];
      return { facts, heading: words.plain("board.host.aim.title"), body: <Lines lines={lines} /> };
    }
    case "set-up":
      return fromCard(["card.set-up", "card.bring"]);
    case "rules":
      return { ...fromCard(RULES), heading: words.plain("board.actions.rules") };
  }
  if (step === parts.length) {
    // The closing talk asks about chains, so the challenge says what they are if no part has.
    const knowsChains = session.parts.some(({ name }) => name === "challenge");
    return { ...fromCard(knowsChains ? ["card.finish"] : ["card.finish", "card.challenge"]), facts: [] };
  }

  const { minutes, round, isSkipped } = parts[step];
  return {
    facts: [
      words.plain("board.host.part", { number: step + 1, parts: parts.length }),
      isSkipped ? words.plain("board.host.skipped") : words.plain("common.minutes", { count: minutes }),
      round > 1 && words.plain("board.host.round", { round }),
    ],
    heading: session.parts[step].title,
    body: <Lines lines={session.parts[step].lines} />,
  };
}

const Lines = ({ lines }: { lines: SessionPart["lines"] }): VNode => (
  <div class="topic lines">
    {lines.map((spans) => (
      <Paragraph spans={spans} />
    ))}
  </div>
);
