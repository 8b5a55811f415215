import type { ComponentChildren, VNode } from "preact";
import type { AnyRecord, Kept, Records } from "../../state/records.ts";
import { Heading } from "../heading.tsx";
import { NotStored } from "./file.tsx";

interface Props {
  readonly records: Records<AnyRecord>;
  readonly kept: Kept<AnyRecord>;
  readonly title: string;
  /** What a screen reader calls the row of tabs. */
  readonly name: string;
  readonly tabs: readonly { readonly address: string; readonly label: string; readonly isCurrent: boolean }[];
  readonly children: ComponentChildren;
}

/** A record's title and tabs, above the tab that is open. */
export const RecordTabs = ({ records, kept, title, name, tabs, children }: Props): VNode => (
  <main class="record">
    <div class="record-top">
      <Heading title={title} />
      <nav aria-label={name}>
        {tabs.map(({ address, label, isCurrent }) => (
          <a key={label} href={address} aria-current={isCurrent ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <NotStored records={records} kept={kept} />
    </div>
    {children}
  </main>
);
