// The class's list: who joins, who leaves, and each one's name, language and size of print.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { parseLabel } from "../../../options/label.ts";
import type { Level } from "../../../puzzles/puzzle.ts";
import type { Pupil } from "../../../records/class/book.ts";
import { join, leave, rename, set } from "../../../records/class/changes.ts";
import type { ClassRecord } from "../../../records/class/rules.ts";
import { MAX_NAME_CHARACTERS } from "../../../roster/limits.ts";
import { tidyName } from "../../../roster/names.ts";
import { Button } from "../../shared/button.tsx";
import { Checkbox, TextBox } from "../../shared/inputs.tsx";
import { Messages } from "../view/message.tsx";
import { LanguageMenu } from "../view/name-list/cell.tsx";
import { pastedRows } from "../view/paste.ts";
import { useRefusal } from "../view/records/use-refusal.ts";
import { useStudio } from "../view/studio.ts";
import type { OpenClass } from "./address.ts";
import { Latecomers, LevelMenu, Steps } from "./parts.tsx";

const nameIn = (typed: string): string => parseLabel(tidyName(typed), MAX_NAME_CHARACTERS);

export const Pupils = ({ kept }: { kept: OpenClass }): VNode => (
  <div class="narrow">
    <Newcomer kept={kept} />
    <Latecomers kept={kept} />
    <ul class="rows pupils">
      {kept.record.state.pupils.map((pupil) => (
        <PupilRow key={pupil.id} kept={kept} pupil={pupil} />
      ))}
    </ul>
    <Steps kept={kept} />
  </div>
);

function Newcomer({ kept }: { kept: OpenClass }): VNode {
  const { words, workspace } = useStudio();
  const [attempt, refused] = useRefusal(kept.text);
  const { settings } = kept.record.state;
  const [chosen, choose] = useState<Level>();
  const key = `${kept.id}/newcomer`;
  const typed = workspace.draft(key) ?? "";

  const admit = (names: readonly string[]): Promise<boolean> =>
    attempt(
      workspace.classes.change(kept.id, (record) =>
        names.reduce((before, name) => join(before, nameIn(name), { level: chosen }), record),
      ),
    );
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (typed.trim() === "") return;
    // It is emptied at once, so that a second press finds nothing to add, and the next name can be begun.
    workspace.setDraft(key, undefined);
    if (!(await admit([typed]))) workspace.setDraft(key, typed);
  }
  function paste(event: ClipboardEvent): void {
    const rows = pastedRows(event);
    if (rows) void admit(rows.map((cells) => cells.join(" ").trim()).filter(Boolean));
  }
  return (
    <form class="newcomer" onSubmit={submit}>
      <TextBox
        aria-label={words.plain("classes.newcomer")}
        placeholder={words.plain("classes.newcomer")}
        value={typed}
        onText={(text) => workspace.setDraft(key, text)}
        onPaste={paste}
      />
      <LevelMenu
        label={words.plain("classes.newcomer-level")}
        level={chosen ?? settings.level}
        highest={settings.maxLevel}
        onChoose={choose}
      />
      <button type="submit">{words.plain("classes.add")}</button>
      <Messages problems={refused} />
    </form>
  );
}

/** One who has left keeps their place, so that no row moves, and their weeks stay on record. */
function PupilRow({ kept, pupil }: { kept: OpenClass; pupil: Pupil }): VNode {
  const { words, workspace } = useStudio();
  const [attempt, refused] = useRefusal();
  const key = `${kept.id}/names/${pupil.id}`;
  const label = (what: string): string => `${what}: ${pupil.name}`;
  /** It is given the pupil's latest name, since leaving the name's box may just have changed it. */
  const change = (step: (record: ClassRecord, latest: Pupil) => ClassRecord): Promise<boolean> =>
    attempt(
      workspace.classes.change(kept.id, (record) => step(record, record.state.pupils[pupil.id] ?? pupil)),
    );

  async function enterName(): Promise<void> {
    const typed = workspace.draft(key);
    if (typed === undefined) return;
    if (await change((record, { name }) => rename(record, name, nameIn(typed))))
      workspace.setDraft(key, undefined);
  }
  return (
    <li data-left={pupil.hasLeft}>
      <TextBox
        aria-label={label(words.plain("studio.list.name"))}
        aria-invalid={!!refused && workspace.draft(key) !== undefined}
        value={workspace.draft(key) ?? pupil.name}
        onText={(text) => workspace.setDraft(key, text)}
        onBlur={enterName}
        onKeyDown={(press) => press.key === "Enter" && enterName()}
      />
      <LanguageMenu
        label={label(words.plain("studio.language"))}
        empty={words.plain("classes.own-language")}
        value={pupil.lang ?? ""}
        set={(lang) => change((record, { name }) => set(record, name, { lang: lang || null }))}
      />
      <Checkbox
        aria-label={label(words.plain("form.options.large-print.label"))}
        checked={!!pupil.largePrint}
        onTick={() =>
          change((record, { name, largePrint }) => set(record, name, { largePrint: !largePrint }))
        }
      >
        {words.plain("form.options.large-print.label")}
      </Checkbox>
      <Button
        aria-label={label(words.plain("classes.has-left"))}
        aria-pressed={pupil.hasLeft}
        onClick={() =>
          change((record, { name, hasLeft }) => (hasLeft ? join(record, name) : leave(record, name)))
        }
      >
        {words.plain("classes.has-left")}
      </Button>
      <Messages problems={refused} />
    </li>
  );
}
