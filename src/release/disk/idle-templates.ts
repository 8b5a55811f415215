import { orUndefined } from "../../node/attempt.ts";
import { besideConfig } from "../../node/paths.ts";
import type { Platform } from "../../platform.ts";
import { languageCode, lineage } from "../../wording/languages.ts";
import type { OutputSpec } from "../output.ts";

/**
 * A folder with nothing in an output's language earns a warning, as --lang may have been forgotten. Where another
 * output does use that folder, nothing was forgotten, so the first is made without it.
 */
export function withoutIdleTemplates(outputs: readonly OutputSpec[], platform: Platform): OutputSpec[] {
  const users = new Set(outputs.filter((output) => usesTemplates(output, platform)));
  const used = new Set([...users].map(folderOf));
  return outputs.map((output) =>
    users.has(output) || !used.has(folderOf(output))
      ? output
      : { ...output, settings: new Map([...output.settings].filter(([key]) => key !== "templates")) },
  );
}

function folderOf({ settings }: OutputSpec): string | undefined {
  const entry = settings.get("templates");
  return typeof entry?.value === "string" ? besideConfig(entry.file, entry.value) : undefined;
}

function usesTemplates(output: OutputSpec, platform: Platform): boolean {
  const folder = folderOf(output);
  const languages = lineage(languageCode(String(output.settings.get("lang")?.value || "en")) ?? "");
  // A folder that cannot be read is a fault of the output's, and is reported with the others.
  const paths = (folder && orUndefined(() => platform.list(folder))) || [];
  return paths.some((path) => languages.includes(languageCode(path.split("/")[0]) ?? path));
}
