// Runs the bundle through its usual work, then keeps what V8 compiled, for bin/load.js.
const { mkdtempSync, rmSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { main, script, cachePath } = require("../bin/load.js").load();

async function warm() {
  const folder = mkdtempSync(join(tmpdir(), "dotbox-"));
  await main(["--help"]);
  await main(["sheet", "--out", `${folder}/`]);
  rmSync(folder, { recursive: true });
  writeFileSync(cachePath, script.createCachedData());
}

warm();
