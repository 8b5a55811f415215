// A class: the form that starts one, and then its tabs. It opens on this week.

import type { VNode } from "preact";
import { weekOf } from "../../../records/class/book.ts";
import type { Printable } from "../catalogue.ts";
import { listAddress } from "../state/address.ts";
import { Editor } from "../view/editor.tsx";
import { OpenRecord } from "../view/records/file.tsx";
import { RecordScreen } from "../view/records/screen.tsx";
import { StartRecord } from "../view/records/start.tsx";
import { RecordTabs } from "../view/records/tabs.tsx";
import { useStudio } from "../view/studio.ts";
import type { Previewing } from "../view/use-preview.ts";
import { classAddress, type OpenClass, TABS, type Tab } from "./address.ts";
import { noteClassBegun } from "./beginning.ts";
import { describeClass } from "./describe.ts";
import { Marking } from "./marking.tsx";
import { NextWeek } from "./next-week.tsx";
import { Reports, WeekPaper } from "./paper.tsx";
import { Pupils } from "./pupils.tsx";
import { ClassSettings } from "./settings.tsx";

interface Props {
  readonly printable: Printable;
  /** The class, its tab and a week. */
  readonly path: readonly string[];
}

export function ClassScreen({ printable, path: [id, tab, week] }: Props): VNode {
  const { classes } = useStudio().workspace;
  if (!id) {
    return (
      <Editor
        printable={printable}
        actions={(preview) => <Start printable={printable} preview={preview} />}
      />
    );
  }
  return (
    <RecordScreen key={id} records={classes} id={`class/${id}`}>
      {(kept) => (
        <Tabs
          printable={printable}
          kept={kept}
          tab={TABS.find((each) => each === tab) ?? "print"}
          asked={Number(week)}
        />
      )}
    </RecordScreen>
  );
}

function Start({ printable, preview }: { printable: Printable; preview: Previewing }): VNode {
  const { words, workspace } = useStudio();
  const { classes } = workspace;
  if (preview.request.options.roster) {
    const onStarted = (id: string): void => noteClassBegun(workspace, printable, id);
    return (
      <StartRecord
        records={classes}
        preview={preview}
        label={words.plain("classes.start")}
        onStarted={onStarted}
      />
    );
  }
  return (
    <div class="actions">
      <div class="buttons">
        <OpenRecord records={classes} />
        <a
          class="button primary"
          href={listAddress(printable)}
          onClick={() => workspace.forms.adoptLink(printable)}
        >
          {words.plain("studio.list.add")}
        </a>
      </div>
    </div>
  );
}

interface TabsProps {
  readonly printable: Printable;
  readonly kept: OpenClass;
  readonly tab: Tab;
  /** The week in the address, which may be none that the class has. */
  readonly asked: number;
}

function Tabs({ printable, kept, tab, asked }: TabsProps): VNode {
  const { words, workspace } = useStudio();
  const book = kept.record.state;
  const week = book.weeks[asked - 1] ?? weekOf(book);
  const screens: Record<Tab, VNode> = {
    print: <WeekPaper key={week.number} printable={printable} kept={kept} week={week} />,
    mark: <Marking key={week.number} kept={kept} week={week} />,
    next: <NextWeek kept={kept} />,
    pupils: <Pupils kept={kept} />,
    reports: <Reports printable={printable} kept={kept} />,
    settings: <ClassSettings printable={printable} kept={kept} />,
  };
  return (
    <RecordTabs
      records={workspace.classes}
      kept={kept}
      title={describeClass(words, kept.record).title}
      name={words.plain("classes.tabs.name")}
      tabs={TABS.map((each) => ({
        address: classAddress(kept, each, each === "print" || each === "mark" ? week.number : undefined),
        label: words.plain(`classes.tabs.${each}`),
        isCurrent: each === tab,
      }))}
    >
      {screens[tab]}
    </RecordTabs>
  );
}
