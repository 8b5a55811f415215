// What a studio of one's own carries inside it.
import { base64 } from "../../basics/bytes.ts";
import { MAX_YAML_BYTES } from "../../input/yaml.ts";
import type { Platform } from "../../platform.ts";
import { readTemplates } from "../../templates/folder.ts";
import type { Messages } from "../../wording/wording.ts";

/** It travels to the page as JSON. */
export interface PackedHouseStyle {
  /** What every form starts with. Its paths are those of `files`. */
  readonly settings: Readonly<Record<string, string | readonly string[]>>;
  /** In Base64, by path. */
  readonly files: Readonly<Record<string, string>>;
  /** The language that the studio opens in. */
  readonly language?: string;
  /** The messages of its templates, by language, for the studio's own screens. */
  readonly wording: Readonly<Record<string, Messages>>;
}

interface Given {
  readonly templates?: string;
  readonly lang?: string;
  readonly logo?: string | Uint8Array;
  readonly accent?: string;
  readonly font?: string | Uint8Array | readonly (string | Uint8Array)[];
}

const TEMPLATES = "templates";

/** The run has opened and checked these files already. Only their names are carried, and not where they lay. */
export async function packHouseStyle(given: Given, platform: Platform): Promise<PackedHouseStyle> {
  const files = new Map<string, string>();
  async function carry(file: string | Uint8Array, unnamed: string): Promise<string> {
    const own = typeof file === "string" ? file.replace(/.*[\\/]/s, "") : unnamed;
    const name = files.has(own) ? `${files.size}-${own}` : own;
    files.set(name, base64(typeof file === "string" ? await platform.read(file, Infinity) : file));
    return name;
  }
  const logo = given.logo && (await carry(given.logo, "logo"));
  const font: string[] = [];
  for (const file of [given.font ?? []].flat()) font.push(await carry(file, "font"));

  const { templates: folder, accent } = given;
  const wording = folder ? Object.fromEntries(await readTemplates(platform, folder)) : {};
  // Notes and backups in the folder stay behind, since the page may be published.
  for (const path of folder
    ? platform.list(folder).filter((path) => /^[^/]+\/[a-z-]+\.yaml$/.test(path))
    : [])
    files.set(`${TEMPLATES}/${path}`, base64(await platform.read(`${folder}/${path}`, MAX_YAML_BYTES)));

  return {
    settings: {
      ...(logo && { logo }),
      ...(accent && { accent }),
      ...(font.length > 0 && { font }),
      ...(folder && { templates: TEMPLATES }),
    },
    files: Object.fromEntries(files),
    language: given.lang,
    wording,
  };
}
