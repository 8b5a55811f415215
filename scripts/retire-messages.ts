// Writes src/migrations/earlier-messages.json: each message of a release that templates/ has since dropped or reworded.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fingerprintOf } from "../src/migrations/templates.ts";
import { type Messages, placeholdersOf } from "../src/wording/wording.ts";
import { readFolder } from "./build-messages.ts";

/** 0.1.0 and 0.2.0. */
const RELEASES = ["e73648b", "1fe2394"];

const languagesIn = (folder: string): Map<string, Messages> =>
  new Map(readdirSync(folder).map((language) => [language, readFolder(join(folder, language))]));

function releasedIn(commit: string): Map<string, Messages> {
  const folder = mkdtempSync(join(tmpdir(), "dotbox-templates-"));
  try {
    const archive = execFileSync("git", ["archive", commit, "templates"], { maxBuffer: 2 ** 26 });
    execFileSync("tar", ["-xf", "-", "-C", folder], { input: archive });
    return languagesIn(join(folder, "templates"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const today = languagesIn("templates");
const earlier = new Map<string, { placeholders: string[]; words: Record<string, string[]> }>();
for (const [language, messages] of RELEASES.flatMap((commit) => [...releasedIn(commit)])) {
  for (const [key, message] of Object.entries(messages)) {
    const [then, now] = [message, today.get(language)?.[key] ?? ""].map(fingerprintOf);
    if (then === now) continue;
    const { placeholders, words } = earlier.get(key) ?? { placeholders: [], words: {} };
    earlier.set(key, {
      placeholders: [...new Set([...placeholders, ...placeholdersOf(message)])],
      words: { ...words, [language]: [...new Set([...(words[language] ?? []), then])] },
    });
  }
}
const lines = [...earlier.keys()].sort().map((key) => `  "${key}": ${JSON.stringify(earlier.get(key))}`);
writeFileSync("src/migrations/earlier-messages.json", `{\n${lines.join(",\n")}\n}\n`);
