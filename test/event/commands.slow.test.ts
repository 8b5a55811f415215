import { execFile } from "node:child_process";
import {
  appendFileSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { formatEvent } from "../../src/records/event/event.ts";
import { project } from "../release/project.ts";
import { BIN, dotbox, filesIn, inProject, inReadOnly, refusal, succeed, tempFolder } from "../support/cli.ts";
import { begin } from "./events.ts";

/** A folder with an event of eight players in it, whose matches have 8 boxes. */
function withEvent(damage = (text) => text) {
  const cwd = tempFolder();
  mkdirSync(join(cwd, "event"));
  writeFileSync(join(cwd, "event/event.json"), damage(formatEvent(begin([..."ABCDEFGH"]))));
  return { cwd, text: () => readFileSync(join(cwd, "event/event.json"), "utf8") };
}

/** A command's words are divided by spaces, and _ stands for a space within one. */
const wordsOf = (command) => `event ${command}`.split(" ").map((word) => word.replaceAll("_", " "));

function deskIn(cwd = tempFolder()) {
  const say = (command) => succeed(wordsOf(command), { cwd });
  const paper = () =>
    filesIn(join(cwd, "event"))
      .filter((name) => !name.endsWith(".json"))
      .join(" ");
  return { cwd, say, paper, run: (command) => JSON.parse(say(`${command} --json`).stdout) };
}

const written = ({ files }) => files.map(({ path, pages }) => `${path.slice(6)} ${pages}`);

test("an evening runs from its start to its certificates", () => {
  const { run, paper } = deskIn();
  expect(run("start --count 3 --dots 3x3 --lang fr")).toMatchObject({
    round: 1,
    rounds: 2,
    bye: "Joueur 1",
    teams: [],
  });
  expect(written(run("join Zoé Zelkova"))).toEqual(["round-1.pdf 3", "table-signs.pdf 2"]);
  run("result 1=5-3 2=1");
  expect(run("next").tables[0]).toEqual({
    table: 1,
    players: ["Zoé Zelkova", "Joueur 2"],
    boxes: null,
    section: null,
  });
  run("undo");
  const finished = run("finish");
  const scores = { rank: 1, name: "Zoé Zelkova", points: 2, opponents: 0, boxes: 7 };
  expect(finished.standings[0]).toEqual({ ...scores, section: null, team: null, left: false });
  expect(written(finished)).toEqual(["standings.pdf 1", "certificates.pdf 4"]);
  expect(paper()).toBe("certificates.pdf round-1.pdf standings.pdf table-signs.pdf");
});

const SCHOOLS = `Name,Age,School
Ada Alder,U11,Oakfield
Ben Birch,U11,Riverside
Cy Cedar,u11,riverside
Dee Damson,U11,Oakfield
Eli Elm,U9,Oakfield
Fay Fir,U9,Riverside
Gus Gorse,U9,
`;

test("a schools' tournament runs from its check-in through its finals to its results", () => {
  const { run, say, paper, cwd } = deskIn(project({ "list.csv": SCHOOLS }));
  const begun = run(
    "start --roster list.csv --section-column Age --team-column School --team-size 2 --dots 3x3",
  );
  expect(begun.tables.map(({ table, section }) => `${table} ${section}`)).toEqual(["1 U9", "2 U11", "3 U11"]);
  expect(begun.warnings).toEqual([]);
  expect(run("check-in --away gus_gorse")).toMatchObject({ away: ["Gus Gorse"], bye: null });
  expect(written(run("print --badges"))).toEqual(["badges.pdf 1"]);
  expect(say("absent Fay Fir").stdout).toContain('dotbox event leave "Fay Fir"');
  expect(run("join Hal Hazel --section u9 --team riverside").tables[0].players).toEqual([
    "Eli Elm",
    "Hal Hazel",
  ]);
  run("swap Eli_Elm Hal_Hazel");
  run("result 2=8 3=0");
  run("clear 2");
  expect(run("result 1=3-1 2=2-4 --unfinished").teams).toEqual([
    { rank: 1, name: "Riverside", points: 4 },
    { rank: 2, name: "Oakfield", points: 0 },
  ]);
  expect(say("rounds 1").stdout).toContain("Next: dotbox event finish");
  expect(written(run("final --top 2"))).toEqual(["round-2.pdf 4", "bracket.pdf 2"]);
  expect(refusal("event result 1=4", { cwd })).toContain('--winner "Eli Elm"');
  run("result 1=4 --winner eli_elm");
  run("result 2=7");
  expect(say("finish").stdout).toMatch(/First place, U9: Eli Elm\n.*\nFirst place, teams: /);
  expect(written(run("rename Eli_Elm Élie_Elm"))).toEqual([
    "standings.pdf 3",
    "certificates.pdf 8",
    "bracket.pdf 2",
  ]);
  expect(say("export").stderr).toContain("full names");
  expect(paper()).toBe("bracket.pdf certificates.pdf results.csv results.html standings.pdf table-signs.pdf");
});

test("a shared first place is offered a play-off, and two with no game each other", () => {
  const { say, run } = deskIn(withEvent().cwd);
  say("absent H");
  expect(say("absent G").stdout).toContain("dotbox event seat");
  expect(run("seat").tables[0]).toMatchObject({ boxes: null });
  say("result 1=8 3=8 4=5");
  expect(say("finish").stdout).toContain("dotbox event final --play-off");
  expect(run("final --play-off")).toMatchObject({ finished: false, round: 2, tables: { length: 1 } });
});

test("paper that no longer holds is removed, in whatever format it was made", () => {
  const { say, paper } = deskIn();
  const after = (command) => say(command) && paper();
  after("start --count 3 --dots 3x3 --format svg");
  expect(after("join Zoé")).toBe(
    "round-1-1.svg round-1-2.svg round-1-3.svg table-signs-1.svg table-signs-2.svg",
  );
  after("undo");
  expect(after("print --signs --format pdf")).toBe(
    "round-1-1.svg round-1-2.svg round-1.pdf table-signs-1.svg table-signs-2.svg table-signs.pdf",
  );
  expect(after("start --count 2 --force")).toBe("round-1.pdf table-signs.pdf");
  expect(after("standings")).toContain("standings.pdf");
  expect(after("result 1=30")).toBe("round-1.pdf table-signs.pdf");
});

test("an event leaves alone all that it did not write, and all that has been edited", () => {
  const { say, paper, cwd } = deskIn(
    project({ "event/certificates-2026.pdf": "mine", "event/round-2025.pdf": "mine" }),
  );
  succeed("tournament --count 2 -o event", { cwd });
  const bytesOf = (name) => readFileSync(join(cwd, "event", name));
  const theirs = bytesOf("standings.pdf");
  say("start --count 4");
  expect(refusal("event standings", { cwd })).toContain("did not write it");
  say("result 1=30 2=30");
  say("next");
  appendFileSync(join(cwd, "event/round-2.pdf"), "a note");
  expect(refusal("event print", { cwd })).toContain("has been edited");
  expect(say("undo").stderr).toContain('round-2.pdf" no longer holds');
  say("start --count 2 --force");
  expect(paper()).toBe(
    "certificates-2026.pdf match-sheets.pdf pairings.pdf round-1.pdf round-2.pdf round-2025.pdf standings.pdf table-signs.pdf",
  );
  expect(bytesOf("standings.pdf")).toEqual(theirs);
});

test("an event with no record of its paper, as 0.2.0 left it, knows it by its names", () => {
  const { say, paper, cwd } = deskIn();
  say("start --count 4");
  say("standings");
  succeed("certificate -o event/round-7.pdf", { cwd });
  rmSync(join(cwd, "event/.event-paper.json"));
  say("result 1=30");
  say("print --paper a5");
  expect(paper()).toBe("round-1.pdf round-7.pdf table-signs.pdf");
});

test("a logo is found again however the folder is reached, so it cannot come from a pipe", () => {
  const logo = readFileSync(inProject("test/logos/palette.png"));
  const cwd = project({ "logo.png": logo, "far/away/notes.txt": "" });
  expect(refusal("event start --count 2 --logo -", { cwd, input: logo })).toContain("from a pipe");
  symlinkSync(join(cwd, "far/away"), join(cwd, "near"), "junction");
  succeed("event start --count 2 --logo logo.png --event near/event", { cwd });
  succeed("event print", { cwd: join(cwd, "far/away") });
});

test.skipIf(process.platform === "win32")("the standings can be read in a read-only folder", () => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, "event.json"), formatEvent(begin(4)));
  const { status, stdout, stderr } = inReadOnly(cwd, "event standings --event . --json");
  expect([status, stderr]).toEqual([0, expect.stringContaining("read-only")]);
  expect(JSON.parse(stdout)).toMatchObject({ files: [], standings: { length: 4 } });
});

