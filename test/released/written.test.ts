// Files that 0.2.0 wrote have no seal.
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filesIn, inProject, tempFolder } from "../support/cli.ts";
import { writeIn } from "../support/writing.ts";

const WRITTEN = inProject("fixtures/released-0.2.0/written");

function copied() {
  const cwd = tempFolder();
  cpSync(WRITTEN, cwd, { recursive: true });
  return { cwd, added: () => filesIn(cwd).filter((name) => !filesIn(WRITTEN).includes(name)) };
}

test("a picture or a PDF is replaced, unless a viewer has added to it", async () => {
  const { cwd, added } = copied();
  await writeIn(cwd, "sheet", { format: "png", dpi: 36 });
  await writeIn(cwd, "sheet", { out: "worksheet.pdf" });
  expect(added()).toEqual([]);
  appendFileSync(`${cwd}/worksheet-key.pdf`, "99 0 obj\n<< /Subtype /Text >>\nendobj\nstartxref\n1\n%%EOF\n");
  await expect(writeIn(cwd, "sheet", { out: "worksheet-key.pdf" })).rejects.toThrow("edited since");
});

test("a key and an SVG are kept, since nothing shows what is in them", async () => {
  const { cwd, added } = copied();
  expect(await writeIn(cwd, "sheet", { format: "svg" })).toContain('"score-sheet-earlier.svg"');
  await writeIn(cwd, "worksheet", { puzzles: 1 });
  expect(added()).toEqual(["score-sheet-earlier.svg", "worksheet-earlier-key.pdf", "worksheet-earlier.pdf"]);
  for (const name of added())
    expect(
      readFileSync(`${cwd}/${name}`).equals(readFileSync(`${WRITTEN}/${name.replace("-earlier", "")}`)),
    ).toBe(true);
});
