import { render } from "preact";
import { memo } from "../../basics/memo.ts";
import { builtInMessages } from "../../templates/load.ts";
import { fontFile, MAIN_FAMILY } from "../../typeset/text/shipped-fonts.ts";
import { createWording } from "../../wording/wording.ts";
import { ignoreDoubleTaps } from "../shared/double-tap.ts";
import { type PackedAssets, unpacker } from "./assets.ts";
import type { Printable } from "./catalogue.ts";
import { App } from "./view/app.tsx";
import { startWorkers } from "./workers.ts";

/** The build puts them here. */
declare const PRINTABLES: readonly Printable[];

const packed: PackedAssets = JSON.parse(document.getElementById("assets")?.textContent ?? "");
const asset = unpacker(packed);
const workers = startWorkers(asset("web/studio-worker.js"), packed);

for (const bold of [false, true]) {
  const bytes = asset(fontFile(MAIN_FAMILY, bold)) as BufferSource;
  document.fonts.add(new FontFace("Atkinson Hyperlegible Next", bytes, { weight: bold ? "700" : "400" }));
}

// A file that misses its target would open in the studio's place.
for (const type of ["dragover", "drop"] as const)
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());

ignoreDoubleTaps();

const wordsIn = memo((language: string) => createWording(language, builtInMessages({ asset }, language)));
render(
  <App printables={PRINTABLES} workers={workers} wordsIn={wordsIn} />,
  document.body.appendChild(document.createElement("div")),
);
