// Builds the JSON Schema of a config.
import { writeFileSync } from "node:fs";
import { SCHEMA_NAME } from "../src/release/formats.ts";
import { configSchema } from "../src/release/schema.ts";

export async function buildSchema(): Promise<void> {
  writeFileSync(`dist/${SCHEMA_NAME}`, `${JSON.stringify(await configSchema(), null, 2)}\n`);
}
