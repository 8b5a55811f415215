// The script of a page that runs the engine. Bytes go in and out of it as base 64.
import { base64, collect, fromBase64 } from "../../src/basics/bytes.ts";
import { run } from "../../src/engine/run.ts";
import { MATERIALS } from "../../src/materials/registry.ts";
import { browserPlatform } from "../../src/web/platform.ts";

globalThis.make = async ({ name, options, inputs }) => {
  const opened = new Map(Object.entries(inputs).map(([path, text]) => [path, fromBase64(text)]));
  const platform = browserPlatform((path) => fromBase64(globalThis.assets[path]), opened);
  const material = (await MATERIALS[name].load()).default;
  const { files } = await run(material, options, platform);
  return Promise.all(files.map(async (file) => base64(await collect(file.chunks()))));
};
