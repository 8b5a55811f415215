import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { MATERIALS } from "../../../src/materials/registry.ts";
import { BIN, inProject, succeed, tempFolder } from "../../support/cli.ts";
import { readPdf } from "../../support/pdf.ts";
import { BROWSERS } from "../support/browser.ts";
import { fileWith, notingBlobs, openStudio, STUDIO } from "./page.ts";

const sorted = (files) =>
  Object.entries(files)
    .map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")])
    .sort();

/** What the shown command writes, when a real shell reads it. */
function runShown(command, cwd = tempFolder()) {
  const script = `dotbox() { "$NODE" "$BIN" "$@"; }; ${command} --no-system-fonts --json`;
  const env = { ...process.env, NODE: process.execPath, BIN, SOURCE_DATE_EPOCH: "" };
  const { files } = JSON.parse(execFileSync("sh", ["-c", script], { cwd, env, stdio: "pipe" }));
  return sorted(
    Object.fromEntries(files.map(({ path }) => [path.split("/").at(-1), readFileSync(join(cwd, path))])),
  );
}

async function downloadAll(studio) {
  await studio.expectSettled();
  if (await studio.has("Download all")) return sorted(unzipSync((await studio.save("Download all")).bytes));
  const { name, bytes } = await studio.save();
  return sorted({ [name]: bytes });
}

describe.each(BROWSERS)("in %s", (browser) => {
  test("every material's download has the bytes of the command that is shown", async () => {
    const studio = await openStudio("", { browser });
    for (const name of Object.keys(MATERIALS).filter((name) => name !== "studio")) {
      await studio.go(`${name}?title=Soir%C3%A9e+%24HOME+%3Cb%3E+%22it's%22&lang=fr`);
      expect(await studio.command()).toContain(`dotbox ${name} `);
      const files = await downloadAll(studio);
      expect(files, name).toEqual(runShown(await studio.command()));
    }
  });

  test("a teacher reads a class list, mends it, and gets the command's worksheets", async () => {
    const studio = await openStudio("worksheet?seed=autumn", { browser, prepare: notingBlobs });
    await studio.follow("Add names");
    const list = "Name,Nickname,Level\nAda Aldre,Addy,1\nمحمد علي,Mo,3\nTest Student,Tess,2\n";
    await studio.upload(".drop", fileWith("4b.csv", list));
    await expect.poll(() => studio.text(".people h2")).toBe("2 names · 1 row left out");
    expect(await studio.text(".people .help")).toContain("4");

    await studio.press("Name: B");
    await expect.poll(() => studio.cells("name")).toMatch(/^Addy,/);
    await studio.fill("Name, line 1", "Alder, Ada ");
    await studio.press("Name: A");
    await expect.poll(() => studio.cells("name")).toMatch(/^Ada Alder,محمد/);
    await studio.tick("Include, line 3");
    await studio.fill("Name, line 4", "=1+1");
    await studio.follow("Use these 4 names");

    await expect.poll(studio.previewText).toContain("Ada Alder");
    expect(await studio.address()).toBe("worksheet?seed=autumn");
    const files = await downloadAll(studio);
    await studio.open("For the command line");
    const [cwd, saved] = [tempFolder(), await studio.save("Save class.csv")];
    writeFileSync(join(cwd, saved.name), saved.bytes);
    expect(String(saved.bytes)).toMatch(/\n"?'=1\+1"?,/);
    expect(files).toEqual(runShown(await studio.command(), cwd));
  });
});

test("the file is 4.5 MB at most, and a build makes the same one", () => {
  expect(statSync(STUDIO).size).toBeLessThanOrEqual(4_500_000);
  const cwd = tempFolder();
  writeFileSync(join(cwd, "dotbox.yaml"), "defaults: { paper: letter }\noutputs: [{ make: studio }]");
  expect(
    readFileSync(succeed("build", { cwd }).path("release/studio.html")).equals(readFileSync(STUDIO)),
  ).toBe(true);
});

