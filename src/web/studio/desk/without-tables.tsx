// Those who have no table in a round, and the offer to seat them together.
import type { VNode } from "preact";
import { seat } from "../../../records/event/changes.ts";
import type { Pair } from "../../../records/event/format.ts";
import { idlePlayers } from "../../../records/event/idle.ts";
import { roundOf, tableOf } from "../../../records/event/tournament.ts";
import { Button } from "../../shared/button.tsx";
import { isolated } from "../view/isolated.ts";
import { Messages } from "../view/message.tsx";
import { useStudio } from "../view/studio.ts";
import { type OpenEvent, useChange } from "./open-event.ts";
import { AbsentSwitch, DropOffer, NameButton } from "./player-controls.tsx";

interface Props {
  readonly kept: OpenEvent;
  readonly round: number;
  readonly noShows: readonly string[];
  readonly possible: readonly Pair[];
  onMend(name: string): void;
}

export function WithoutTables({ kept, round: number, noShows, possible, onMend }: Props): VNode {
  const { words } = useStudio();
  const { state } = kept.record;
  const [tryChange, refused] = useChange(kept);
  const round = roundOf(state, number);
  const isCurrent = number === state.rounds.length;
  const waiting =
    isCurrent && !state.knockout ? idlePlayers(state).filter((name) => tableOf(round, name) === 0) : [];
  const names = [...new Set([...round.byes, ...round.absent, ...waiting])];
  return (
    <>
      {names.length > 0 && <h2>{words.plain("desk.no-table")}</h2>}
      <ul class="matches idle">
        {names.map((name) => {
          const [hasBye, isAbsent] = [round.byes.includes(name), round.absent.includes(name)];
          return (
            <li key={name}>
              <div>
                <NameButton name={name} onMend={onMend} />
                {!isAbsent && <small>{words.plain(hasBye ? "event.results.free" : "desk.waits")}</small>}
                {(hasBye || isAbsent) && <AbsentSwitch {...{ kept, name, isAbsent }} round={number} />}
              </div>
              {noShows.includes(name) && <DropOffer kept={kept} name={name} />}
            </li>
          );
        })}
      </ul>
      {possible.length > 0 && (
        <p class="offer message notice">
          {words.plain("desk.no-game", { names: possible.flat().map(isolated).join(", ") })}
          <Button onClick={() => tryChange(seat)}>{words.plain("desk.seat")}</Button>
        </p>
      )}
      <Messages problems={refused} />
    </>
  );
}
