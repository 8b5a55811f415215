// What is chosen between games: the grid, the players, the opponent, and a position by its code.
import type { TargetedSubmitEvent, VNode } from "preact";
import { formatCode } from "../../../game/code.ts";
import { boxCount } from "../../../game/grid.ts";
import { formatGrid, parseGrid } from "../../../game/notation.ts";
import { gridPhrase } from "../../../materials/content/phrases.ts";
import { Checkbox, TextBox } from "../../shared/inputs.tsx";
import { initialsOf } from "../commentary.ts";
import { STRENGTHS } from "../computer/question.ts";
import { chooseOpponent, choosePlayers, isForTwo, newBoard, openCode } from "../state/match.ts";
import { Choice } from "./choice.tsx";
import { revealGrid } from "./grid.tsx";
import { useScreen } from "./screen.tsx";
import { Rich } from "./text.tsx";
import { RulesButton } from "./topics.tsx";

const DEFAULT_GRIDS = "2 3 4x3 4 5x4 5 6 7 8 10 12 15 20 30".split(" ").map(parseGrid);

const PLAYER_COUNTS = [2, 3, 4];

export function Settings(): VNode {
  const { words, match, keepsNames, update } = useScreen();
  return (
    <div class="settings">
      <GridChoice />
      <PlayersChoice />
      {isForTwo(match) && <OpponentChoice />}
      {isForTwo(match) && match.computer === "strong" && <p>{words.plain("board.settings.strong-note")}</p>}
      <Checkbox
        checked={match.showsInitials}
        onTick={(showsInitials) => update({ match: { ...match, showsInitials } })}
      >
        {words.plain("board.settings.initials")}
      </Checkbox>
      {match.showsInitials && !initialsOf(words, match) && (
        <p>{words.plain("board.settings.same-initials")}</p>
      )}
      <Checkbox checked={keepsNames} onTick={(isTicked) => update({ keepsNames: isTicked })}>
        {words.plain("board.settings.keep-names")}
      </Checkbox>
      <CodeForm />
      <p class="code">
        <Rich spans={words.rich("board.code.current", { code: formatCode(match.game.position) })} />
      </p>
      <RulesButton />
    </div>
  );
}

function GridChoice(): VNode {
  const { setup, words, match, update } = useScreen();
  const current = match.game.position.grid;
  const grids = [...DEFAULT_GRIDS, setup.grid, current].sort((a, b) => boxCount(a) - boxCount(b));
  return (
    <Choice
      label={words.plain("board.settings.size")}
      choices={[...new Map(grids.map((grid) => [formatGrid(grid), gridPhrase(words, grid)]))]}
      chosen={formatGrid(current)}
      onChoose={(size) => update({ match: newBoard(match, parseGrid(size)) })}
    />
  );
}

function PlayersChoice(): VNode {
  const { words, match, update } = useScreen();
  return (
    <Choice
      label={words.plain("board.settings.players")}
      choices={PLAYER_COUNTS.map((count) => [String(count), words.plain("common.players", { count })])}
      chosen={String(match.game.position.players)}
      onChoose={(count) => update({ match: choosePlayers(match, Number(count)) })}
    />
  );
}

function OpponentChoice(): VNode {
  const { words, match, update } = useScreen();
  const names = ["person", ...STRENGTHS] as const;
  return (
    <Choice
      label={words.plain("board.settings.opponent")}
      choices={names.map((name) => [name, words.plain(`board.settings.${name}`)])}
      chosen={match.computer ?? "person"}
      onChoose={(name) => update({ match: chooseOpponent(match, name === "person" ? undefined : name) })}
    />
  );
}

function CodeForm(): VNode {
  const { words, match, typedCode, update } = useScreen();

  function open(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const opened = openCode(match, typedCode);
    update({ match: opened });
    if (opened.isCodeRefused) document.getElementById("code-fault")?.scrollIntoView({ block: "nearest" });
    else revealGrid();
  }

  return (
    <form onSubmit={open}>
      <label>
        {words.plain("board.code.field")}
        <TextBox
          value={typedCode}
          onText={(text) => update({ typedCode: text })}
          autocapitalize="characters"
          aria-invalid={match.isCodeRefused}
          aria-describedby="code-fault"
        />
      </label>
      <button type="submit">{words.plain("board.code.open")}</button>
      <p id="code-fault" role="alert">
        {match.isCodeRefused && words.plain("board.code.mistyped")}
      </p>
    </form>
  );
}
