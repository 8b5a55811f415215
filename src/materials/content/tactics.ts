// The tactics that the handout pictures. The reader plays O. A test proves each claim with the solver.
import { chainsOf } from "../../game/chains.ts";
import { scoreOf } from "../../game/position.ts";
import { numbered, played, withRunNumbered } from "./scenes.ts";
import type { SceneWithValues } from "./section.ts";

/** A scene whose caption gives the final score: the reader's {you}, and the opponent's {them}. */
const scored = (scene: SceneWithValues, you: number, them: number): SceneWithValues => ({
  ...scene,
  values: { you, them },
});

export function thirdSide(): Record<"given" | "taken", SceneWithValues> {
  const given = "a1-b1 a1-a2 b3-c3 a2-b2";
  return { given: played("3x3", given, 1), taken: played("3x3", `${given} b1-b2`, 1) };
}

export function shortestChain(): Record<"short" | "long", SceneWithValues> {
  const chains = "b1-b2 a2-b2 a3-b3 b3-c3 c2-c3 b1-c1 c1-d1 d1-d2 c3-d3";
  const open = (line: string): SceneWithValues => withRunNumbered(played("4x3", `${chains} ${line}`, 1));
  return { short: scored(open("a1-a2"), 5, 1), long: scored(open("a2-a3"), 1, 5) };
}

export function doubleCross(): Record<"opened" | "left" | "forced" | "won" | "greedy", SceneWithValues> {
  const chains = "a1-b1 b1-c1 a2-b2 b2-c2 c2-d2 d1-d2 a3-b3 b3-c3 c3-d3 d3-e3 e2-e3 e1-e2";
  const longChain = "b2-b3 c2-c3 d2-d3 d2-e2 d1-e1";
  const opened = `${chains} a1-a2`;
  const left = `${opened} b1-b2 c1-d1`;
  const forced = `${left} c1-c2 a2-a3`;
  const finished = (lines: string): SceneWithValues => {
    const scene = played("5x3", lines);
    const [them, you] = scoreOf(scene.position);
    return scored(scene, you, them);
  };
  return {
    opened: played("5x3", opened, 1),
    left: played("5x3", left, 1),
    forced: played("5x3", forced, 1),
    won: finished(`${forced} ${longChain}`),
    greedy: finished(`${opened} b1-b2 c1-c2 c1-d1 a2-a3 ${longChain}`),
  };
}

export function longChains(): SceneWithValues {
  const rows = "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3 a4-b4 b4-c4 c4-d4";
  const scene = played("4x4", rows);
  const labels = chainsOf(scene.position).flatMap(({ boxes }) => numbered(boxes.toSorted((a, b) => a - b)));
  return scored({ ...scene, labels }, 5, 4);
}
