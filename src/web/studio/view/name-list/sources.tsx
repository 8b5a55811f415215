// The ways to give a list: a file, or names pasted or typed.

import type { VNode } from "preact";
import { utf8 } from "../../../../basics/bytes.ts";
import { present } from "../../../../records/class/book.ts";
import type { ClassRecord } from "../../../../records/class/rules.ts";
import { Button } from "../../../shared/button.tsx";
import type { Printable } from "../../catalogue.ts";
import { describeClass } from "../../class/describe.ts";
import type { Source } from "../../worker/list.ts";
import { FileButton } from "../file-button.tsx";
import { useStudio } from "../studio.ts";

interface Props {
  readonly printable: Printable;
  readFile(files: File[]): void;
  read(source: Source): unknown;
}

export function Sources({ printable, readFile, read }: Props): VNode {
  const { words, workspace } = useStudio();
  const draft = `${printable.name}/names`;
  const typed = workspace.draft(draft) ?? "";
  const isFirst = workspace.lists.entries(printable.name).length === 0;
  const isBlank = typed.trim() === "";
  const readTyped = (): unknown => read({ name: words.plain("studio.list.typed-name"), bytes: utf8(typed) });
  const sources = (
    <div class="sources">
      <div class="drop">
        <p>{words.plain("studio.list.drop")}</p>
        <FileButton label={words.plain("studio.form.choose-file")} onChosen={readFile} />
        <p class="help">{words.plain("studio.list.private")}</p>
      </div>
      <div class="field">
        <label for="typed">{words.plain("studio.list.type")}</label>
        <textarea
          id="typed"
          rows={6}
          spellcheck={false}
          dir="auto"
          placeholder={"Ada Alder\nBen Birch"}
          value={typed}
          onInput={({ currentTarget: { value } }) => workspace.setDraft(draft, value)}
        />
        <Button class={isBlank ? undefined : "primary"} onClick={isBlank ? undefined : readTyped}>
          {words.plain("studio.list.read")}
        </Button>
      </div>
      <FromClass printable={printable} />
    </div>
  );
  return isFirst ? (
    sources
  ) : (
    <details>
      <summary>{words.plain("studio.list.another")}</summary>
      {sources}
    </details>
  );
}

/** The names are copied, so nothing that is done to this list changes the class. */
function FromClass({ printable }: { printable: Printable }): VNode | false {
  const { words, workspace } = useStudio();
  const classes = workspace.classes
    .all()
    .flatMap(({ id, record, isRemoved }) => (record && !isRemoved ? { id, record } : []));
  function copy({ state }: ClassRecord): void {
    const entries = present(state).map(({ name, level, lang = "", largePrint }) => ({
      cells: { name, level: String(level), lang, largePrint: largePrint ? "yes" : "" },
      isIncluded: true,
    }));
    workspace.lists.replace(printable.name, entries);
  }
  return (
    classes.length > 0 && (
      <fieldset>
        <legend>{words.plain("classes.use-names")}</legend>
        <div class="buttons">
          {classes.map(({ id, record }) => (
            <Button key={id} onClick={() => copy(record)}>
              <bdi>{describeClass(words, record).title}</bdi>
            </Button>
          ))}
        </div>
      </fieldset>
    )
  );
}
