// Writes a material's files into a folder as the command would, in this process.
import { join } from "node:path";
import { writeJob } from "../../src/cli/write-job.ts";
import { run } from "../../src/engine/run.ts";
import { placementOf } from "../../src/node/paths.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { noticeText } from "../../src/problem/terminal.ts";
import { loadMaterial } from "./materials.ts";

/** Gives what it says of the files that it kept. */
export async function writeIn(folder, name, { out = "", force = false, ...options }) {
  const job = await run(await loadMaterial(name), options, nodePlatform());
  const path = out || job.folder ? join(folder, out || job.folder) : `${folder}/`;
  const { notices } = await writeJob(job, placementOf(job, path), { force });
  return notices.map(noticeText).join("\n").replaceAll(`${folder}/`, "");
}
