import type { VNode } from "preact";
import type { MessageKey } from "../../../../wording/keys.generated.ts";
import { Button } from "../../../shared/button.tsx";
import { Select } from "../../../shared/inputs.tsx";
import type { Source, SourceTable } from "../../worker/list.ts";
import { useStudio } from "../studio.ts";

interface Props {
  /** Whether the form has any use for levels. */
  readonly hasLevels: boolean;
  readonly table: SourceTable;
  readonly choice: Source["choice"];
  reread(choice: Source["choice"]): unknown;
}

type Taken = Pick<SourceTable, "names" | "level">;

/** Those that spreadsheets save in. The browser names none of them, and they are the same in any language. */
const ENCODINGS = [
  "utf-8",
  "windows-1252",
  "windows-1250",
  "windows-1251",
  "windows-1253",
  "windows-1254",
  "windows-1255",
  "windows-1256",
  "windows-1257",
  "macintosh",
  "shift_jis",
  "gb18030",
  "big5",
  "euc-kr",
];

/** How the file was read, and the ways to read it otherwise. */
export function Columns({ hasLevels, table, choice, reread }: Props): VNode {
  const { words } = useStudio();
  const { letters, names, sheets, sheet, encoding } = table;

  function take({ names, level = "none" }: Taken): void {
    if (names.length > 0) reread({ ...choice, nameColumn: names.join(), levelColumn: level });
  }

  const select = (
    label: MessageKey,
    values: readonly string[],
    value: string | undefined,
    choose: (value: string) => unknown,
  ): VNode => (
    <label>
      {words.plain(label)}
      <Select value={value} choices={values.map((each) => [each, each])} onChoose={choose} />
    </label>
  );
  return (
    <section class="columns">
      <div class="sides">
        {sheets.length > 1 &&
          select("studio.list.sheet", sheets, sheet, (sheetName) => reread({ sheetName }))}
        {encoding &&
          !encoding.startsWith("utf") &&
          select("studio.list.encoding", [...new Set([encoding, ...ENCODINGS])], encoding, (name) =>
            reread({ ...choice, encoding: name }),
          )}
      </div>
      {(letters.length > 1 || names.length === 0) && <TopOfFile {...{ hasLevels, table, take }} />}
    </section>
  );
}

/** The first rows, with what each column was taken for. One click takes it for something else. */
function TopOfFile({
  hasLevels,
  table,
  take,
}: Pick<Props, "hasLevels" | "table"> & { take(columns: Taken): void }): VNode {
  const { words } = useStudio();
  const { letters, rows, names, level, further } = table;
  return (
    <>
      <h2>{words.plain("studio.list.columns")}</h2>
      <p class="help">{words.plain("studio.list.columns-help")}</p>
      <div class="scroller">
        <table>
          <thead>
            <tr>
              {letters.map((letter) => (
                <th key={letter} scope="col">
                  <span class="unseen">{letter}</span>
                  {rolesFor(letter, table)
                    .filter(({ label }) => hasLevels || label !== "studio.list.level")
                    .map(({ label, isTaken, ifPressed }) => (
                      <Button
                        key={label}
                        aria-pressed={isTaken}
                        aria-label={`${words.plain(label)}: ${letter}`}
                        onClick={() => take(ifPressed)}
                      >
                        {words.plain(label)}
                      </Button>
                    ))}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells) => (
              <tr key={cells}>
                {letters.map((letter, column) => (
                  <td key={letter} dir="auto" data-taken={[...names, level, ...further].includes(letter)}>
                    {cells[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

/** A column has one role at most, and a second press gives up a surname or a level. */
function rolesFor(
  letter: string,
  { names, level }: Taken,
): { label: MessageKey; isTaken: boolean; ifPressed: Taken }[] {
  const [given = letter, ...family] = names;
  const otherLevel = level === letter ? undefined : level;
  return [
    {
      label: "studio.list.name",
      isTaken: names[0] === letter,
      ifPressed: { names: [letter], level: otherLevel },
    },
    {
      label: "studio.list.family-name",
      isTaken: family.includes(letter),
      ifPressed: {
        names: [
          given,
          ...(names.includes(letter) || letter === given
            ? family.filter((other) => other !== letter)
            : [...family, letter]),
        ],
        level: otherLevel,
      },
    },
    {
      label: "studio.list.level",
      isTaken: level === letter,
      ifPressed: {
        names: names.filter((name) => name !== letter),
        level: level === letter ? undefined : letter,
      },
    },
  ];
}
