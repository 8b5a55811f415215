import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { dotbox, filesIn, succeed } from "../support/cli.ts";
import { readPdf } from "../support/pdf.ts";
import { configOf, faultsOf, matching, project, snapshot } from "./project.ts";

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

test("a build writes each output as its command would, with a manifest and sums", () => {
  const cwd = project({
    "club/class.csv": "Name\nAda Alder\nBen Birch\n",
    "club/print.yaml": `out: site\ndefaults: { title: Games Night, pages: 3 }\n${configOf(
      "make: sheet, out: letter/score.pdf, paper: letter",
      "make: worksheet, out: class.pdf, roster: class.csv, title: ",
    )}`,
  });
  const { path, stdout } = succeed("build club/print.yaml --json", { cwd });
  const read = (name) => readFileSync(path(`club/site/${name}`));
  const files = ["letter/score.pdf", "class.pdf", "class-key.pdf"].map((name) => ({
    path: name,
    pages: readPdf(read(name)).pages.length,
    bytes: read(name).length,
    sha256: sha256(read(name)),
  }));
  expect(JSON.parse(String(read("manifest.json")))).toMatchObject({ version: 1, dotbox: version, files });
  expect(String(read("SHA256SUMS"))).toBe(files.map((file) => `${file.sha256}  ${file.path}\n`).join(""));
  expect(JSON.parse(stdout).files).toEqual(
    files.map((file) => ({ ...file, path: join("club/site", file.path) })),
  );

  const sheet = succeed(["sheet", "--title", "Games Night", "--pages", "3", "--paper", "letter", "-o", "-"]);
  expect(sha256(sheet.bytes)).toBe(files[0].sha256);
  expect(readPdf(read("class.pdf")).text()).toContain("Ben Birch");
  expect(readPdf(read("class.pdf")).text()).not.toContain("Games Night");
});

test("the zone, the locale and the folder change no byte, and each document has its own ID", () => {
  const files = {
    "class.csv": "Name\nZoë Işık\nÅsa Iversen\nÇelik Öz\n",
    "dotbox.yaml": configOf(
      "make: kit",
      "make: worksheet, roster: class.csv",
      "make: tournament, roster: class.csv",
    ),
  };
  const here = succeed("build", { cwd: project(files), env: { TZ: "America/Los_Angeles", LC_ALL: "C" } });
  const there = succeed(["build", join(project(files), "dotbox.yaml"), "-o", "état/set"], {
    env: { TZ: "Pacific/Kiritimati", LC_ALL: "tr_TR.UTF-8" },
  });
  expect(snapshot(there.path("état/set"))).toEqual(snapshot(here.path("release")));

  const pdfs = filesIn(here.cwd).filter((name) => String(name).endsWith(".pdf"));
  expect(pdfs.length).toBeGreaterThan(8);
  expect(new Set(pdfs.map((name) => readPdf(here.path(name)).id)).size).toBe(pdfs.length);
});

test("a build takes no font from the computer, and says which output needs one", () => {
  const { stderr } = succeed("build", {
    cwd: project({ "dotbox.yaml": configOf("make: sheet, names: 王芳") }),
  });
  expect(stderr).toMatch(/^warning: dotbox.yaml:2: sheet: no font has "王芳"/);
});

test("--check writes nothing, and names each file that is missing or differs", () => {
  const cwd = project({
    "dotbox.yaml": configOf(...["a", "b", "c"].map((name) => `make: sheet, out: ${name}.pdf`)),
  });
  expect(dotbox("build --check", { cwd }).status).toBe(1);
  expect(filesIn(cwd)).toEqual(["dotbox.yaml"]);

  const { path } = succeed("build", { cwd });
  succeed("build --check", { cwd });
  rmSync(path("release/a.pdf"));
  for (const name of ["b.pdf", "SHA256SUMS"]) appendFileSync(path(`release/${name}`), "\n");
  const before = snapshot(cwd);
  const { status, stdout, stderr } = dotbox("build --check --json", { cwd });
  expect(status).toBe(1);
  expect(JSON.parse(stdout).differences).toMatchObject([
    { path: "release/a.pdf", problem: "missing" },
    { path: "release/b.pdf", problem: "different" },
    { path: "release/SHA256SUMS", problem: "different" },
  ]);
  expect(stderr).toMatch(/a.pdf is missing\n.*b.pdf is different: it has been changed since/);
  expect(snapshot(cwd)).toEqual(before);
});

