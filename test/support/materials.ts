// Every material, for the checks that apply to them all. A new one is picked up from the registry.
import { collect } from "../../src/basics/bytes.ts";
import { run } from "../../src/engine/run.ts";
import { MATERIALS } from "../../src/materials/registry.ts";
import { nodePlatform } from "../../src/node/platform.ts";

/** What a material cannot be made without, or is slow without. */
const NEEDS = { tournament: { count: 3 }, lessons: { lessons: 3 } };

const WEB_PAGES = ["board", "studio"];

export const PRINTABLES = Object.keys(MATERIALS).filter((name) => !WEB_PAGES.includes(name));

/** Options with whatever else the material needs. A roster stands in for a count of people. */
export function withNeeds(name, given = {}) {
  const { count, ...needs } = NEEDS[name] ?? {};
  return { ...needs, ...(count && !given.roster && { count }), ...given };
}

export const loadMaterial = async (name) => (await MATERIALS[name].load()).default;

/** Those of `values` that are options of the material. */
export async function takenBy(name, values) {
  const { options } = await loadMaterial(name);
  return Object.fromEntries(Object.entries(values).filter(([key]) => key in options));
}

/** A material's fonts and its documents, each with a way to its PDF. The seed is always the same. */
export async function documentsOf(name, given = {}) {
  const material = await loadMaterial(name);
  const options = withNeeds(name, given);
  const { files, fonts } = await run(material, options, nodePlatform({ newSeed: () => "test" }));
  const documents = files.flatMap(({ document, chunks }) =>
    document ? { document, pdf: () => collect(chunks()) } : [],
  );
  return { documents, fonts };
}
