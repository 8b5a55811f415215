// Loads the bundle with the code that V8 compiled for it in the build, which saves a third of a short run.
// This folder is CommonJS because Node starts it sooner than a module.
const { existsSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const filename = join(__dirname, "../dist/node/cli.cjs");

const V8_FLAGS = [
  // Inlining large functions takes more time than it saves in a run of a second or two.
  "--max-inlined-bytecode-size-cumulative=200",
  // Left alone, the heap grows to four times what is in use before it is collected.
  "--heap-growing-percent=70",
  // The space for new objects starts tiny, and would be collected at each of several doublings.
  "--semi-space-growth-factor=16",
];

/** V8 complains aloud of a flag that it has dropped, so a later one is left as it is. */
const LAST_V8_TRIED = 14;

const isHelp = (command = "--help") => command.startsWith("-");

/** V8 refuses a cache that was made under other flags, so this comes first. Help is over too soon to need them. */
function tuneFor(command) {
  if (isHelp(command) || Number.parseInt(process.versions.v8, 10) > LAST_V8_TRIED) return;
  require("node:v8").setFlagsFromString(V8_FLAGS.join(" "));
}

/** All of a cache is read at the start, so the two shortest runs have small ones of their own. */
function cacheFor(command) {
  const name = isHelp(command) ? "help" : command === "sheet" ? "sheet" : "all";
  const engine = `${process.versions.v8}-${process.platform}-${process.arch}`;
  return join(__dirname, `../dist/node/${name}-${engine}.cache`);
}

function load(command) {
  if (!existsSync(filename)) {
    console.error("error: dotbox has not been built.\nhint: run npm ci in its folder.");
    process.exit(1);
  }
  const cache = cacheFor(command);
  const script = new Script(
    `(function (module, require, __filename) {${readFileSync(filename, "latin1")}\n})`,
    { filename, cachedData: existsSync(cache) ? readFileSync(cache) : undefined },
  );
  const loaded = {};
  script.runInThisContext()(loaded, require, filename);
  return { bundle: loaded.exports, script };
}

module.exports = { cacheFor, load, tuneFor };