test("a build that fails in its last file leaves the last release whole", () => {
  const cwd = project({ "dotbox.yaml": configOf("make: sheet", "make: rules") });
  succeed("build", { cwd });
  const outputs = ["make: sheet, dots: 4", "make: worksheet, out: new/late.pdf, templates: words"];
  project({ "dotbox.yaml": configOf(...outputs), "words/en/worksheet.yaml": "key:\n  name: 王" }, cwd);
  expect(faultsOf("build", cwd)).toEqual(matching(/^dotbox.yaml:3: worksheet: no font has "王"/));
});

test("files that leave the config are removed, but never one that was changed or is not dotbox's", () => {
  const outputs = ["kept", "old/gone", "edited"].map((name) => `make: sheet, out: ${name}.pdf`);
  const cwd = project({ "dotbox.yaml": configOf(...outputs), "release/notes.txt": "mine" });
  const { path } = succeed("build", { cwd });
  const manifest = JSON.parse(readFileSync(path("release/manifest.json"), "utf8"));
  manifest.files.push(
    { path: "notes.txt", sha256: sha256("mine") },
    { ...manifest.files[0], path: "../outside.pdf" },
  );
  appendFileSync(path("release/edited.pdf"), "\n");
  project(
    {
      "dotbox.yaml": configOf(outputs[0]),
      "outside.pdf": readFileSync(path("release/kept.pdf")),
      "release/manifest.json": JSON.stringify(manifest),
    },
    cwd,
  );
  const { stdout, stderr } = succeed("build --json", { cwd });
  expect(JSON.parse(stdout).removed).toEqual(["release/old/gone.pdf"]);
  expect(stderr).toMatch(/edited.pdf.* is kept/);
  expect(filesIn(path("release"))).toEqual([
    "SHA256SUMS",
    "edited.pdf",
    "kept.pdf",
    "manifest.json",
    "notes.txt",
  ]);
  expect(existsSync(path("outside.pdf"))).toBe(true);
});

test.each([
  ["score-sheet.pdf", "%PDF-1.4"],
  ["manifest.json", '{"name": "A web app"}'],
  ["SHA256SUMS", `${"0".repeat(64)}  setup.exe\n`],
])("someone else's %s is replaced only with --force", (name, content) => {
  const cwd = project({ "dotbox.yaml": configOf("make: sheet"), [`release/${name}`]: content });
  expect(faultsOf("build", cwd)).toEqual(matching(/dotbox did not make it/));
  succeed("build --force", { cwd });
});

test("even --force writes over no input, and through no link that leaves the folder", () => {
  const outputs = ["dotbox.yaml", "words/en/sheet.yaml, templates: words", "away/a.pdf", "dangling.pdf"];
  const cwd = project({
    "dotbox.yaml": configOf(...outputs.map((out) => `make: sheet, out: ${out}`)),
    "words/en/sheet.yaml": "name: Mine",
  });
  const away = project({});
  symlinkSync(away, join(cwd, "away"));
  symlinkSync(join(away, "new.pdf"), join(cwd, "dangling.pdf"));
  expect(faultsOf("build --force -o .", cwd)).toEqual(
    matching(
      /:2: out: .* is an input/,
      /:3: out: .* is an input/,
      /:4: out: .* by a link/,
      /:5: out: .* by a link/,
    ),
  );
});
