// One form, beside its real pages.

import type { VNode } from "preact";
import { problem } from "../../../problem/problem.ts";
import type { Printable } from "../catalogue.ts";
import { requestFor } from "../state/request.ts";
import { Actions } from "./actions.tsx";
import { CommandLine } from "./command-line.tsx";
import { Form } from "./form.tsx";
import { Heading } from "./heading.tsx";
import { titleOf } from "./labels.ts";
import { Messages } from "./message.tsx";
import { Pages } from "./pages.tsx";
import { useStudio } from "./studio.ts";
import { EarlierRemovals } from "./undo.tsx";
import { type Previewing, usePreview } from "./use-preview.ts";

interface Props {
  readonly printable: Printable;
  /** For a form that begins a record, in place of Print, Download and the equal command. */
  actions?(preview: Previewing): VNode;
}

export function Editor({ printable, actions }: Props): VNode {
  const { words, workspace } = useStudio();
  const { forms } = workspace;
  const request = requestFor(workspace, printable);
  const preview = usePreview(request);
  // The first file is the one that is handed out, and the one that a key must match.
  const onDelivery = (file = 0): unknown => file === 0 && forms.notePrinted(printable);
  return (
    <main class="editor">
      <Heading title={titleOf(words, printable.name)} />
      <div class="settings">
        {forms.showsLink(printable) && <LinkNotice printable={printable} />}
        <Form printable={printable} preview={preview} />
        {!actions && <CommandLine printable={printable} settings={request.options} />}
        <EarlierRemovals job={printable.name} />
      </div>
      <Pages {...preview} />
      {actions?.(preview) ?? <Actions preview={preview} onDelivery={onDelivery} />}
    </main>
  );
}

function LinkNotice({ printable }: { printable: Printable }): VNode {
  const { words } = useStudio();
  return (
    <div class="link-notice">
      <Messages tone="notice" problems={[problem("studio.problems.from-link", {})]} />
      <a class="button" href={`#${printable.name}`}>
        {words.plain("studio.form.own")}
      </a>
    </div>
  );
}
