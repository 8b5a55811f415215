import { expect, test } from "vitest";
import { tidyName } from "../../src/roster/names.ts";
import { type Flags, read, summarise } from "./reading.ts";

const BOTH = "Ada Alder | Ben Birch";
const LEVELLED = "Ada Alder=1 | Ben Birch=3";

test.each([
  "Nom;Prénom\nAlder;Ada\nBirch;Ben",
  "Nom de l'élève;Prénom(s)\nAlder;Ada\nBirch;Ben",
  "Name;Vorname;Klasse\nAlder;Ada;4b\nBirch;Ben;4b",
  "Name;Rufname\nAlder;Ada\nBirch;Ben",
  "Apellidos,Nombre\nAlder,Ada\nBirch,Ben",
  "Name,Surname\nAda,Alder\nBen,Birch",
  "Name,First name\nAda Alder,Ada\nBen Birch,Ben",
  "student_first_name,STUDENT-LAST-NAME\nAda,Alder\nBen,Birch",
  'Full name,Sortable name\nAda Alder,"Alder, Ada"\nBen Birch,"Birch, Ben"',
  'Sortable name,Email\n"Alder, Ada",a@example.org\n"Birch, Ben",b@example.org',
  "Full name,Display name\nAda Alder,Ada Alder\nBen Birch,Ben Birch",
  "Student Last,Student First Middle\nAlder,Ada\nBirch,Ben",
  "Parent name,Teacher,User name,Pupil\nPat Pine,Tess Teak,aa,Ada Alder\nPat Pine,Tess Teak,bb,Ben Birch",
  "Name (parent),Name (child)\nPat Pine,Ada Alder\nPat Pine,Ben Birch",
  "First name,Last name,Child's name\nPat,Pine,Ada Alder\nPat,Pine,Ben Birch",
  "Students\n\nQuiz 1,Name\n5,Ada Alder\n6,Ben Birch",
  "Students\n\nNom Prénom\nAlder Ada\nBirch Ben",
  "Students\nPlayer,Club\nAda Alder,Oaks\nBen Birch,Elms",
  "Student,Name\n101,Ada Alder\n102,Ben Birch",
  "First name,Last name,Preferred name\nAdelaide,Alder,Ada Alder\nBen,Birch,",
  "Name,First,Last\nAda Alder,,\nBen Birch,Ben,Birch",
  "Name (Last First)\nAlder Ada\nBirch Ben",
  '"Name, Vorname";Klasse\nAlder, Ada;4b\nBirch, Ben;4b',
  "Name\nAlder, Ada\nBirch, Ben",
  "Last name, First name\nAlder, Ada\nBirch, Ben",
  'ID, Name\n1, "Alder, Ada" \n2, "Birch, Ben"',
  "Pupil,,Contact\nFirst name,Last name,Phone\nAda,Alder,1\nBen,Birch,2",
  "Name:,Autumn Cup\nVenue:,Hall\n\nPlayer,Club\nAda Alder,Oaks\nBen Birch,Elms",
  "Oak Lane, 4B\nÉlève\nAlder, Ada\nBirch, Ben",
  "Timestamp,What is your name?\n1/2/2026,Ada Alder\n1/2/2026,Ben Birch",
  "Order Name,Ticket First Name,Ticket Last Name\nPat Pine,Ada,Alder\nPat Pine,Ben,Birch",
  "Name,Long name,First name\nada.alder,Alder,Ada\nben.birch,Birch,Ben",
  "ID,Name\nAda Alder,ada\nBen Birch,",
  "Prefix,First name,Last name\nMs,Ada,Alder\nDr,Ben,Birch",
  "Voornaam;Tussenvoegsel;Achternaam\nAda;;Alder\nBen;;Birch",
  "Nome completo;Turma\nAda&#32;Alder;5B\nBen&nbsp;Birch;5B",
  "2 Schüler;Test\nAda Alder;1,5\nBen Birch;2",
  'Name,Seat\nAda Alder,"""Quiet"" table\nby the door"\nBen Birch,',
  "Name,RSVP\nAda Alder,Yes\nGus Gum,Waiting list\nBen Birch,",
  "Name,Class\nAda Alder,5B\nBen Birch,5B\nCheck with reception",
  "Room,Seats\nHall,30\n\nName,Age\nAda Alder,9\nBen Birch,9",
])("finds the names by the header of %j", async (text) => {
  expect(summarise(await read(text))).toBe(BOTH);
});

