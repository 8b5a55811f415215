// A record's paper, with the studio's own preview, Print and Download.
import type { VNode } from "preact";
import type { PrintOptions } from "../../../../materials/print-options.ts";
import { problem, quote } from "../../../../problem/problem.ts";
import type { Field, Printable } from "../../catalogue.ts";
import { fieldFor, fieldsOf, isFile } from "../../state/settings.ts";
import type { Paper } from "../../worker/records.ts";
import { Actions } from "../actions.tsx";
import { Attach } from "../controls/files.tsx";
import { Messages } from "../message.tsx";
import { Pages } from "../pages.tsx";
import { useStudio } from "../studio.ts";
import { usePreview } from "../use-preview.ts";

interface Props {
  /** The form that begins such a record. */
  readonly printable: Printable;
  readonly id: string;
  readonly print: PrintOptions;
  readonly paper: Paper;
}

/** The command gives a path from the record's folder. A page knows a file only by its name. */
const nameOf = (path: unknown): string => String(path).replace(/\/$/, "").replace(/.*\//s, "");

export function RecordPaper({ printable, id, print, paper }: Props): VNode {
  const { attachments } = useStudio().workspace;
  const font = fieldFor(printable, "font") as Field;
  // A font may be added at any time, as for a newcomer's name.
  const addedFonts = attachments.pathsOf(id).filter((path) => /\.(ttf|otf|ttc)$/i.test(path));
  const options: Record<string, unknown> = { ...print };
  const [present, lacking]: [string[], { field: Field; name: string }[]] = [[], []];
  for (const field of fieldsOf(printable).filter((each) => isFile(each) && each.option !== "roster")) {
    const names = new Set([print[field.option] ?? [], field === font ? addedFonts : []].flat().map(nameOf));
    const found = [...names].filter((name) => attachments.of(id, [name]).size > 0);
    options[field.option] = field.kind === "paths" ? found : found[0];
    present.push(...found);
    lacking.push(...[...names].flatMap((name) => (found.includes(name) ? [] : { field, name })));
  }

  const preview = usePreview({
    material: printable.material,
    options,
    files: attachments.of(id, present),
    paper,
  });
  const warnings = preview.shown?.warnings ?? [];
  return (
    <>
      <Pages {...preview} />
      <div class="notes">
        <Messages isLabelled problems={preview.problems} />
        <Messages isLabelled tone="warning" problems={warnings} />
        {warnings.some(({ option }) => option === "font") && <Attach job={id} field={font} />}
        {lacking.map(({ field, name }) => (
          <div key={name}>
            <Messages tone="warning" problems={[problem("studio.problems.without", { name: quote(name) })]} />
            <Attach job={id} field={field} name={name} />
          </div>
        ))}
      </div>
      <Actions preview={preview} />
    </>
  );
}
