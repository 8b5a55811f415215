// What a tournament on paper and a running event are both told.

import { parseSeed } from "../../options/label.ts";
import { integer, numberFlag, optional, text, textFlag, withDefault } from "../../options/option.ts";
import { rosterOptions } from "../../options/roster.ts";
import { dots } from "../../options/session.ts";
import { DotboxError } from "../../problem/error.ts";
import { MAX_GAMES } from "../../records/event/log.ts";
import { roundCount } from "../../records/event/round-robin.ts";
import { MAX_PEOPLE } from "../../roster/limits.ts";
import type { PrintContext } from "../components/context.ts";
import { peopleOf, type RosterChoice } from "../people.ts";

export const DEFAULT_ROUNDS = 5;

export const tournamentOptions = {
  ...rosterOptions,
  count: optional(
    integer(2, MAX_PEOPLE),
    numberFlag("numbered players, in place of a roster", { needs: { roster: false } }),
  ),
  rounds: optional(
    integer(1, MAX_PEOPLE),
    numberFlag(`how many rounds (default: ${DEFAULT_ROUNDS}, or fewer if everyone has met)`),
  ),
  games: withDefault(2, integer(1, MAX_GAMES), numberFlag("games in each match")),
  dots: dots("6x6"),
  seed: optional(text(parseSeed), textFlag("TEXT", "shuffle the draw (default: the order of the list)")),
};

/** The names on the roster, or so many numbered players. */
export async function playersOf(
  context: PrintContext,
  options: RosterChoice & { count?: number },
): Promise<string[]> {
  const people = await peopleOf(context, options, { levels: false });
  const numbered = (_: unknown, index: number): string =>
    context.words.plain("tournament.player-number", { number: index + 1 });
  const names = people?.map(({ name }) => name) ?? Array.from({ length: options.count ?? 0 }, numbered);
  if (names.length >= 2) return names;
  const problem = { option: "roster", key: "tournament.problems.players" } as const;
  throw people
    ? new DotboxError(
        "the roster has one person, and a tournament needs two.",
        "add more people to it.",
        problem,
      )
    : new DotboxError(
        "a tournament needs its players.",
        "add --roster FILE, or --count N for numbered players.",
        problem,
      );
}

export function checkRounds(rounds: number, players: number): void {
  const most = roundCount(players);
  if (rounds <= most) return;
  throw new DotboxError(
    `--rounds ${rounds} is too many: ${players} players have all met after ${most}.`,
    `use --rounds ${most} or fewer.`,
    { option: "rounds", key: "tournament.problems.rounds", values: { players, rounds: most } },
  );
}