test.each([
  "Alder, Ada\nBirch, Ben",
  "Ada Alder\nBirch, Ben",
  "Ada Alder,\nBen Birch,",
  "1. Ada Alder\n2) Ben Birch",
  "1. Alder, Ada\n2. Birch, Ben",
  "1.\tAda Alder\n2.\tBen Birch",
  "• Ada Alder\n- Ben Birch",
  "Ada\u00a0Alder\rBen  Birch\r",
  "Ada Alder <ada@example.org>\nBen Birch <ben@example.org>",
  "s1,Ada Alder,ada@example.org\ns2,Ben Birch,ben@example.org",
  "Ada Alder,student,active\nBen Birch,student,active",
  "Teacher:,Ms Teak\nDate:,1 May\n4B,Ada Alder\n4B,Ben Birch",
  "Ada Alder,absent\nBen Birch,90",
  'To: "Alder, Ada" <ada@example.org>,\n Ben Birch <ben@example.org>',
  "Alder, Ada <ada@example.org>\nBirch, Ben <ben@example.org>",
  "Ada,Alder,ada.alder@example.org\nBen,Birch,benbirch2@example.org",
  "Ada Alder;301\nBen Birch;302\n\n2 pupils",
  "a) Ada Alder\nb) Ben Birch",
  "Spring Open 2026\nAda Alder\nBen Birch",
  "Group A\nAda Alder\n\nGroup B\nBen Birch",
  "Chess club\n\nAda Alder\nBen Birch",
  "\x1b[31mAda\x1b[0m \u202eAlder\nBen Birch\0",
])("finds the names with no header in %j", async (text) => {
  expect(summarise(await read(text))).toBe(BOTH);
});

test.each([
  "sep=;\nName;Level\nAda Alder;1,0\nBen Birch;Level 3",
  "Name,Level (1-5),Grade level\nAda Alder,1,7\nBen Birch,3,8",
  "| Name | Level |\n|---|---|\n| Ada Alder | 1 |\n| Ben Birch | 3 |",
  "Name         Class  Level\n-----------  -----  -----\nAda Alder    4B     1\nBen Birch           3",
  "Ada Alder    1\nBen Birch    3",
  "Ada Alder, 1\nBen Birch, 3",
])("reads the levels in %j", async (text) => {
  expect(summarise(await read(text))).toBe(LEVELLED);
});