test("a start that fails leaves no folder", () => {
  const { status, cwd } = dotbox("event start --count 2 --event a/b/c --accent #eeeeee --strict --open");
  expect([status, filesIn(cwd)]).toEqual([1, []]);
});

test("a folder that cannot be made is refused with no hint of --out", () => {
  const cwd = project({ file: "" });
  expect(refusal("event start --count 2 --event file/event", { cwd, status: 1 })).not.toContain("--out");
});

test.each([
  ["start --count 4", "already holds an event"],
  ["start --count 4 -o -", "goes in a folder"],
  ["start --count 4 --system knockout --rounds 1", "as many rounds as its bracket"],
  ["start --count 4 --team-size 2", "needs teams"],
  ["next", "tables 1, 2, 3, 4"],
  ["result 1=5 2=9", "from 0 to 8"],
  ["result 1=5 --unfinished", "needs both"],
  ["result 1=5 --event none", "no event"],
  ["clear one", "not a whole number"],
  ["final", "top 2, 4 or 8"],
  ["print --bracket", "no bracket"],
  ["print --round 2", "has not been paired"],
  ["print", "event.json: print.paper", (text) => text.replace("{}", '{"paper":"a9"}')],
  ["print", "event.json: dots", (text) => text.replace("3x3", "three")],
  ["print", "put it back", (text) => text.replace("{}", '{"logo":"gone.png"}')],
])("event %s is refused, and changes nothing: %s", (words, fault, damage) => {
  const { cwd, text } = withEvent(damage);
  const before = text();
  expect(refusal(`event ${words}`, { cwd })).toContain(fault);
  expect(text()).toBe(before);
});

test.each([
  ["has no section", SCHOOLS.replace("U9", "")],
  ['"U 9" has only one player', SCHOOLS.replace("U9", "U 9")],
])("a list whose sections have a slip is refused: %s", (fault, list) => {
  const cwd = project({ "list.csv": list });
  expect(refusal("event start --roster list.csv --section-column Age", { cwd })).toContain(fault);
});

test("commands at once lose no result, though all find the lock of a run that was killed", async () => {
  const { cwd, text } = withEvent();
  mkdirSync(join(cwd, "event/.dotbox.lock"));
  utimesSync(join(cwd, "event/.dotbox.lock"), 0, 0);
  const enter = (table) =>
    promisify(execFile)(process.execPath, [BIN, "event", "result", `${table}=5`], { cwd });
  await Promise.all([1, 2, 3, 4].map(enter));
  expect(text().match(/"table":\d/g)).toHaveLength(4);
  expect(filesIn(join(cwd, "event"))).toEqual([".event-paper.json", "event.json"]);
});
