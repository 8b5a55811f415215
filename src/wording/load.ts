import { existsSync, readFileSync } from "node:fs";
import { assetPath } from "../assets.ts";
import { createWording, type Messages, type Wording } from "./wording.ts";

export async function loadWording(language: string): Promise<Wording> {
  return createWording(language, await builtInMessages(language));
}

/** Parsing YAML takes longer than drawing a page, so the build keeps each template parsed, beside its source. */
async function builtInMessages(language: string): Promise<Messages> {
  const source = readFileSync(assetPath(`templates/${language}.yaml`), "utf8");
  const parsedPath = assetPath(`dist/templates/${language}.json`);
  const parsed = existsSync(parsedPath) ? JSON.parse(readFileSync(parsedPath, "utf8")) : undefined;
  return parsed?.source === source ? parsed.messages : (await import("./template.ts")).parseTemplate(source);
}
