// Builds the JSON Schema of a config.
import { writeFileSync } from "node:fs";
import { SCHEMA_NAME } from "../src/release/formats.ts";
import { configSchema } from "../src/release/schema.ts";

export async function buildSchema(): Promise<void> {
  writeFileSync(`dist/${SCHEMA_NAME}`, formatSchema(await configSchema()));
}

/** One top-level key a line. Indented all the way down, it would be three times the size. */
function formatSchema(schema: object): string {
  const lines = Object.entries(schema).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}
