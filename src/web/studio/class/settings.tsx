// The tab of a class's settings. Edits wait in the tab, and go into the class together once they are sound.
import type { VNode } from "preact";
import { configure } from "../../../records/class/changes.ts";
import { Button } from "../../shared/button.tsx";
import type { Field, Printable } from "../catalogue.ts";
import type { Settings } from "../state/settings.ts";
import { FieldRow } from "../view/field.tsx";
import { Messages } from "../view/message.tsx";
import { RecordFile } from "../view/records/file.tsx";
import { useRefusal } from "../view/records/use-refusal.ts";
import { useStudio } from "../view/studio.ts";
import { resultOf } from "../workers.ts";
import type { OpenClass } from "./address.ts";
import { Steps } from "./parts.tsx";
import { settingsForm } from "./settings-form.ts";

export function ClassSettings({ printable, kept }: { printable: Printable; kept: OpenClass }): VNode {
  const { words, workers, workspace } = useStudio();
  const key = `${kept.id}/settings`;
  const edits: Settings = JSON.parse(workspace.draft(key) ?? "{}");
  const [attempt, refused = []] = useRefusal(workspace.draft(key));
  const { fields, shown, options } = settingsForm(printable, kept.record.state, edits);
  // Under the class's own name, a logo that is chosen here is attached to the class.
  const form = { ...printable, name: kept.id };

  async function apply(): Promise<void> {
    const checked = resultOf(
      await workers.runQueued((engine) => engine.checkClassSettings(kept.text, options)),
    );
    await workspace.classes.changeIfUnchanged(kept, (record) =>
      configure(record, checked.settings, checked.print),
    );
    workspace.setDraft(key, undefined);
  }
  const row = (field: Field): VNode => (
    <FieldRow
      key={field.option}
      field={field}
      printable={form}
      value={shown[field.option] ?? field.default ?? ""}
      faults={[]}
      warnings={[]}
      set={(value) => workspace.setDraft(key, JSON.stringify({ ...edits, [field.option]: value }))}
    />
  );
  return (
    <div class="narrow">
      <p class="help">{words.plain("classes.settings")}</p>
      <form class="class-settings" onSubmit={(event) => event.preventDefault()}>
        {fields.map(row)}
      </form>
      <RecordFile records={workspace.classes} kept={kept} />
      <Steps kept={kept}>
        <Button class="primary" onClick={Object.keys(edits).length > 0 ? () => attempt(apply()) : undefined}>
          {words.plain("classes.apply")}
        </Button>
        <Messages isLabelled problems={refused} />
      </Steps>
    </div>
  );
}
