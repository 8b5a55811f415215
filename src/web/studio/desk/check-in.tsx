// Before play begins: tick those who have come, and draw round 1 among them.
import type { VNode } from "preact";
import * as z from "zod/mini";
import { checkIn } from "../../../records/event/changes.ts";
import { notThere } from "../../../records/event/idle.ts";
import { Button } from "../../shared/button.tsx";
import { Checkbox } from "../../shared/inputs.tsx";
import { Messages } from "../view/message.tsx";
import { useStudio } from "../view/studio.ts";
import { deskAddress, type OpenEvent, useChange } from "./open-event.ts";

/** Each tick has a note of its own, under the player's place in the draw, so two tabs can tick at once. */
const NOTE = "here/";

export function CheckIn({ kept }: { kept: OpenEvent }): VNode {
  const { words, workspace } = useStudio();
  const { state } = kept.record;
  const [tryChange, refused] = useChange(kept);
  const notes = workspace.events.notes(kept.id);
  const missing = new Set(notThere(state));
  const { compare } = new Intl.Collator(words.language, { numeric: true });
  const players = [...state.players.values()]
    .map((player, place) => {
      const note = NOTE + place;
      return { ...player, note, isHere: notes.get(note, z.boolean()) ?? !missing.has(player.name) };
    })
    .sort((a, b) => compare(a.name, b.name));
  const away = players.filter(({ isHere }) => !isHere).map(({ name }) => name);
  const count = players.length - away.length;

  async function draw(): Promise<void> {
    if (!(await tryChange((event) => checkIn(event, away)))) return;
    for (const note of notes.keys(NOTE)) notes.set(note, undefined);
    location.assign(deskAddress(kept, "paper", 1));
  }
  function untickAll(): void {
    workspace.removals.around("desk.unticked", kept.id, () => {
      for (const { note } of players) notes.set(note, false);
    });
  }
  return (
    <section class="check-in">
      <h2>{words.plain("desk.check-in")}</h2>
      <p class="help">{words.plain("desk.check-in-help")}</p>
      <ul>
        {players.map(({ name, section, team, note, isHere }) => (
          <li key={note}>
            <Checkbox checked={isHere} onTick={(isTicked) => notes.set(note, isTicked)}>
              <span>
                <bdi>{name}</bdi>
                <small dir="auto">{[section, team].filter(Boolean).join(" · ")}</small>
              </span>
            </Checkbox>
          </li>
        ))}
      </ul>
      <div class="buttons">
        <Button onClick={untickAll}>{words.plain("desk.untick-all")}</Button>
        <Button class="primary" onClick={draw}>
          {words.plain("desk.draw", { count })}
        </Button>
      </div>
      <Messages problems={refused} />
    </section>
  );
}
