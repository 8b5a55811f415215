import { existsSync, readdirSync, readFileSync } from "node:fs";
import { assetPath } from "../assets.ts";
import { createWording, type Messages, type Wording } from "./wording.ts";

export async function loadWording(language: string): Promise<Wording> {
  return createWording(language, await builtInMessages(language));
}

/** A built-in language's templates, by file name. */
export function builtInSources(language: string): Record<string, string> {
  const folder = assetPath(`templates/${language}`);
  const files = readdirSync(folder).filter((file) => file.endsWith(".yaml"));
  return Object.fromEntries(files.sort().map((file) => [file, readFileSync(`${folder}/${file}`, "utf8")]));
}

/** Parsing YAML takes longer than drawing a page, so the build keeps each language parsed, beside its source. */
async function builtInMessages(language: string): Promise<Messages> {
  const sources = builtInSources(language);
  const parsedPath = assetPath(`dist/templates/${language}.json`);
  const parsed = existsSync(parsedPath) ? JSON.parse(readFileSync(parsedPath, "utf8")) : undefined;
  const isFresh = Object.entries(sources).every(([file, source]) => parsed?.sources[file] === source);
  return isFresh ? parsed.messages : (await import("./template.ts")).parseTemplates(sources);
}
