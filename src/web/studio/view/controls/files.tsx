// Options that name a file. Its bytes are kept under that name, for the form or the record that it was given to.

import type { VNode } from "preact";
import { Button } from "../../../shared/button.tsx";
import type { Field } from "../../catalogue.ts";
import type { Setting } from "../../state/settings.ts";
import { bytesIn, FileButton } from "../file-button.tsx";
import { useStudio } from "../studio.ts";
import type { ControlProps } from "./control.ts";
import { LocalFonts } from "./local-fonts.tsx";

export function FilePicker({ input, labels, field, printable, value, set }: ControlProps): VNode {
  const { words, workspace } = useStudio();
  const names = [value || []].flat();
  const remove = (name: string): void =>
    workspace.removals.around("studio.removed.file", printable.name, () =>
      set(names.filter((other) => other !== name)),
    );
  return (
    <fieldset {...input}>
      <legend>{labels.label}</legend>
      <Attach job={printable.name} field={field} onAttached={(path) => set(withPath(field, value, path))} />
      {names.map((name) => (
        <p key={name} class="attached">
          <bdi>{name}</bdi>
          <Button class="link" onClick={() => remove(name)}>
            {words.plain("studio.form.remove")}
          </Button>
        </p>
      ))}
    </fieldset>
  );
}

/** An option of several paths adds them up. */
export const withPath = ({ kind }: Field, earlier: Setting | undefined, path: string): Setting =>
  kind === "paths" ? [...new Set([earlier || [], path].flat())] : path;

interface AttachProps {
  /** A form's name, or a record's id. */
  readonly job: string;
  readonly field: Field;
  /** What to keep it as, in place of its own name. */
  readonly name?: string;
  /** It is given the file's name, or the folder's. */
  onAttached?(path: string): void;
}

export function Attach({ job, field: { option, accept }, name, onAttached }: AttachProps): VNode {
  const { words, workspace } = useStudio();
  async function attach(chosen: File[]): Promise<void> {
    const pathOf = (file: File): string =>
      (file.webkitRelativePath || file.name).replace(/^[^/]+/, (own) => name ?? own);
    const read = await Promise.all(chosen.map(async (file) => [pathOf(file), await bytesIn(file)] as const));
    workspace.attachments.add(job, new Map(read));
    onAttached?.(read[0][0].split("/")[0]);
  }
  const isFont = option === "font";
  const label = isFont
    ? "studio.font.add"
    : (`studio.form.choose-${accept === "folder" ? "folder" : "file"}` as const);
  return (
    <div class="buttons">
      <FileButton label={words.plain(label)} accept={accept} onChosen={attach} />
      {isFont && <LocalFonts onChosen={attach} />}
    </div>
  );
}
