// From a material's outputs to files, in the format that was asked for.

import { collect, utf8 } from "../basics/bytes.ts";
import type { Output, Printed } from "../materials/material.ts";
import type { Page } from "../typeset/frame/frame.ts";
import type { LazyFile, Painting } from "./lazy-file.ts";
import { sealed } from "./seal.ts";

export async function filesOf(outputs: readonly Output[], painting: Painting): Promise<LazyFile[]> {
  const files = outputs.map((output) => lazyFile(output, painting));
  return painting.format === "pdf" ? files : (await import("./pictures.ts")).asPictures(files, painting);
}

function lazyFile(output: Output, { fonts, platform }: Painting): LazyFile {
  // pdfkit is slow to load, and a preview or a picture has no need of it.
  async function* render(
    { document, twoSided }: Printed,
    onPage?: (page: Page) => void,
  ): AsyncGenerator<Uint8Array> {
    const { renderPdf } = await import("../backends/pdf/render.ts");
    yield* renderPdf(document, fonts, { created: platform.created, twoSided }, onPage);
  }
  if ("document" in output) return { ...output, chunks: (onPage) => render(output, onPage) };
  // A PDF that a web page carries is the very file that its own command writes, seal and all.
  const carried = (printed: Printed): Promise<Uint8Array> =>
    collect(sealed(render(printed), "pdf", { covers: [] }));
  return {
    ...output,
    async *chunks() {
      yield "bytes" in output ? await output.bytes() : utf8(await output.text(carried));
    },
  };
}