test.each([
  ["Nombre;Primer apellido;Segundo apellido\nAna;Olmo;Pino", "Ana Olmo Pino"],
  ["Nom Prénom\nDE LA HAIE Anne Marie", "Anne Marie DE LA HAIE"],
  [
    'Name\n"Alder, Al, Jr."\n"Birch, Jr."\n"Cy Oak (4B, new)"',
    "Al Alder Jr. | Birch, Jr. | Cy Oak (4B, new)",
  ],
  ['Name\n"Bud" Alder\nBen "B" Birch', '"Bud" Alder | Ben "B" Birch'],
  ["Name\nعلی\u200cرضا", "علی\u200cرضا"],
  [
    "Total\nPage\n\nTest\nMax Points\n\nKind\nPrice\nTotal",
    "Total | Page | Test | Max Points | Kind | Price | Total",
  ],
  ["Pupil 1\nPupil 2", "Pupil 1 | Pupil 2"],
  ["First,Last\nMax,Points\n\nGary,Player\nAda,Last", "Max Points | Gary Player | Ada Last"],
  ["Last,First,Mark\nAlder,Ada,9\n\nPrice,Pat,Absent\nBirch,Ben,7", "Ada Alder | Pat Price | Ben Birch"],
  ["Name,Level\nTotal,2\nAda,1\nMax Points,3", "Total=2 | Ada=1 | Max Points=3"],
  ["Name,Class\nSuma,4B\nMedia,4B", "Suma | Media"],
  ["First,Last\nTess,Student\nTest,Alder", "Tess Student | Test Alder"],
  ["Name\nJean de les Oaks\nTom Rows\nAnn Report", "Jean de les Oaks | Tom Rows | Ann Report"],
  ["Name\nOlmo Pino, Ana Luz", "Ana Luz Olmo Pino"],
  ["Alder, Ada\nPlayer, Gary", "Ada Alder | Gary Player"],
  ["Name\nAda&nbsp;\nBen\tBirch\nCy\nDi", "Ada | Ben Birch | Cy | Di"],
  ["Ada", "Ada"],
  [
    "Name,Vorname,Role\nAlder,Ada,Student\nPrice,Max,Student\nPlayer,Zoë,Student",
    "Ada Alder | Max Price | Zoë Player",
  ],
  ["Ada Alder\nTom Club\nSam Records\nJo Class", "Ada Alder | Tom Club | Sam Records | Jo Class"],
  ["APE_PAT,APE_MAT,NOMBRE\nALISO,ROBLE,ANA", "ANA ALISO ROBLE"],
  ["Primer cognom,Segon cognom,Nom\nVern,Roure,Anna", "Anna Vern Roure"],
  ["NOMBRE,PATERNO,MATERNO\nANA SOFIA,ALISO,ROBLE\nLUZ,,PINO", "ANA SOFIA ALISO ROBLE | LUZ PINO"],
  [
    "First name,Last name\n小明,王\nさくら,山田\n민준,김\nジョン,スミス\nAda,王",
    "王小明 | 山田さくら | 김민준 | ジョン スミス | Ada 王",
  ],
  ["姓,名,Level\n王,小明,2", "王小明=2"],
  ["Name (Last, First);Class\n王, 小明;4B\n山田 太郎;4B", "王小明 | 山田 太郎"],
  ["First name,Colour\nAda,Red\nBen,Red\nCy,Blue\nDi,Blue", "Ada | Ben | Cy | Di"],
  ["First,Last\nAda,BYE\nBen,Spare", "Ada BYE | Ben Spare"],
  ["* ada alder\n* ben birch", "ada alder | ben birch"],
  [
    "Ada Alder\n*Ben Birch\n(Cy) van Oak\n*van Elm, Di",
    "Ada Alder | *Ben Birch | (Cy) van Oak | Di *van Elm",
  ],
  ["First,Last,Role\nAda,Price,student", "Ada Price"],
  ["Role,Status,Name\nstudent,active,Ada", "Ada"],
  ["Name\nEve Elm, M.B.A.\nElm, Eve, RN\nLi, Ma", "Eve Elm, M.B.A. | Eve Elm RN | Ma Li"],
  ["First,Last\nSukma,LNU\nTenzin,N/A\nAda,Null", "Sukma | Tenzin | Ada Null"],
  ["Name,Level,Out of,Score\n'=1+1,2,6,\n't Hart,1,6,", "=1+1=2 | 't Hart=1"],
  ["姓名,等级\n李明,1\n王芳,3", "李明=1 | 王芳=3"],
  ["Ada Alder (4B)\nBen Birch\nCy Oak", "Ada Alder (4B) | Ben Birch | Cy Oak"],
  ["Name,Level\nAda Alder,1\n\nBen Birch\nCy Oak,NaN\nDi,n/a", "Ada Alder=1 | Ben Birch | Cy Oak | Di"],
  ["Name,Checked in\nAda Alder,No", "Ada Alder"],
])("keeps everyone in %j", async (text, expected) => {
  const roster = await read(text);
  expect([summarise(roster), roster.skipped]).toEqual([expected, []]);
});

