// Tells apart the tiles that would otherwise have one name.
import { kebab } from "../../basics/letter-case.ts";
import { parseGrid } from "../../game/notation.ts";
import { flagOf } from "../../options/option.ts";
import { SWITCH_WORDS } from "../../options/read.ts";
import type { MessageKey } from "../../wording/keys.generated.ts";
import { typedAs } from "../entries.ts";
import type { Tile } from "./tiles.ts";

/** A tile's heading or name shows these already, or they change nothing on its pages. */
const UNTOLD = ["lang", "paper", "title", "strict"];

/** For each tile, the settings in which it differs from its namesakes, in its own language. */
export function differencesOf(tiles: readonly Tile[]): string[][] {
  const nameOf = ({ group, name, title }: Tile): string => JSON.stringify([group, name, title]);
  const namesakes = new Map<string, Set<Tile["output"]>>();
  for (const tile of tiles)
    namesakes.set(nameOf(tile), (namesakes.get(nameOf(tile)) ?? new Set()).add(tile.output));
  const varying = new Map(Array.from(namesakes, ([name, outputs]) => [name, optionsThatVary([...outputs])]));
  return tiles.map((tile) => (varying.get(nameOf(tile)) ?? []).flatMap((option) => describe(tile, option)));
}

function optionsThatVary(outputs: readonly Tile["output"][]): string[] {
  const options = new Set(outputs.flatMap(({ settings }) => [...settings.keys()]));
  const varies = (option: string): boolean =>
    new Set(outputs.map((output) => typedIn(output, option))).size > 1;
  return [...options].filter((option) => !UNTOLD.includes(option) && varies(option));
}

function typedIn({ settings }: Tile["output"], option: string): string {
  const entry = settings.get(option);
  return entry ? typedAs(entry) : "";
}

/** As the studio's form would show the setting; or nothing, if it is unset or off. */
function describe({ output, words }: Tile, option: string): string | [] {
  const typed = typedIn(output, option);
  if (!typed) return [];
  if (option === "dots") return words.plain("common.dots", { ...parseGrid(typed) });
  const formWord = (part: string): string | undefined => {
    const keys = [`${output.name}.form`, "form"].map((form) => `${form}.options.${kebab(option)}.${part}`);
    const key = keys.find((each) => Object.hasOwn(words.messages, each));
    return key && words.plain(key as MessageKey);
  };
  const label = formWord("label") ?? kebab(option);
  const { kind } = flagOf(output.material.options[option]);
  if (kind === "switch") return SWITCH_WORDS.get(typed.toLowerCase()) ? label : [];
  // The page is public, so it names an input's file and not its folder.
  const value = kind.startsWith("path")
    ? typed.replace(/.*[\\/]/, "")
    : (formWord(`choices.${typed}`) ?? typed);
  return words.plain("output.index.setting", { label, value });
}
