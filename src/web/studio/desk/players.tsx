// The tab for who plays: the check-in, newcomers, and the standings.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { columnsOf } from "../../../materials/event/bracket-columns.ts";
import { parseName } from "../../../options/names.ts";
import { join } from "../../../records/event/changes.ts";
import { canCheckIn } from "../../../records/event/rules/rounds.ts";
import { openTableOf, teamsOf } from "../../../records/event/tournament.ts";
import { bracketsOf } from "../../../records/event/views.ts";
import { Select, TextBox } from "../../shared/inputs.tsx";
import { isolated } from "../view/isolated.ts";
import { Messages } from "../view/message.tsx";
import { useStudio } from "../view/studio.ts";
import { Bracket } from "./bracket.tsx";
import { CheckIn } from "./check-in.tsx";
import { deskAddress, type OpenEvent, useChange } from "./open-event.ts";
import { NameButton, PlayerDialog } from "./player-controls.tsx";
import { Standings } from "./standings.tsx";
import { StepsBar } from "./steps.tsx";

export function Players({ kept }: { kept: OpenEvent }): VNode {
  const { words } = useStudio();
  const { state } = kept.record;
  const [mended, setMended] = useState<string>();
  const away = [...state.players.values()].filter(({ status }) => status === "away");
  return (
    <div class="desk narrow">
      {!state.finished && (!state.knockout || state.rounds.length === 1) && <Newcomer kept={kept} />}
      {canCheckIn(state) && <CheckIn kept={kept} />}
      {bracketsOf(state).map((bracket) => {
        const title = [bracket.section, words.plain("event.bracket")].filter(Boolean).join(" · ");
        return (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too
          <section key={title} class="scrolling" aria-label={title} tabIndex={0}>
            <h2 dir="auto">{title}</h2>
            <Bracket columns={columnsOf(words, bracket)} />
          </section>
        );
      })}
      <Standings tournament={state} onMend={setMended} />
      {away.length > 0 && (
        <section>
          <h2>{words.plain("desk.away")}</h2>
          <div class="buttons">
            {away.map(({ name }) => (
              <NameButton key={name} name={name} onMend={setMended} />
            ))}
          </div>
        </section>
      )}
      <StepsBar kept={kept} />
      {mended && <PlayerDialog kept={kept} name={mended} onClose={() => setMended(undefined)} />}
    </div>
  );
}

function Newcomer({ kept }: { kept: OpenEvent }): VNode {
  const { words, workspace } = useStudio();
  const { state, changes } = kept.record;
  const [tryChange, refused] = useChange(kept);
  const [sections, teams] = [state.sections.filter((name) => name !== null), teamsOf(state)];
  const typed = (key: string): string => workspace.draft(`${kept.id}/newcomer/${key}`) ?? "";
  const type = (key: string, text?: string): void => workspace.setDraft(`${kept.id}/newcomer/${key}`, text);

  async function add(submit: Event): Promise<void> {
    submit.preventDefault();
    const [name, section, team] = ["name", "section", "team"].map(typed);
    if (await tryChange((event) => join(event, { name: parseName(name), section, team: parseName(team) })))
      for (const key of ["name", "section", "team"]) type(key, undefined);
  }

  const last = changes[changes.length - 1];
  const table = last.type === "join" ? openTableOf(state, last.name) : 0;
  const [nameLabel, sectionLabel, teamLabel] = (
    ["desk.newcomer", "event.columns.section", "event.columns.team"] as const
  ).map((key) => words.plain(key));
  return (
    <form class="join" onSubmit={add}>
      <TextBox
        aria-label={nameLabel}
        placeholder={nameLabel}
        value={typed("name")}
        onText={(text) => type("name", text)}
      />
      {sections.length > 0 && (
        <Select
          aria-label={sectionLabel}
          value={typed("section")}
          choices={[["", `${sectionLabel}…`], ...sections.map((name) => [name, name] as const)]}
          onChoose={(name) => type("section", name)}
        />
      )}
      {teams.length > 0 && (
        <Select
          aria-label={teamLabel}
          value={typed("team")}
          choices={[["", `${teamLabel}…`], ...teams.map((name) => [name, name] as const)]}
          onChoose={(name) => type("team", name)}
        />
      )}
      <button type="submit">{words.plain("desk.add")}</button>
      <Messages problems={refused} />
      <p role="status" class="help">
        {last.type === "join" &&
          words.plain(table > 0 ? "desk.plays-now" : "desk.plays-next", {
            name: isolated(last.name),
            table,
          })}{" "}
        {table > 0 && (
          <a href={deskAddress(kept, "paper", state.rounds.length)}>
            {words.plain("desk.print-round", { round: state.rounds.length })}
          </a>
        )}
      </p>
    </form>
  );
}
