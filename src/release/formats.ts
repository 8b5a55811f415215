// The names and version numbers that users' repositories depend on. See docs/config.md before changing one.
export const CONFIG_VERSION = 1;
export const MANIFEST_VERSION = 1;

/** In the order in which they are looked for. */
export const CONFIG_NAMES = ["dotbox.yaml", "dotbox.yml", "dotbox.json"];
export const MANIFEST_NAME = "manifest.json";
export const SUMS_NAME = "SHA256SUMS";
export const INDEX_NAME = "index.html";
export const SCHEMA_NAME = "dotbox.schema.json";
export const SCHEMA_TITLE = "dotbox config";

/** Each combination in a matrix counts as one. */
export const MAX_OUTPUTS = 1000;

export const DEFAULT_FOLDER = "release";
export const DEFAULT_SEED = "1";
