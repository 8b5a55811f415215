// Builds what `dotbox studio` writes into its page. It packs other files of dist/, so it comes last.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { compress } from "brotli/compress";
import { deflateSync } from "fflate";
import { base64 } from "../src/basics/bytes.ts";
import { describeMaterials } from "../src/web/studio/catalogue.ts";
import { bundle, FOR_BROWSERS } from "./bundle.ts";

const PAGE = "web/studio-page.js";
const WORKER = "web/studio-worker.js";

/** Few runs need these, so they may be slower to unpack. */
const SELDOM_USED = /^fonts\/noto-|\.wasm$/;

/** Higher ones take several times as long to build, and save only a few hundredths. */
const BROTLI_QUALITY = 6;

async function pack(path: string): Promise<[name: string, packed: string]> {
  const bytes = readFileSync(`dist/${path}`);
  return SELDOM_USED.test(path)
    ? [`${path}.br`, base64((await compress(bytes, { quality: BROTLI_QUALITY })) as Uint8Array)]
    : [path, base64(deflateSync(bytes))];
}

export async function buildStudio(): Promise<void> {
  await Promise.all([
    bundle({ ...FOR_BROWSERS, entryPoints: ["src/web/studio/worker/main.ts"], outfile: `dist/${WORKER}` }),
    bundle({
      ...FOR_BROWSERS,
      entryPoints: ["src/web/studio/loader.ts", "src/web/studio/style/index.css"],
      entryNames: "studio",
      outdir: "dist/web",
    }),
    bundle({
      ...FOR_BROWSERS,
      entryPoints: ["src/web/studio/main.tsx"],
      outfile: `dist/${PAGE}`,
      define: { PRINTABLES: JSON.stringify(await describeMaterials()) },
    }),
  ]);
  const paths = readdirSync("dist", { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.(ttf|pairs|wasm|icc)$|^messages\/.|^web\/board\./.test(path));
  const packed = await Promise.all([PAGE, WORKER, ...paths.sort()].map(pack));
  writeFileSync("dist/web/studio-assets.json", JSON.stringify(Object.fromEntries(packed)));
  rmSync(`dist/${WORKER}`);
}