test("Print gives the file's pages, at their true size", async () => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(
      () => void Object.assign(window, { print: () => document.body.classList.add("printed") }),
    );
  const studio = await openStudio("card?paper=letter", { prepare });
  await studio.settled();
  await studio.press("Print");
  await studio.page.waitForSelector(".printed");
  const printed = readPdf(await studio.page.pdf({ preferCSSPageSize: true })).pages;
  const made = readPdf(succeed("card --paper letter -o -").bytes).pages;
  const edges = (page) => [page.width, page.height, ...Object.values(page.inkBounds())];
  expect(printed.map(edges)).toEqual(
    made.map((page) => edges(page).map((edge) => expect.closeTo(edge, -0.5))),
  );

  // The browser's own Print gives what shows now, and never the pages of an earlier screen.
  await studio.go("sheet?pages=3");
  await studio.settled();
  await studio.page.waitForSelector(".printout.whole");
  expect(readPdf(await studio.page.pdf({ preferCSSPageSize: true })).pages).toHaveLength(3);
  await studio.go("nothing");
  expect(readPdf(await studio.page.pdf()).pages[0].text()).toContain("names nothing");
});

test("a long run goes on when its form is left, and can be cancelled", async () => {
  const studio = await openStudio("worksheet?count=20000&level=5&seed=a");
  await studio.settled();
  await studio.press("Download", "Download");
  await studio.go("card");
  expect(await studio.count("progress")).toBe(1);
  await studio.back();
  await studio.press("Cancel");
  await expect.poll(() => studio.count("progress")).toBe(0);
  expect(await studio.page.evaluate(() => document.activeElement.textContent)).toBe("Download");
  await studio.fill("Or sheets with no name", "2");
  await studio.settled();
  expect(readPdf((await studio.save()).bytes).pages).toHaveLength(2);
});

test("a saved config builds the same file, and opens again", async () => {
  const studio = await openStudio("sheet?dots=4x4&title=007&large-print=true&format=png");
  const files = await downloadAll(studio);
  await studio.open("For the command line");
  const config = fileWith("dotbox.yaml", (await studio.save("Save dotbox.yaml")).bytes);
  succeed(["build", config]);
  const built = readFileSync(join(config, "../release", files[0][0]));
  expect(files).toEqual(sorted({ "score-sheet.png": built }));

  const command = await studio.command();
  const other = await openStudio("", { locale: "en-US" });
  await other.upload(".device", fileWith("bad.yaml", "outputs:\n  - make: crad"), ".yaml");
  await expect.poll(() => other.text(".fault")).toContain("bad.yaml:2");
  await other.upload(".device", config, ".yaml");
  await other.expectSettled();
  expect(await other.command()).toBe(command);
});

test("a name that no font has gets a notice, until a font is added", async () => {
  const studio = await openStudio("sheet", { prepare: notingBlobs });
  await studio.open("More settings");
  await studio.fill("Names", "ⴰⵣ");
  await expect.poll(() => studio.texts(".warning")).toEqual([expect.stringContaining("ⴰⵣ")]);
  await studio.upload("#option-font", fileWith("notes.ttf", "No font"));
  await expect.poll(() => studio.fault("font")).toContain("notes.ttf");
  await studio.press("Remove");
  const font =
    "node_modules/@expo-google-fonts/noto-sans-tifinagh/400Regular/NotoSansTifinagh_400Regular.ttf";
  await studio.upload("#option-font", inProject(font));
  await expect.poll(studio.previewText).toContain("ⴰⵣ");
  expect(await studio.text(".warning")).toBe("");
  expect(await studio.address()).toBe("sheet");
});

test("a studio of one's own carries its wording, language, logo and accent, and no path", async () => {
  const cwd = tempFolder();
  mkdirSync(join(cwd, "ours/fr"), { recursive: true });
  writeFileSync(join(cwd, "ours/fr/common.yaml"), "game: Les petits carrés");
  writeFileSync(join(cwd, "ours/fr/studio.yaml"), "actions: { download: Emporter }");
  const flags = [
    "--templates",
    "ours",
    "--lang",
    "fr",
    "--accent",
    "#770022",
    "--logo",
    inProject("test/logos/palette.png"),
  ];
  const file = succeed(["studio", ...flags], { cwd }).path("studio.html");
  expect(readFileSync(file, "utf8")).not.toContain("test/logos");
  const studio = await openStudio("card", { file });
  await studio.expectSettled();
  const card = succeed(["card", ...flags, "--no-system-fonts", "-o", "-"], { cwd }).bytes;
  expect((await studio.save("Emporter")).bytes.equals(card)).toBe(true);
});

test("a zip of pupils' own files has the key beside their folder", async () => {
  const studio = await openStudio("worksheet?count=2&split=true");
  const names = (await downloadAll(studio)).map(([name]) => name);
  expect(names.filter((name) => !name.startsWith("worksheet/"))).toEqual([expect.stringContaining("key")]);
  expect(names).toHaveLength(3);
});
