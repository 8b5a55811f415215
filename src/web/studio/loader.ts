// The one script that stands in the page as text. The studio's own is packed with the other files, in half the room.
import type { PackedHouseStyle } from "../../materials/studio/house-style.ts";
import { type PackedAssets, unpacker } from "./assets.ts";

/** The studio's script finds this on its own element. */
export interface Carried {
  readonly assets: PackedAssets;
  readonly houseStyle: PackedHouseStyle;
}

const carried: Carried = JSON.parse(document.getElementById("carried")?.textContent ?? "");
const text = new TextDecoder().decode(unpacker(carried.assets)("web/studio-page.js"));
document.body.append(Object.assign(document.createElement("script"), { text }, carried));
