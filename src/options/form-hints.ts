import type { MessageKey } from "../wording/keys.generated.ts";

/** What the studio's form must know of an option, beyond its kind. It travels to the page as JSON. */
export interface FormHints {
  /** Whose names it holds. No name goes in the address, and only the user's own is remembered. */
  readonly namesOf?: "user" | "others";
  /** It is neither shown nor used unless these other options are set (true), unset (false), or at a value. */
  readonly needs?: Readonly<Record<string, boolean | string>>;
  /** It is neither shown nor used unless at least one of these other options is set. */
  readonly needsOneOf?: readonly string[];
  /** For a seed: the run picks one if it is given none. The studio picks it instead, and remembers it. */
  readonly isPicked?: boolean;
  /** The studio leaves it out, as it does the flags for reading a roster, for which it has a screen of its own. */
  readonly isTerminalOnly?: boolean;
  /** Values to choose from, each with the key of a name that it has outside the form. */
  readonly namedChoices?: readonly (readonly [value: string, name: MessageKey])[];
  /** For a path: the extensions that a file picker offers, or "folder". */
  readonly accept?: string;
}
