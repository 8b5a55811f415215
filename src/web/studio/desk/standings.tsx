// The standings at the desk. A name there opens all that can be done to its player.
import type { ComponentChildren, VNode } from "preact";
import { scoreKeysOf, standingsOf, teamStandingsOf, winnersOf } from "../../../records/event/standings.ts";
import type { Tournament } from "../../../records/event/tournament.ts";
import { standingsTitle } from "../../../records/event/views.ts";
import { isolated } from "../view/isolated.ts";
import { useStudio } from "../view/studio.ts";
import { NameButton } from "./player-controls.tsx";

export function Standings({
  tournament,
  onMend,
}: {
  tournament: Tournament;
  onMend(name: string): void;
}): VNode {
  const { words } = useStudio();
  const [standings, teams, scores] = [
    standingsOf(tournament),
    teamStandingsOf(tournament),
    scoreKeysOf(tournament),
  ];
  const headings = [
    words.plain("tournament.player"),
    ...scores.map((key) => words.plain(`event.columns.${key}`)),
  ];
  return (
    <section class="standings">
      <h2>{words.plain(...standingsTitle(tournament))}</h2>
      {tournament.sections.map((section) => (
        <Ranking key={section} title={section} headings={headings}>
          {standings
            .filter((row) => row.section === section)
            .map((row) => (
              <tr key={row.name} data-left={row.left}>
                <td>{row.rank}</td>
                <th scope="row">
                  <NameButton name={row.name} onMend={onMend} />
                  <small dir="auto">
                    {[row.team, row.left && words.plain("event.columns.left")].filter(Boolean).join(" · ")}
                  </small>
                </th>
                {scores.map((key) => (
                  <td key={key}>{row[key]}</td>
                ))}
              </tr>
            ))}
        </Ranking>
      ))}
      {teams.length > 0 && (
        <Ranking
          title={words.plain("event.teams")}
          headings={[words.plain("event.columns.team"), words.plain("event.columns.points")]}
        >
          {teams.map(({ rank, name, points }) => (
            <tr key={name}>
              <td>{rank}</td>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{points}</td>
            </tr>
          ))}
        </Ranking>
      )}
    </section>
  );
}

interface RankingProps {
  readonly title: string | null;
  /** Those after the place's. */
  readonly headings: readonly string[];
  readonly children: ComponentChildren;
}

function Ranking({ title, headings, children }: RankingProps): VNode {
  const { words } = useStudio();
  return (
    <table>
      {title && <caption dir="auto">{title}</caption>}
      <thead>
        <tr>
          {[words.plain("event.columns.rank"), ...headings].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export function Winners({ tournament }: { tournament: Tournament }): VNode {
  const { words } = useStudio();
  return (
    <ul class="winners">
      {winnersOf(tournament, words.plain("event.teams")).map(({ group, names }) => (
        <li key={group}>
          {group && <small dir="auto">{group}</small>}
          {words.plain("desk.winner", { name: names.map(isolated).join(", ") })}
        </li>
      ))}
    </ul>
  );
}
