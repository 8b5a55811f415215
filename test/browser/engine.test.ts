import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchBrowser } from "../../scripts/browsers.ts";
import { bundle, FOR_BROWSERS } from "../../scripts/bundle.ts";
import { inProject, succeed } from "../support/cli.ts";

const roster = inProject("fixtures/rosters/many-scripts.csv");
const [png, jpeg, svg] = ["interlaced.png", "cmyk.jpg", "shapes.svg"].map((name) =>
  inProject(`test/logos/${name}`),
);
const profiled = inProject("test/logos/profile.jpg");
const folder = mkdtempSync(join(tmpdir(), "dotbox-test-"));
const browser = await launchBrowser();
// Neither the place nor the language of the computer may show in the bytes.
const page = await browser.newPage();
await page.setOfflineMode(true);
await page.emulateTimezone("Pacific/Auckland");
await (await page.createCDPSession()).send("Emulation.setLocaleOverride", { locale: "tr-TR" });

beforeAll(async () => {
  const assets = ["fonts", "messages"]
    .flatMap((kind) => readdirSync(inProject(`dist/${kind}`)).map((name) => `${kind}/${name}`))
    .concat("resvg.wasm", "lcms.wasm", "srgb.icc")
    .map((path) => [path, readFileSync(inProject(`dist/${path}`), "base64")]);
  await bundle({
    ...FOR_BROWSERS,
    entryPoints: [inProject("test/browser/engine-page.ts")],
    outfile: join(folder, "engine.js"),
    banner: { js: `globalThis.assets = ${JSON.stringify(Object.fromEntries(assets))};` },
  });
  writeFileSync(join(folder, "index.html"), '<meta charset="utf-8"><script src="engine.js"></script>');
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
}, 60_000);

afterAll(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

test.each([
  ["sheet", { names: "Zoë,Ольга", paper: "letter" }],
  ["card", { title: "Soirée jeux", lang: "fr" }],
  ["rules", { logo: jpeg }],
  ["sheet", { logo: svg }],
  ["sheet", { logo: profiled }],
  ["poster", { logo: png, link: "https://bücher.example" }],
  ["worksheet", { roster, seed: "autumn" }],
])("Chromium makes a %s with the same bytes as the command", async (name, options) => {
  const inputs = Object.fromEntries(
    [roster, png, jpeg, svg, profiled].map((path) => [path, readFileSync(path, "base64")]),
  );
  const made = await page.evaluate((job) => globalThis.make(job), { name, options, inputs });
  const flags = Object.entries(options).flatMap(([key, value]) => [`--${key}`, value]);
  const { files } = JSON.parse(succeed([name, ...flags, "--no-system-fonts", "--json"]).stdout);
  expect(made.map((file) => createHash("sha256").update(file, "base64").digest("hex"))).toEqual(
    files.map(({ sha256 }) => sha256),
  );
});
