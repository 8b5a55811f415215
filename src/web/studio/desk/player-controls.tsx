// What can be done to a player, wherever their name shows.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { parseName } from "../../../options/names.ts";
import { absent, join, leave, present, rename, seat, swap } from "../../../records/event/changes.ts";
import type { EventRecord } from "../../../records/event/event.ts";
import type { Pair } from "../../../records/event/format.ts";
import { absentFrom } from "../../../records/event/idle.ts";
import { swapPartners } from "../../../records/event/rules/seats.ts";
import { currentRound, isIn, roundOf, tableOf } from "../../../records/event/tournament.ts";
import { Button } from "../../shared/button.tsx";
import { Select, TextBox } from "../../shared/inputs.tsx";
import { isolated } from "../view/isolated.ts";
import { Messages } from "../view/message.tsx";
import { useStudio } from "../view/studio.ts";
import { type OpenEvent, useChange } from "./open-event.ts";

interface Props {
  readonly kept: OpenEvent;
  readonly name: string;
  /** Among the scores it is -1, so that Tab goes from box to box. The list of players has the same controls. */
  readonly tabIndex?: number;
}

export const NameButton = ({
  name,
  tabIndex,
  onMend,
}: Omit<Props, "kept"> & { onMend(name: string): void }): VNode => (
  <Button class="name" aria-haspopup="dialog" tabIndex={tabIndex} onClick={() => onMend(name)}>
    <bdi>{name}</bdi>
  </Button>
);

interface SwitchProps extends Props {
  readonly round: number;
  readonly isAbsent: boolean;
  /** Enters a score that is still being typed, so that it is there when the absence is taken back. */
  before?(): unknown;
}

export function AbsentSwitch({ kept, round, name, isAbsent, tabIndex, before }: SwitchProps): VNode {
  const { words } = useStudio();
  const [tryChange, refused] = useChange(kept);
  // A quick second tap comes before the first is drawn, so each goes by the latest event.
  const toggle = (event: EventRecord): EventRecord =>
    (absentFrom(roundOf(event.state, round)).includes(name) ? present : absent)(event, name, round);
  function press(): void {
    before?.();
    void tryChange(toggle);
  }
  return (
    <>
      <Button
        class="absent"
        aria-label={`${words.plain("desk.absent")}: ${name}`}
        aria-pressed={isAbsent}
        tabIndex={tabIndex}
        onClick={press}
      >
        {words.plain("desk.absent")}
      </Button>
      <Messages problems={refused} />
    </>
  );
}

export function DropOffer({ kept, name, tabIndex }: Props): VNode {
  const { words } = useStudio();
  const [tryChange] = useChange(kept);
  return (
    <Button
      class="link follow-up"
      tabIndex={tabIndex}
      onClick={() => tryChange((event) => leave(event, name))}
    >
      {words.plain("desk.drop-no-show", { name: isolated(name) })}
    </Button>
  );
}

/** It shows at the table where the absence was marked. The keyboard has the same offer, below the tables. */
export function SeatOffer({ kept, pair }: { kept: OpenEvent; pair: Pair }): VNode {
  const { words } = useStudio();
  const [tryChange] = useChange(kept);
  const [first, second] = pair.map(isolated);
  return (
    <Button class="link follow-up" tabIndex={-1} onClick={() => tryChange((event) => seat(event, pair[0]))}>
      {words.plain("desk.seat-pair", { first, second })}
    </Button>
  );
}

/** A player's name, seat, absence and leaving. Each change but an absence closes it. */
export function PlayerDialog({ kept, name, onClose }: Props & { onClose(): void }): VNode {
  const { words, workspace } = useStudio();
  const { state } = kept.record;
  const [tryChange, refused] = useChange(kept);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const draft = `${kept.id}/rename/${name}`;
  const typed = workspace.draft(draft) ?? name;
  const round = currentRound(state);
  const isAbsent = absentFrom(round).includes(name);
  const canBeAbsent = isAbsent || tableOf(round, name) > 0 || round.byes.includes(name);
  const partners = swapPartners(state, name).sort(
    new Intl.Collator(words.language, { numeric: true }).compare,
  );

  async function mend(change: (event: EventRecord) => EventRecord): Promise<boolean> {
    const isMade = await tryChange(change);
    if (isMade) dialog.current?.close();
    return isMade;
  }
  async function submitName(submit: Event): Promise<void> {
    submit.preventDefault();
    const isMade = await mend((event) =>
      parseName(typed) === name ? event : rename(event, name, parseName(typed)),
    );
    if (isMade) workspace.setDraft(draft, undefined);
  }
  function submitSwap(submit: Event): void {
    submit.preventDefault();
    const other = String(new FormData(submit.target as HTMLFormElement).get("other"));
    void mend((event) => swap(event, name, other));
  }
  return (
    <dialog ref={dialog} class="player" aria-labelledby="player-name" onClose={onClose}>
      <h2 id="player-name" tabIndex={-1} autofocus>
        <bdi>{name}</bdi>
      </h2>
      <form class="field" onSubmit={submitName}>
        <label for="new-name">{words.plain("desk.name")}</label>
        <div class="joined">
          <TextBox id="new-name" value={typed} onText={(text) => workspace.setDraft(draft, text)} />
          <button type="submit">{words.plain("desk.rename")}</button>
        </div>
      </form>
      {partners.length > 0 && (
        <form class="field" onSubmit={submitSwap}>
          <label for="swap-with">{words.plain("desk.swap-with")}</label>
          <div class="joined">
            <Select
              id="swap-with"
              name="other"
              choices={partners.map((each) => [each, each])}
              onChoose={() => {}}
            />
            <button type="submit">{words.plain("desk.swap")}</button>
          </div>
        </form>
      )}
      <Messages problems={refused} />
      <div class="buttons">
        {!state.finished && canBeAbsent && (
          <AbsentSwitch {...{ kept, name, isAbsent }} round={state.rounds.length} />
        )}
        {!state.finished && (
          <Button
            onClick={() => mend((event) => (isIn(state, name) ? leave(event, name) : join(event, { name })))}
          >
            {words.plain(isIn(state, name) ? "desk.drop" : "desk.back")}
          </Button>
        )}
        <Button class="primary" onClick={() => dialog.current?.close()}>
          {words.plain("desk.close")}
        </Button>
      </div>
    </dialog>
  );
}
