// What several of a class's tabs show.
import type { ComponentChildren, VNode } from "preact";
import { LEVELS, type Level } from "../../../puzzles/puzzle.ts";
import { type Week, withoutSheets } from "../../../records/class/book.ts";
import { Button } from "../../shared/button.tsx";
import { Select } from "../../shared/inputs.tsx";
import { isolated } from "../view/isolated.ts";
import { Messages } from "../view/message.tsx";
import { RecordUndo } from "../view/records/undo.tsx";
import { useStudio } from "../view/studio.ts";
import { classAddress, type OpenClass, type Tab } from "./address.ts";
import { describeChange } from "./describe.ts";
import { useDeal } from "./use-deal.ts";

/** An earlier week looks different, so that nobody takes it for this one. */
export function WeekMenu({ kept, tab, week }: { kept: OpenClass; tab: Tab; week: Week }): VNode {
  const { words } = useStudio();
  const { weeks } = kept.record.state;
  const choices = weeks.map(({ number }) => {
    const key = number === weeks.length ? "classes.this-week" : "classes.earlier-week";
    return [number, words.plain(key, { week: number })] as const;
  });
  return (
    <Select
      class="week-menu"
      data-earlier={week.number < weeks.length}
      aria-label={words.plain("classes.week")}
      value={week.number}
      choices={choices.toReversed()}
      onChoose={(number) => location.assign(classAddress(kept, tab, number))}
    />
  );
}

interface LevelProps {
  readonly label: string;
  readonly level: Level;
  readonly highest: Level;
  onChoose(level: Level): void;
}

export function LevelMenu({ label, level, highest, onChoose }: LevelProps): VNode {
  const { words } = useStudio();
  const choices = LEVELS.filter((each) => each <= highest).map(
    (each) => [each, words.plain("classes.level", { level: each })] as const,
  );
  return <Select aria-label={label} value={level} choices={choices} onChoose={onChoose} />;
}

/** Those who joined after this week was dealt, and the way to give them a sheet. */
export function Latecomers({ kept }: { kept: OpenClass }): VNode | false {
  const { words } = useStudio();
  const { deal, problems } = useDeal(kept, "late");
  const names = withoutSheets(kept.record.state).map(({ name }) => isolated(name));
  return (
    names.length > 0 && (
      <div class="latecomers">
        <p class="message notice">{words.plain("classes.no-sheet", { names: names.join(", ") })}</p>
        <Button onClick={deal}>{words.plain("classes.deal-late", { count: names.length })}</Button>
        <Messages problems={problems} />
      </div>
    )
  );
}

/** The bar at the foot of a tab: the step back, and the tab's own step forward. */
export function Steps({ kept, children }: { kept: OpenClass; children?: ComponentChildren }): VNode {
  const { words, workspace } = useStudio();
  return (
    <div class="actions steps-bar">
      <RecordUndo
        records={workspace.classes}
        kept={kept}
        describe={(change) => describeChange(words, change)}
      />
      {children}
    </div>
  );
}
