// Validates one of each kind of PDF as PDF/UA-1 and PDF/A-2a. With --all, it adds every language and
// some awkward cases. It needs a build, and verapdf on the PATH.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { LANGUAGES } from "../src/wording/languages.ts";
import { PRINTABLES, withNeeds } from "../test/support/materials.ts";

const FLAVOURS = ["ua1", "2a"];
/** So short a run is over before Java's optimising compiler pays its way. */
const env = { JAVA_OPTS: "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC", ...process.env };
const roster = resolve("fixtures/rosters/many-scripts.csv");
const withLanguages = resolve("fixtures/rosters/needs-columns.csv");
const event = { title: "Soirée <jeux> & Ελληνικά", host: "Nguyễn Thị Hoa", date: "3 March" };

const eachMaterial = (options: object): { make: string }[] =>
  PRINTABLES.map((make) => ({ make, ...withNeeds(make, options) }));

const brand = { logo: resolve("test/logos/transparent.png"), link: "https://example.org", accent: "#aa2222" };

const ONE_OF_EACH = [
  ...eachMaterial({}),
  { make: "card", tables: 2, ...brand },
  { make: "poster", logo: resolve("test/logos/shapes.svg"), link: "example.org", details: "Free" },
  { make: "sheet", boxes: "times", answers: true, up: 2 },
  {
    make: "sheet",
    boxes: "fractions,missing",
    score: "boxes",
    start: "icelandic",
    answers: true,
    lang: "de",
  },
  { make: "sheet", facts: resolve("fixtures/facts/words.csv"), dots: 4, answers: true },
  { make: "sheet", shape: "triangles", start: "swedish", largePrint: true },
  { make: "kit", tables: 2, combine: true },
  { make: "worksheet", level: 6, key: "table", hints: true, slides: true },
  { make: "worksheet", level: 5, roster: withLanguages, bilingual: true, hints: true },
  { make: "sheet", colour: true, names: "محمد علي,अनन्या", ...event },
];

const THE_REST = [
  ...LANGUAGES.filter((lang) => lang !== "en").flatMap((lang) => eachMaterial({ lang })),
  ...eachMaterial({ "large-print": true }),
  ...eachMaterial({ colour: true, landscape: true, paper: "letter", ...event, ...brand }),
  { make: "kit", tables: 3, players: 4, plan: "evening" },
  { make: "rules", brief: true },
  { make: "sheet", names: "محمد علي,שרה כהן,अनन्या,王芳" },
  { make: "sheet", dots: 30, paper: "a3" },
  { make: "tournament", count: 5, combine: true, up: 2 },
  { make: "worksheet", count: 3, duplex: true, up: 4 },
  { make: "lessons" },
  { make: "lessons", lessons: "6,9", roster },
  { make: "tournament", roster },
  { make: "worksheet", roster, duplex: true, spares: 1 },
  { make: "worksheet", count: 2, split: true },
  ...[1, 3, 4, 5].map((level) => ({ make: "worksheet", level, puzzles: 12 })),
];

const outputs = process.argv.includes("--all") ? [...ONE_OF_EACH, ...THE_REST] : ONE_OF_EACH;

function build(folder: string): string[] {
  const config = join(folder, "dotbox.json");
  const placed = outputs.map((output, index) => ({ ...output, out: `${index}-${output.make}/` }));
  writeFileSync(config, JSON.stringify({ outputs: placed }));
  const dotbox = (...args: string[]): unknown =>
    execFileSync(process.execPath, [resolve("bin/dotbox.js"), ...args], { cwd: folder, stdio: "pipe" });
  dotbox("build", config);
  for (const step of [
    "start --count 3 --rounds 1",
    "print --badges",
    "result 1=30",
    "final --top 2",
    "result 1=30",
    "finish",
  ])
    dotbox("event", ...step.split(" "));
  writeFileSync(join(folder, "class.csv"), "Name,Language,Large print\nAda Alder,,\nBen Birch,fr,yes\n");
  for (const step of ["start --roster class.csv", "score 1=wrong:2 2=absent", "report"])
    dotbox("class", ...step.split(" "));
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".pdf"))
    .map((path) => join(folder, path));
}

/** Only a file that is reported as a pass counts, so a validator that stops early fails the check. */
function validate(files: readonly string[], flavour: string): boolean {
  const flags = ["--flavour", flavour, "--format", "text", "--verbose"];
  const { error, stdout, stderr } = spawnSync("verapdf", [...flags, ...files], { encoding: "utf8", env });
  if (error) {
    console.error(
      "error: verapdf cannot be run.\nhint: install it from conda-forge, and put it on the PATH.",
    );
    return false;
  }
  const passed = files.filter((file) => stdout.includes(`PASS ${file}`)).length;
  console.log(`${flavour}: ${passed} of ${files.length} files pass`);
  if (passed < files.length) console.error(stdout.replace(/^PASS .*\n/gm, "") + stderr);
  return passed === files.length;
}

const folder = mkdtempSync(join(tmpdir(), "dotbox-verapdf-"));
const files = build(folder);
if (FLAVOURS.map((flavour) => validate(files, flavour)).every(Boolean)) rmSync(folder, { recursive: true });
else {
  console.error(`The files are kept in ${folder}`);
  process.exitCode = 1;
}
