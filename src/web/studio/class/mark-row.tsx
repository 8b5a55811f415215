// One pupil's mark. Each key and tap goes into the class at once, so closing the page loses none.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Pupil, rightOn, type Sheet, sheetOf, type Week, weekOf } from "../../../records/class/book.ts";
import { score } from "../../../records/class/changes.ts";
import type { Mark } from "../../../records/class/format.ts";
import { Button } from "../../shared/button.tsx";
import { TextBox } from "../../shared/inputs.tsx";
import { Messages } from "../view/message.tsx";
import { pastedRows } from "../view/paste.ts";
import { useRefusal } from "../view/records/use-refusal.ts";
import { useStudio } from "../view/studio.ts";
import type { OpenClass } from "./address.ts";
import { isPressed, markAfter, readMark, type Tap } from "./marks.ts";

interface Props {
  readonly kept: OpenClass;
  readonly week: Week;
  readonly pupil: Pupil;
  /** Takes a pasted column of marks, for this pupil and those below. */
  onPaste(texts: readonly string[]): void;
}

/** Where a text that is no score waits to be mended. */
export const draftOf = ({ id }: OpenClass, week: Week, pupil: Pupil): string =>
  `${id}/marks/${week.number}/${pupil.id}`;

/** Gives a pupil's new mark, from the latest one. */
type Remark = (change: (mark: Mark | null) => Mark | null) => Promise<boolean>;

export function MarkRow(props: Props): VNode {
  const { kept, week, pupil } = props;
  const { words, workspace } = useStudio();
  const [attempt, refused] = useRefusal();
  const sheet = sheetOf(week, pupil) as Sheet;
  const remark: Remark = (change) =>
    attempt(
      workspace.classes.change(kept.id, (record) => {
        // The pupil may have a new name by now.
        const latest = record.state.pupils[pupil.id] ?? pupil;
        const mark = change(sheetOf(weekOf(record.state, week.number), latest)?.mark ?? null);
        return score(record, [{ name: latest.name, mark }], week.number);
      }),
    );
  const draft = workspace.draft(draftOf(kept, week, pupil));
  const faults = draft === undefined ? undefined : readMark(draft, pupil.name, sheet.puzzles.length).problems;
  const [isTyping, setTyping] = useState(false);
  return (
    <li data-done={sheet.mark !== undefined}>
      <label for={`mark-${pupil.id}`}>
        <bdi>{pupil.name}</bdi>
        <small>{words.plain("classes.sheet", { number: sheet.number, level: sheet.level })}</small>
      </label>
      <Taps
        {...{ pupil, sheet, remark }}
        onTap={() => workspace.setDraft(draftOf(kept, week, pupil), undefined)}
      />
      <ScoreBox {...props} {...{ sheet, remark }} isWrong={!!faults} onTyping={setTyping} />
      <Messages problems={refused ?? (isTyping ? undefined : faults)} />
    </li>
  );
}

interface TapsProps {
  readonly pupil: Pupil;
  readonly sheet: Sheet;
  readonly remark: Remark;
  onTap(): void;
}

/** The keyboard goes from score to score and passes these by, since all that they say can be typed. */
function Taps({ pupil, sheet, remark, onTap }: TapsProps): VNode {
  const { words } = useStudio();
  const puzzles = sheet.puzzles.length;
  const last = useRef<{ tap: Tap; from: Mark | null; to: Mark | null } | undefined>(undefined);

  /** A second tap brings back just what the first replaced, such as a typed score. */
  function press(tap: Tap): void {
    onTap();
    let earlier: { value: typeof last.current } | undefined;
    void remark((from) => {
      earlier ??= { value: last.current };
      const { value: before } = earlier;
      const isSecond = before?.tap === tap && JSON.stringify(before.to) === JSON.stringify(from);
      const to = isSecond ? before.from : markAfter(tap, from, puzzles);
      last.current = { tap, from, to };
      return to;
    });
  }
  const button = (tap: Tap, text: string | number, name: string): VNode => (
    <Button
      key={tap}
      class={typeof tap === "number" ? "puzzle" : tap}
      tabIndex={-1}
      aria-label={`${name}: ${pupil.name}`}
      aria-pressed={isPressed(tap, sheet.mark ?? null, puzzles)}
      onClick={() => press(tap)}
    >
      {text}
    </Button>
  );
  return (
    <>
      <div class="taps">
        {button("all-right", "✓", words.plain("classes.all-right"))}
        {sheet.puzzles.map((_, index) =>
          button(index + 1, index + 1, words.plain("classes.wrong", { number: index + 1 })),
        )}
      </div>
      {button("absent", words.plain("classes.absent"), words.plain("classes.absent"))}
    </>
  );
}

interface BoxProps extends Props {
  readonly sheet: Sheet;
  readonly remark: Remark;
  readonly isWrong: boolean;
  /** A fault is not spelt out until the user has left the box. */
  onTyping(isTyping: boolean): void;
}

function ScoreBox({ kept, week, pupil, sheet, remark, isWrong, onPaste, onTyping }: BoxProps): VNode {
  const { words, workspace } = useStudio();
  const key = draftOf(kept, week, pupil);
  const puzzles = sheet.puzzles.length;
  const read = (text: string): Mark | null | undefined => readMark(text, pupil.name, puzzles).mark;
  /** The mark that the typing began from. The 1 of a mistyped 16 must not stay as the score. */
  const original = useRef<Mark | null | undefined>(undefined);
  const stored = useRef<Promise<unknown>>(Promise.resolve());
  const storing = useRef(0);

  function type(text: string): void {
    if (original.current === undefined) original.current = sheet.mark ?? null;
    const [mark, from] = [read(text), original.current];
    onTyping(true);
    workspace.setDraft(key, text);
    storing.current++;
    stored.current = remark(() => (mark === undefined ? from : mark)).finally(() => storing.current--);
  }
  async function leave(): Promise<void> {
    original.current = undefined;
    onTyping(false);
    await stored.current;
    if (read(workspace.draft(key) ?? "") !== undefined) workspace.setDraft(key, undefined);
  }
  function onKey(press: KeyboardEvent): void {
    const by = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[press.key];
    if (!by) return;
    press.preventDefault();
    const boxes = [...document.querySelectorAll<HTMLElement>(".marks input, .steps-bar > a")];
    boxes[boxes.indexOf(press.currentTarget as HTMLElement) + by]?.focus();
  }
  function paste(event: ClipboardEvent): void {
    const rows = pastedRows(event);
    if (rows) onPaste(rows.map((cells) => cells.at(-1) ?? ""));
  }
  // What is typed shows until the box is left, unless Undo or another tab changes the mark meanwhile.
  const typed = workspace.draft(key);
  const isEntered =
    storing.current > 0 || JSON.stringify(read(typed ?? "")) === JSON.stringify(sheet.mark ?? null);
  const draft = isWrong || (original.current !== undefined && isEntered) ? typed : undefined;
  return (
    <div class="score">
      <TextBox
        id={`mark-${pupil.id}`}
        inputMode="decimal"
        enterkeyhint="next"
        aria-invalid={isWrong}
        placeholder={sheet.mark === "absent" ? "–" : undefined}
        value={draft ?? rightOn(sheet)?.toLocaleString(words.language) ?? ""}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onText={type}
        onBlur={leave}
        onKeyDown={onKey}
        onPaste={paste}
      />
      <span>/{puzzles}</span>
    </div>
  );
}
