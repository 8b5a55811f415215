// Builds what `dotbox studio` writes into its page. It packs other files of dist/, so it comes last.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { deflateSync } from "fflate";
import { describeMaterials } from "../src/web/studio/catalogue.ts";
import { bundle, FOR_BROWSERS } from "./bundle.ts";

const WORKER = "web/studio-worker.js";

export async function buildStudio(): Promise<void> {
  await Promise.all([
    bundle({ ...FOR_BROWSERS, entryPoints: ["src/web/studio/worker/main.ts"], outfile: `dist/${WORKER}` }),
    bundle({
      ...FOR_BROWSERS,
      entryPoints: ["src/web/studio/main.tsx", "src/web/studio/style/index.css"],
      entryNames: "studio",
      outdir: "dist/web",
      define: { PRINTABLES: JSON.stringify(await describeMaterials()) },
    }),
  ]);
  const paths = readdirSync("dist", { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.(ttf|pairs|wasm|icc)$|^messages\/.|^web\/board\./.test(path));
  const packed = [WORKER, ...paths.sort()].map((path) => [
    path,
    Buffer.from(deflateSync(readFileSync(`dist/${path}`))).toString("base64"),
  ]);
  writeFileSync("dist/web/studio-assets.json", JSON.stringify(Object.fromEntries(packed)));
  rmSync(`dist/${WORKER}`);
}
