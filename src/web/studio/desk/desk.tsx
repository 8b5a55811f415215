// The organiser's desk: the form that starts an event, and then its tabs.
import type { VNode } from "preact";
import type { Printable } from "../catalogue.ts";
import { Editor } from "../view/editor.tsx";
import { RecordScreen } from "../view/records/screen.tsx";
import { StartRecord } from "../view/records/start.tsx";
import { RecordTabs } from "../view/records/tabs.tsx";
import { useStudio } from "../view/studio.ts";
import { describeEvent } from "./describe.ts";
import { deskAddress, type OpenEvent, TABS, type Tab } from "./open-event.ts";
import { Paper } from "./paper.tsx";
import { Players } from "./players.tsx";
import { Results } from "./results.tsx";

interface Props {
  readonly printable: Printable;
  /** The event, its tab, and what that opens on. */
  readonly path: readonly string[];
}

export function Desk({ printable, path: [id, asked, part] }: Props): VNode {
  const { words, workspace } = useStudio();
  const { events } = workspace;
  if (!id) {
    const label = words.plain("desk.start");
    return (
      <Editor
        printable={printable}
        actions={(preview) => <StartRecord {...{ preview, label }} records={events} />}
      />
    );
  }
  const tab = TABS.find((each) => each === asked) ?? "results";
  const screens = (kept: OpenEvent): Record<Tab, VNode> => ({
    results: <Results key={kept.record.state.rounds.length} kept={kept} />,
    players: <Players kept={kept} />,
    paper: <Paper printable={printable} kept={kept} asked={part} />,
  });
  return (
    <RecordScreen key={id} records={events} id={`event/${id}`}>
      {(kept) => (
        <RecordTabs
          records={events}
          kept={kept}
          title={describeEvent(words, kept.record).title}
          name={words.plain("desk.tabs.name")}
          tabs={TABS.map((each) => ({
            address: deskAddress(kept, each),
            label: words.plain(`desk.tabs.${each}`),
            isCurrent: each === tab,
          }))}
        >
          {screens(kept)[tab]}
        </RecordTabs>
      )}
    </RecordScreen>
  );
}
