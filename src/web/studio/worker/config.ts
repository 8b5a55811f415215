// dotbox.yaml, to and from the form's settings.

import { stringify } from "yaml";
import { kebab } from "../../../basics/letter-case.ts";
import type { Entry } from "../../../input/yaml.ts";
import { ProblemList } from "../../../problem/list.ts";
import { readConfig } from "../../../release/config.ts";
import { CONFIG_VERSION } from "../../../release/formats.ts";
import type { Setting, Settings } from "../state/settings.ts";

export interface ConfigOutput {
  readonly material: string;
  readonly settings: Settings;
}

export async function formatConfig({ material, settings }: ConfigOutput): Promise<string> {
  const entries = Object.entries(settings).map(([option, value]) => [kebab(option), asScalar(value)]);
  const outputs = [{ make: material, ...Object.fromEntries(entries) }];
  return stringify({ version: CONFIG_VERSION, outputs });
}

/** A config reads `6` and `"6"` alike, and an editor's schema wants the first. */
const asScalar = (value: Setting): unknown =>
  typeof value === "string" && /^(true|false|0|[1-9]\d{0,8})$/.test(value) ? JSON.parse(value) : value;

/** Only the outline is checked here. A wrong option gets its message beside its field. */
export async function parseConfig(name: string, bytes: Uint8Array): Promise<ConfigOutput[]> {
  const faults = new ProblemList();
  const { outputs } = await readConfig(name, bytes, faults);
  faults.throwIfAny();
  return outputs.map(({ place, settings }) => ({
    material: place.key ?? "",
    settings: Object.fromEntries(Array.from(settings, ([option, entry]) => [option, settingOf(entry)])),
  }));
}

const settingOf = ({ value }: Entry): Setting =>
  Array.isArray(value) ? value.flatMap(settingOf) : typeof value === "string" ? value : "";
