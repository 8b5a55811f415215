// The practice board.
import type { VNode } from "preact";
import { isOver, type Player, scoreOf } from "../../../game/position.ts";
import { TextBox } from "../../shared/inputs.tsx";
import { headline, marksOf, nameOf, playerIn, remarks } from "../commentary.ts";
import { isComputer, isForTwo, newBoard, personIn, rename, undo, wantHint } from "../state/match.ts";
import { swapByHand } from "../state/state.ts";
import { PlayingGrid } from "./grid.tsx";
import { Action, useScreen } from "./screen.tsx";
import { Settings } from "./settings.tsx";
import { Rich } from "./text.tsx";

const MAX_NAME_LENGTH = 30;

export function PracticeBoard(): VNode {
  const screen = useScreen();
  const { setup, words, match } = screen;
  const [undone, hinted] = [undo(match), wantHint(match)];
  return (
    <section class="practice" aria-label={words.plain("board.name")}>
      <div>
        <Scores />
        <PlayingGrid />
        <Status />
        <div class="actions">
          <Action label="board.actions.undo" change={undone && { match: undone }} class="repeats" />
          {isForTwo(match) && <Action label="board.actions.hint" change={hinted && { match: hinted }} />}
          <Action label="board.actions.new-board" change={{ match: newBoard(match) }} />
          <Action label="board.actions.swap" change={swapByHand(screen, setup)} />
        </div>
        <Settings />
      </div>
    </section>
  );
}

/** People keep their places here, and a swap moves the marks. */
function Scores(): VNode {
  const { match } = useScreen();
  const cards: VNode[] = [];
  for (const [seat, boxes] of scoreOf(match.game.position).entries())
    cards[personIn(match, seat)] = <ScoreCard seat={seat} boxes={boxes} />;
  return <ul class="scores">{cards}</ul>;
}

function ScoreCard({ seat, boxes }: { seat: Player; boxes: number }): VNode {
  const { setup, words, match, update } = useScreen();
  const { position } = match.game;
  const [person, mark] = [personIn(match, seat), marksOf(words, match)[seat]];
  return (
    <li
      style={{ "--player": setup.palette.players[seat] }}
      aria-current={!isOver(position) && seat === position.toMove}
    >
      <b class="mark">{mark}</b>
      {isComputer(match, seat) ? (
        <span class="name">{nameOf(words, match, seat)}</span>
      ) : (
        <TextBox
          class="name"
          value={match.names[person]}
          placeholder={words.plain("board.unnamed", { number: person + 1 })}
          aria-label={words.plain("board.name-field", { number: person + 1, mark })}
          maxLength={MAX_NAME_LENGTH}
          onText={(name) => update({ match: rename(match, person, name) })}
        />
      )}
      <span class="score" role="img" aria-label={words.plain("common.boxes", { count: boxes })}>
        {boxes}
      </span>
    </li>
  );
}

/** The wordiest turn of each player lies unseen beneath it, so that the buttons below never move. */
function Status(): VNode {
  const { words, match } = useScreen();
  const players = scoreOf(match.game.position).map((_, seat) => playerIn(words, match, seat));
  const whyAgain = words.plain("board.why-again", { count: 2 });
  return (
    <div class="status">
      <div role="status">
        <h2>{headline(words, match)}</h2>
        <p>{remarks(words, match).map((sentence) => [<Rich spans={sentence} />, " "])}</p>
      </div>
      {players.map((player) => (
        <div
          class="room"
          data-headline={words.plain("board.turn.again", { player })}
          data-remarks={`${words.plain("board.last-line", { player, line: "m10-m11" })} ${whyAgain}`}
        />
      ))}
    </div>
  );
}
