import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { start } from "../../src/records/event/changes.ts";
import { formatEvent } from "../../src/records/event/file.ts";
import { project } from "../release/project.ts";
import { BIN, dotbox, filesIn, inProject, refusal, succeed, tempFolder } from "../support/cli.ts";

/** A folder with an event of eight players in it, whose matches have 8 boxes. */
function withEvent(damage = (text) => text) {
  const cwd = tempFolder();
  const { log } = start({
    system: "swiss",
    rounds: 3,
    games: 2,
    dots: "3x3",
    print: {},
    players: [..."ABCDEFGH"],
  });
  mkdirSync(join(cwd, "event"));
  writeFileSync(join(cwd, "event/event.json"), damage(formatEvent(log)));
  return { cwd, text: () => readFileSync(join(cwd, "event/event.json"), "utf8") };
}

test("an evening runs from its start to its certificates", () => {
  const cwd = tempFolder();
  const run = (words) => JSON.parse(succeed(`event ${words} --json`, { cwd }).stdout);
  const written = ({ files }) => files.map(({ path, pages }) => `${path.slice(6)} ${pages}`);
  expect(run("start --count 3 --dots 3x3 --lang fr")).toMatchObject({ round: 1, rounds: 2, bye: "Joueur 1" });
  expect(written(run("join Zoé Zelkova"))).toEqual(["round-1.pdf 3", "table-signs.pdf 2"]);
  run("result 1=5-3 2=1");
  expect(run("next").tables[0]).toEqual({ table: 1, players: ["Zoé Zelkova", "Joueur 2"], boxes: null });
  run("undo");
  const finished = run("finish");
  expect(finished.standings[0]).toEqual({ rank: 1, name: "Zoé Zelkova", points: 2, opponents: 0, boxes: 7 });
  expect(written(finished)).toEqual(["standings.pdf 1", "certificates.pdf 4"]);
  expect(filesIn(join(cwd, "event")).join(" ")).toBe(
    "certificates.pdf event.json round-1.pdf standings.pdf table-signs.pdf",
  );
});

test("paper that no longer holds is removed, in whatever format it was made", () => {
  const cwd = tempFolder();
  const after = (words) => {
    succeed(`event ${words}`, { cwd });
    return filesIn(join(cwd, "event")).slice(1).join(" ");
  };
  after("start --count 3 --dots 3x3 --format svg");
  expect(after("join Zoé")).toBe(
    "round-1-1.svg round-1-2.svg round-1-3.svg table-signs-1.svg table-signs-2.svg",
  );
  after("undo");
  expect(after("print --signs --format pdf")).toBe(
    "round-1-1.svg round-1-2.svg round-1.pdf table-signs-1.svg table-signs-2.svg table-signs.pdf",
  );
  expect(after("start --count 2 --force")).toBe("round-1.pdf table-signs.pdf");
});

test("a logo is found again however the folder is reached, so it cannot come from a pipe", () => {
  const logo = readFileSync(inProject("test/logos/palette.png"));
  const cwd = project({ "logo.png": logo, "far/away/notes.txt": "" });
  expect(refusal("event start --count 2 --logo -", { cwd, input: logo })).toContain("from a pipe");
  symlinkSync(join(cwd, "far/away"), join(cwd, "near"), "junction");
  succeed("event start --count 2 --logo logo.png --event near/event", { cwd });
  succeed("event print", { cwd: join(cwd, "far/away") });
});

test("a start that fails leaves no folder", () => {
  const { status, cwd } = dotbox("event start --count 2 --event a/b/c --accent #eeeeee --strict --open");
  expect([status, filesIn(cwd)]).toEqual([1, []]);
});

test.each([
  ["start --count 4", "already holds an event"],
  ["start --count 4 -o -", "goes in a folder"],
  ["next", "tables 1, 2, 3, 4"],
  ["result 1=5 2=9", "from 0 to 8"],
  ["result 1=5 --event none", "no event"],
  ["print", "print.paper", (text) => text.replace("{}", '{"paper":"a9"}')],
  ["print", "put it back", (text) => text.replace("{}", '{"logo":"gone.png"}')],
])("event %s is refused, and changes nothing: %s", (words, fault, damage) => {
  const { cwd, text } = withEvent(damage);
  const before = text();
  expect(refusal(`event ${words}`, { cwd })).toContain(fault);
  expect(text()).toBe(before);
});

test("commands at once lose no result, and the claims of dead runs hold none of them up", async () => {
  const { cwd, text } = withEvent();
  const [ended, reused] = [99_999_999, process.pid].map((pid) => join(cwd, `event/.dotbox-${pid}-a.lock`));
  for (const path of [ended, reused]) writeFileSync(path, "");
  utimesSync(reused, 0, 0);
  const enter = (table) =>
    promisify(execFile)(process.execPath, [BIN, "event", "result", `${table}=5`], { cwd });
  await Promise.all([1, 2, 3, 4].map(enter));
  expect(text().match(/"table":\d/g)).toHaveLength(4);
  expect(filesIn(join(cwd, "event"))).toEqual(["event.json"]);
});
