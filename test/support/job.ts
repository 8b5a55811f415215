// A material's job, run in this process, with its PDFs read back.
import { collect } from "../../src/basics/bytes.ts";
import { run as startJob } from "../../src/engine/run.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { noticeText } from "../../src/problem/terminal.ts";
import { loadMaterial } from "./materials.ts";
import { readPdf } from "./pdf.ts";

export async function run(name, options, out = "") {
  const material = await loadMaterial(name);
  const job = await startJob(material, options, nodePlatform({ newSeed: () => "new" }), { fileName: out });
  const bytes = async (index = 0) => Buffer.from(await collect(job.files[index].chunks()));
  return {
    ...job,
    names: job.files.map((file) => file.name),
    said: job.notices().map(noticeText).join("\n"),
    bytes,
    pdf: async (index = 0) => readPdf(await bytes(index)),
  };
}
