// For a projector. It shows who sits where while a round is played, and the standings once it is over.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { EventRecord } from "../../../records/event/event.ts";
import { plannedRounds } from "../../../records/event/schedule.ts";
import { standingsOf } from "../../../records/event/standings.ts";
import { awaited, currentRound } from "../../../records/event/tournament.ts";
import { standingsTitle } from "../../../records/event/views.ts";
import { Button } from "../../shared/button.tsx";
import { useStudio } from "../view/studio.ts";

/** A column of more would be too small to read from across a room. */
const MAX_ROWS = 14;
const MAX_COLUMNS = 5;

export function Wall({ path: [id] }: { path: readonly string[] }): VNode {
  const { words, workspace } = useStudio();
  const { events } = workspace;
  // With none named, it follows the one that was changed last.
  const event = (id ? events.find(`event/${id}`) : events.all().find(({ isRemoved }) => !isRemoved))?.record;
  if (event)
    return (
      <Display
        key={`${event.state.rounds.length} ${awaited(currentRound(event.state)).length > 0}`}
        event={event}
      />
    );
  return (
    <main class="wall">
      <h1 tabIndex={-1}>{words.plain("common.game")}</h1>
      <a href="#event">{words.plain("desk.no-event")}</a>
    </main>
  );
}

function Display({ event }: { event: EventRecord }): VNode {
  const { words } = useStudio();
  const [isPairings, setPairings] = useState(awaited(currentRound(event.state)).length > 0);
  const { tables, byes } = currentRound(event.state);
  const { compare } = new Intl.Collator(words.language, { numeric: true });
  const seats = tables.flatMap(({ players }, index) => players.map((name) => ({ name, number: index + 1 })));
  const rows: { rank?: number; name: string; number: number | string }[] = isPairings
    ? [...seats, ...byes.map((name) => ({ name, number: "–" }))].sort((a, b) => compare(a.name, b.name))
    : standingsOf(event.state).map(({ rank, name, points }) => ({ rank, name, number: points }));
  const columns = Math.min(MAX_COLUMNS, Math.ceil(rows.length / MAX_ROWS));
  const heading = isPairings
    ? words.plain("desk.round", { round: event.state.rounds.length, rounds: plannedRounds(event.state) })
    : words.plain(...standingsTitle(event.state));
  return (
    <main class="wall">
      <div class="top">
        <div>
          <h1 tabIndex={-1}>{heading}</h1>
          <p>
            {words.plain(isPairings ? "desk.find-table" : "desk.points")}
            {isPairings && byes.length > 0 && ` ${words.plain("desk.sits-out", { name: byes.join(", ") })}`}
          </p>
        </div>
        <Button onClick={() => setPairings(!isPairings)}>
          {words.plain(isPairings ? "tournament.standings" : "tournament.pairings")}
        </Button>
      </div>
      <ol style={{ "--columns": columns, "--rows": Math.ceil(rows.length / columns) }}>
        {rows.map(({ rank, name, number }) => (
          <li key={name}>
            {rank && <span>{rank}</span>}
            <bdi>{name}</bdi>
            <b>{number}</b>
          </li>
        ))}
      </ol>
    </main>
  );
}
