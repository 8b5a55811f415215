// Loaded into a measured process, to report the most memory that it held, in kilobytes.
process.on("exit", () => require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS)));