test.each([
  ["Name,Level\nAda Alder,1\nBen Birch,3\nTotal,4", [4]],
  ["Name,Level\nAda Alder,1\nName,Level\nBen Birch,3", [3]],
  ["Name,Level\nAda Alder,1\n\nPage 1 of 2\n\nName,Level\nBen Birch,3", [4, 6]],
  [
    "Name,Level\nAda Alder,1\nBen Birch,3\n\n2 pupils\nPrinted 1 May\nLevels are set by the teacher.",
    [5, 6, 7],
  ],
  ["Name,Level\nAda Alder,1\nBen Birch,3\n\nReserves\nName,Level\nGus Gum,9", [5, 6, 7]],
  ["Name,Level\nAda Alder,1\nBen Birch,3\n\nTeacher,Room\nTess Teak,Hall", [5, 6]],
  ["Name,Level\nAda Alder,1\nBen Birch,3\n\nPrize,Cost\nCup,30", [5, 6]],
  ["Name,Level,,Name,Level\nAda Alder,1,,Gus Gum,2\nBen Birch,3,,,\n,,,Hal Holly,2", [1, 4]],
  ["Name,Level,Name,Level\nAda Alder,1,Gus Gum,2\nBen Birch,3,,", [1]],
  ["Name,Level,Cancelled\nAda Alder,1,no\nGus Gum,9,yes\n,2,\nBen Birch,3,", [3, 4]],
  ["Name,Level\nAda Alder,1\nBen Birch,3\nTotal,4\nAverage,2\n,6", [4, 5, 6]],
  ["Name,Level\nTable 1,\nAda Alder,1\nTable 2,\nBen Birch,3", [2, 4]],
  ["Name,Level\nAda Alder,1\nTess Teak_PreviewUser,\nBen Birch,3", [3]],
  ["Name,Level,Payment status\nAda Alder,1,Paid\nGus Gum,2,Cancelled by the buyer\nBen Birch,3,", [3]],
  ["Name,Level\nAda Alder,1\n\n#NAME?,\nBen Birch,3", [4]],
  ["Nom;Niveau;Statut\nAda Alder;1;Payé\nGus Gum;2;Annulé\nBen Birch;3;", [3]],
])("reports what it leaves out of %j", async (text, rows) => {
  const roster = await read(text);
  expect([summarise(roster), roster.skipped.map(({ row }) => row)]).toEqual([LEVELLED, rows]);
});

test("a first row that is both a heading and a name is reported", async () => {
  expect((await read("Kind\nAda\nBen")).skipped).toMatchObject([
    { row: 1, reason: { key: "roster.problems.reasons.header" } },
  ]);
});

test.each(["Tom Club", "Chess Club", "Ann Night", "tom class"])(
  "%j at the top of a plain list is kept, with a warning",
  async (first) => {
    const roster = await read(`${first}\n\nAda Alder\nBen Birch`);
    expect(summarise(roster)).toBe(`${first} | ${BOTH}`);
    expect(roster.warnings).toMatchObject([{ key: "roster.problems.may-be-title", values: { row: 1 } }]);
    expect((await read(`Name\n${first}\nAda Alder`)).warnings).toEqual([]);
  },
);

test.each([" Ada  Alder ", "Alder, Ada", "Ada Alder,", '"Ada Alder"', "Ada Alder <ada@example.org>"])(
  "%j is tidied alike when it is typed and when it is in a file",
  async (typed) => {
    expect([tidyName(typed), summarise(await read(`Name;Class\n${typed};4B`))]).toEqual([
      "Ada Alder",
      "Ada Alder",
    ]);
  },
);

test.each<[string, Flags, string]>([
  ["Name,Level,,Pupil,Level\nGus,2,,Ada Alder,1\n,,,Ben Birch,3", { nameColumn: "Pupil" }, LEVELLED],
  ["Alder,Ada\nBirch,Ben", { nameColumn: "2,1" }, BOTH],
  ["Alder,Ada\nBirch,Ben", { nameColumn: "b, a" }, BOTH],
  ["Olmo,Pino,Ana,Luz\nRoble,,Eva,", { nameColumn: "C,D,A,B" }, "Ana Luz Olmo Pino | Eva Roble"],
  ["Ada 7\nBen 9", { nameColumn: "A" }, "Ada 7 | Ben 9"],
  ["4Б\nИмя,Уровень\nAda Alder,1\nBen Birch,3", { nameColumn: "имя", levelColumn: "Уровень" }, LEVELLED],
  ["Имя,Уровень\nAda Alder,1\nBen Birch,3", { nameColumn: "A", levelColumn: "2" }, LEVELLED],
  ["Name,Partner\nGus,Ada Alder\nHal,Ben Birch", { nameColumn: "Partner" }, BOTH],
  ["Name,Level,,Name,Level\nGus,2,,Ada Alder,1\n,,,Ben Birch,3", { nameColumn: "D" }, LEVELLED],
  ["Name,Level\nAda Alder,CM2\nBen Birch,9", { levelColumn: "none" }, BOTH],
  ["Name,Level\nAda Alder,CM2\nBen Birch,9", { levelUse: "ignored" }, BOTH],
])("reads %j with %j", async (text, flags, expected) => {
  expect(summarise(await read(text, flags))).toBe(expected);
});
