// The two ways in which pages leave the studio.

import type { Size } from "../../../typeset/frame/units.ts";
import type { Picture } from "../worker/preview.ts";
import { svgAddress } from "./picture.tsx";

/** Long enough for any browser to have started on the file. */
const KEEP_MILLISECONDS = 60_000;

export function saveFile(name: string, content: BlobPart): void {
  // With a type of its own, a PDF would open in Firefox and take the studio's place.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
}

/** Opens the print dialog on pages at their true size. The style sheet hides all else. */
export async function printPages(pictures: readonly Picture[]): Promise<void> {
  const { width, height } = pictures[0].size as Size;
  const style = Object.assign(document.createElement("style"), {
    textContent: `@page { size: ${width}pt ${height}pt; margin: 0 }`,
  });
  const images = pictures.map((picture) => Object.assign(new Image(), { src: svgAddress(picture), alt: "" }));
  const loaded = images.map((image) => new Promise((resolve) => image.addEventListener("load", resolve)));
  const printout = Object.assign(document.createElement("div"), { className: "printout" });
  printout.append(style, ...images);
  // A phone prints after `print` has returned, so the pages stay until the next ones take their place.
  document.querySelector(".printout")?.remove();
  document.body.append(printout);
  await Promise.all(loaded);
  for (const { src } of images) URL.revokeObjectURL(src);
  print();
}
