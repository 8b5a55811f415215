import type { Field, Printable } from "../../catalogue.ts";
import type { Setting } from "../../state/settings.ts";
import type { Labels } from "../labels.ts";

/** What every control of a form is given. */
export interface ControlProps {
  readonly field: Field;
  readonly printable: Printable;
  readonly labels: Labels;
  readonly value: Setting;
  /** For the control's main element, which the label names. */
  readonly input: { id: string; "aria-describedby": string; "aria-invalid": boolean };
  set(value: Setting): void;
}
