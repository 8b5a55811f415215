// The card's topics, each in a dialog that is one tap away.
import { Fragment, type VNode } from "preact";
import type { Picture, SectionContent } from "../../../materials/content/section.ts";
import type { Session } from "../../../materials/content/session.ts";
import { drawScene } from "../../../typeset/frame/position.ts";
import { DialogButton } from "./dialog.tsx";
import { Drawing } from "./drawing.tsx";
import { useScreen } from "./screen.tsx";
import { Paragraph, Rich } from "./text.tsx";

// A picture's pitch: in points for its proportions, and in ems for its size.
const PITCH = 30;
const PITCH_IN_EMS = 2.75;

const topicsOf = ({ basics, help }: Session): SectionContent[] => [...basics, ...help];

/** Those of the card's sections that have these keys. The first goes under the caller's heading. */
export function Sections({ keys }: { keys: readonly string[] }): VNode[] {
  const all = topicsOf(useScreen().setup.session);
  const topics = keys.flatMap((wanted) => all.filter(({ key }) => key === wanted));
  return topics.map((topic, index) => (
    <Fragment key={topic.key}>
      {index > 0 && <h3>{topic.heading}</h3>}
      <Topic {...topic} />
    </Fragment>
  ));
}

export const headingOf = (session: Session, wanted: string): string =>
  topicsOf(session).find(({ key }) => key === wanted)?.heading ?? "";

export function Topics(): VNode {
  const { setup, words } = useScreen();
  return (
    <section class="topics">
      <h2>{words.plain("board.host.topics")}</h2>
      <div class="buttons">
        {topicsOf(setup.session).map((topic) => (
          <DialogButton key={topic.key} label={topic.heading}>
            {() => <Topic {...topic} />}
          </DialogButton>
        ))}
      </div>
      <a href={setup.card} download={`${words.plain("board.host.file-name")}.pdf`}>
        {words.plain("board.host.download")}
      </a>
    </section>
  );
}

export const RULES = ["card.play", "card.two-boxes"];

export function RulesButton(): VNode {
  const { words } = useScreen();
  return (
    <DialogButton label={words.plain("board.actions.rules")}>{() => <Sections keys={RULES} />}</DialogButton>
  );
}

function Topic({ paragraphs, pictures, steps }: SectionContent): VNode {
  const figures = [...pictures, ...steps].map((picture) => <Figure {...picture} />);
  return (
    <div class="topic">
      {paragraphs.map((spans) => (
        <Paragraph spans={spans} />
      ))}
      {figures.length > 0 && <div class="figures">{figures}</div>}
    </div>
  );
}

function Figure({ scene, caption, alt }: Picture): VNode {
  const frame = drawScene(scene, PITCH, useScreen().setup.palette);
  return (
    <figure>
      <Drawing frame={frame} width={`${(frame.width / PITCH) * PITCH_IN_EMS}em`} alt={alt} />
      <figcaption>
        <Rich spans={caption} />
      </figcaption>
    </figure>
  );
}
