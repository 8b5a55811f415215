import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** Starts the Chromium that $CHROMIUM names, or else the first on the PATH. */
export function launchChromium(): Promise<Browser> {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM || onPath.find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on the PATH. Install it, or name it in $CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
