// A form made from a material's options: the main ones first, and the rest under "More".

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { kebab } from "../../../basics/letter-case.ts";
import type { Remark } from "../../../problem/error.ts";
import { Button } from "../../shared/button.tsx";
import type { Field, Printable } from "../catalogue.ts";
import { fieldFor, fieldsOf, isInUse } from "../state/settings.ts";
import { settingsFor, withSetting, withSettings } from "../state/state.ts";
import type { Summary } from "../worker/preview.ts";
import { Attach } from "./controls/files.tsx";
import { FieldRow } from "./field.tsx";
import { Message } from "./message.tsx";
import { useStudio } from "./studio.ts";

interface Props {
  readonly printable: Printable;
  readonly fault?: Remark;
  readonly shown?: Summary;
}

/** A class with no font for its script would otherwise bury the form. */
const MAX_WARNINGS = 3;

export function Form({ printable, fault, shown }: Props): VNode {
  const { words, state, update, discard } = useStudio();
  const { name, main, more } = printable;
  const settings = settingsFor(state, printable);
  const isShown = (field: Field): boolean => isInUse(printable, settings, field);
  const isAtFault = (field: Field): boolean => field.option === fault?.option && isShown(field);
  const strays = Object.keys(state.settings[name] ?? {}).filter((option) => !fieldFor(printable, option));

  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (details.current && more.some(isAtFault)) details.current.open = true;
  }, [fault]);

  const row = (field: Field): VNode => (
    <FieldRow
      key={field.option}
      field={field}
      printable={printable}
      value={settings[field.option] ?? field.default ?? ""}
      fault={isAtFault(field) ? fault : undefined}
      set={(value) => update((before) => withSetting(before, name, field.option, value))}
    />
  );
  return (
    <form onSubmit={(event) => event.preventDefault()}>
      {strays.length > 0 && (
        <Message
          tone="warning"
          remark={{ key: "studio.problems.strays", values: { list: strays.map(kebab).join(", ") } }}
        />
      )}
      {fault && !fieldsOf(printable).some(isAtFault) && <Message remark={fault} />}
      {main.filter(isShown).map(row)}
      <Remarks printable={printable} shown={shown} />
      <details ref={details}>
        <summary>{words.plain("studio.form.more")}</summary>
        {more.filter(isShown).map(row)}
        <Button onClick={() => discard("studio.form.was-reset", (before) => withSettings(before, name, {}))}>
          {words.plain("studio.form.reset")}
        </Button>
      </details>
    </form>
  );
}

function Remarks({ printable, shown }: Omit<Props, "fault">): VNode {
  const { words } = useStudio();
  const { warnings = [], notices = [] } = shown ?? {};
  const unlisted = warnings.length - MAX_WARNINGS;
  return (
    <div class="warnings" aria-live="polite">
      {/* The seed shows in its own field. */}
      {notices
        .filter(({ key, option }) => key && option !== "seed")
        .map((notice) => (
          <Message key={notice.message} tone="notice" remark={notice} />
        ))}
      {warnings.slice(0, MAX_WARNINGS).map((warning) => (
        <Message key={warning.message} tone="warning" remark={warning} />
      ))}
      {unlisted > 0 && <p class="help">{words.plain("studio.form.more-warnings", { count: unlisted })}</p>}
      {warnings.some(({ option }) => option === "font") && <Attach printable={printable} option="font" />}
    </div>
  );
}
