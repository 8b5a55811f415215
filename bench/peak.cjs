// Loaded before a command, to report its peak memory, in kilobytes, on a spare descriptor.
process.on("exit", () => require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS)));
