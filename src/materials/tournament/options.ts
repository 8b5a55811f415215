// What a tournament on paper and a running event are both told.

import { parseSeed } from "../../options/label.ts";
import { integer, numberFlag, optional, text, textFlag, withDefault } from "../../options/option.ts";
import { rosterOptions } from "../../options/roster.ts";
import { dots } from "../../options/session.ts";
import { refusal } from "../../problem/refusal.ts";
import { MAX_GAMES } from "../../records/event/format.ts";
import { roundCount } from "../../records/event/round-robin.ts";
import { MAX_PEOPLE } from "../../roster/limits.ts";
import type { Person, RosterOptions } from "../../roster/roster.ts";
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

/** The people on the roster, with any `further` cells of theirs; or so many numbered players. */
export async function playersOf(
  context: PrintContext,
  options: RosterChoice & { count?: number },
  further?: RosterOptions["further"],
): Promise<Pick<Person, "name" | "cells">[]> {
  const people = await peopleOf(context, options, { levels: false, further });
  const numbered = Array.from({ length: options.count ?? 0 }, (_, index) => ({
    name: context.words.plain("tournament.player-number", { number: index + 1 }),
  }));
  const players = people ?? numbered;
  if (players.length >= 2) return players;
  throw refusal(
    people ? "tournament.problems.one-player" : "tournament.problems.players",
    {},
    { option: "roster" },
  );
}

export function checkRounds(asked: number, players: number): void {
  const rounds = roundCount(players);
  if (asked > rounds) throw refusal("tournament.problems.rounds", { players, rounds }, { option: "rounds" });
}
