import { render } from "preact";
import { memo } from "../../basics/memo.ts";
import { loadWording } from "../../templates/load.ts";
import { fontFile, MAIN_FAMILY } from "../../typeset/text/shipped-fonts.ts";
import { LANGUAGES } from "../../wording/languages.ts";
import { isBrowserTooOld, OLDEST_BROWSERS } from "../shared/browsers.ts";
import { ignoreDoubleTaps } from "../shared/double-tap.ts";
import { holdPressedControl } from "../shared/steady.ts";
import { unpacker } from "./assets.ts";
import { openWorkspace } from "./browser.ts";
import type { Printable } from "./catalogue.ts";
import { adoptKeptList } from "./class/beginning.ts";
import { Downloads } from "./downloads.ts";
import type { Carried } from "./loader.ts";
import { firstKnown } from "./state/preferences.ts";
import { App } from "./view/app.tsx";
import { startWorkers } from "./workers.ts";

/** The build puts them here. */
declare const PRINTABLES: readonly Printable[];

const { assets: packed, houseStyle } = document.currentScript as HTMLScriptElement & Carried;
const asset = unpacker(packed);
const wordsIn = memo((language: string) =>
  loadWording({ asset }, language, new Map(Object.entries(houseStyle.wording))),
);
const root = document.body.appendChild(document.createElement("div"));

async function start(): Promise<void> {
  const workers = startWorkers(asset("web/studio-worker.js"), packed);
  for (const bold of [false, true]) {
    const bytes = asset(fontFile(MAIN_FAMILY, bold)) as BufferSource;
    document.fonts.add(new FontFace("Atkinson Hyperlegible Next", bytes, { weight: bold ? "700" : "400" }));
  }
  // A file that misses its target would open in the studio's place.
  for (const type of ["dragover", "drop"] as const)
    addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  ignoreDoubleTaps();
  holdPressedControl();

  const parts = { workers, downloads: new Downloads(workers), workspace: await openWorkspace(houseStyle) };
  await adoptKeptList(parts.workspace, PRINTABLES, workers);
  render(<App printables={PRINTABLES} wordsIn={wordsIn} {...parts} />, root);
}

if (isBrowserTooOld()) {
  const message = wordsIn(firstKnown(navigator.languages, LANGUAGES)).plain(
    "studio.old-browser",
    OLDEST_BROWSERS,
  );
  render(<p class="message">{message}</p>, root);
} else void start();
