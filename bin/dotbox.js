#!/usr/bin/env node
const { main } = require("./load.js").load();

// Left to end by itself, Node would wait for code that it is still optimising.
main(process.argv.slice(2)).then(() => process.exit());
