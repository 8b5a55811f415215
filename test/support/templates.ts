import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseDocument, visit } from "yaml";

/** Changes every message in a language's folder, as a translator would. Comments stay. */
export function reword(folder, change = (text) => `§${text}`) {
  for (const name of readdirSync(folder)) {
    const template = parseDocument(readFileSync(join(folder, name), "utf8"), { schema: "failsafe" });
    visit(template, {
      Scalar(role, node) {
        if (role === "value") node.value = change(node.value);
      },
    });
    writeFileSync(join(folder, name), template.toString({ lineWidth: 0 }));
  }
}
