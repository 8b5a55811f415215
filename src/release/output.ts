import type { Material } from "../materials/material.ts";
import type { MaterialName } from "../materials/registry.ts";
import type { Place } from "../problem/problem.ts";
import type { Settings } from "./entries.ts";

/** One item of `outputs`, or one combination of its matrix. */
export interface OutputSpec {
  readonly place: Place;
  readonly name: MaterialName;
  readonly material: Material;
  /** Its own settings, and the defaults that apply to it and that it does not replace. */
  readonly settings: Settings;
  readonly out?: string;
  /** Where to report a fault in its paths. */
  readonly outPlace: Place;
  /** The values that its matrix gave it, as in "fr, a4". */
  readonly variant?: string;
  /** It may be in a build with an index, although it is made from a roster. */
  readonly publish: boolean;
}
