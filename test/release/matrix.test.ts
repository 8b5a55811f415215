import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkRelease } from "../../src/release/disk/check.ts";
import { planRelease } from "../../src/release/disk/plan.ts";
import { writeRelease } from "../../src/release/disk/release.ts";
import { configOf, project } from "./project.ts";

const plan = (cwd, request = {}) => planRelease({ config: join(cwd, "dotbox.yaml"), ...request });

const tens = `[${Array.from({ length: 10 }, (_, index) => index + 1)}]`;

test("slides are reported with their own size of page, as pictures too", async () => {
  const config = configOf("make: worksheet, level: 1, puzzles: 1, slides: true, format: svg");
  const { outputs } = await plan(project({ "dotbox.yaml": config }));
  expect(outputs[0].papers).toEqual(["A4", "A4", "16:9", "16:9"]);
});

test("a matrix makes every combination, and the index shows and links each file", async () => {
  const outputs = configOf(
    'make: sheet, matrix: { lang: [en, fr], per-page: [1, 2] }, out: "{lang}/{per-page}.pdf"',
    'make: sheet, out: "{a} #1.svg"',
  );
  const cwd = project({ "dotbox.yaml": `index: true\ndefaults: { title: <i>Club }\n${outputs}` });
  const { manifest } = await writeRelease(await plan(cwd));
  const paths = ["en/1.pdf", "en/2.pdf", "fr/1.pdf", "fr/2.pdf", "{a} #1.svg"];
  expect(JSON.parse(readFileSync(manifest, "utf8")).files.map(({ path }) => path)).toEqual([
    ...paths,
    "index.html",
  ]);

  const index = join(cwd, "release/index.html");
  const page = readFileSync(index, "utf8");
  const links = [...page.matchAll(/<li><a href="([^"#]+)"><span class="sheet"><img src="data:/g)];
  expect(links.map(([, href]) => decodeURIComponent(href)).sort()).toEqual(paths);
  expect(page).toContain("&lt;i&gt;Club</h1>");
  expect(page).not.toContain("<i>");

  appendFileSync(index, "\n");
  const again = await plan(cwd, { check: true });
  // A long build drops its jobs and starts them again, which must give the same bytes.
  const restarted = { ...again, outputs: again.outputs.map((output) => ({ ...output, job: undefined })) };
  expect((await checkRelease(restarted)).differences).toEqual([
    { path: index, problem: "different", how: "edited" },
  ]);
});

test("a path that ends in a bare key is a folder, whatever is made", async () => {
  const config = configOf('make: sheet, matrix: { lang: [fr], paper: [a5] }, out: "{lang}/{paper}"');
  const { outputs } = await plan(project({ "dotbox.yaml": config }));
  expect(outputs[0].listed).toEqual(["fr/a5/score-sheet.pdf"]);
});

test("a long build's plan keeps only its first jobs", async () => {
  const config = configOf(
    `make: sheet, dots: 2, per-page: 1, matrix: { title: ${tens}, host: [a, b, c, d] }, out: "{title}{host}"`,
  );
  const { outputs } = await plan(project({ "dotbox.yaml": config }));
  expect([outputs.length, outputs.filter(({ job }) => job).length]).toEqual([40, 30]);
});

test.each([
  ['matrix: { title: [a, ../b] }, out: "x/{title}.pdf"', /title: "..\/b" cannot fill \{title\}/],
  ['matrix: { title: [..] }, out: "{title}/"', /".." cannot fill/],
  ['matrix: { title: ["C:"] }, out: "{title}/"', /outside the output folder/],
  ['matrix: { lang: [en] }, out: "{lnag}/"', /no key "lnag"/],
  ['matrix: { lang: [en, fr], dots: [3] }, out: "{dots}/"', /also written by the output on line 3 \(en, 3\)/],
  ["lang: de, matrix: { lang: [en] }", /also set on line 3/],
  [
    `matrix: { title: ${tens}, host: ${tens}, date: ${tens}, pages: ${tens} }`,
    /10000 outputs, and 1000 is the most/,
  ],
  ["out: Index.html/", /the build itself/],
  [Array.from({ length: 200 }, (_, index) => `k${index}: 1`).join(", "), /stopped after 100 faults.$/],
])("an output with %s is refused", async (keys, fault) => {
  const cwd = project({ "dotbox.yaml": `index: true\n${configOf(`make: sheet, ${keys}`)}` });
  await expect(plan(cwd)).rejects.toThrow(fault);
});

test.each([
  ["", "", { strict: true }],
  ["strict: true\n", "", {}],
  ["", ", strict: yes", {}],
])("a strict build refuses a warning before it writes: %#", async (top, own, request) => {
  const cwd = project({ "dotbox.yaml": top + configOf(`make: sheet, names: 王芳${own}`) });
  await expect(plan(cwd, request).then(writeRelease)).rejects.toMatchObject({
    exitCode: 1,
    message: expect.stringMatching(/dotbox.yaml:\d: sheet: .*王芳/),
  });
  expect(existsSync(join(cwd, "release"))).toBe(false);
});

test("templates for one language earn a warning only if no output is in it", async () => {
  const withLanguages = (languages) => {
    const config = configOf(
      `make: sheet, templates: words, matrix: { lang: [${languages}] }, out: "{lang}/"`,
    );
    return plan(project({ "dotbox.yaml": config, "words/fr/common.yaml": "game: Pipopipette" }), {
      strict: true,
    });
  };
  expect((await withLanguages("en, fr")).outputs).toHaveLength(2);
  await expect(withLanguages("en")).rejects.toThrow("--strict allows no warning");
});
