import type { Material } from "../materials/material.ts";
import type { MaterialName } from "../materials/registry.ts";
import type { Place } from "../problem/problem.ts";
import type { Settings } from "./entries.ts";

/** One item of `outputs`, or one combination of its matrix. */
export interface OutputSpec {
  readonly place: Place;
  readonly name: MaterialName;
  readonly material: Material;
  /** Its own, over the defaults that apply to it. */
  readonly settings: Settings;
  readonly out?: string;
  /** Where to report a fault in its paths. */
  readonly outPlace: Place;
  /** The values that its matrix gave it, as in "fr, a4". */
  readonly variant?: string;
  /** Its names may go on the web. */
  readonly publish: boolean;
}
