import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { bundled } from "./bundle.ts";

/** The bundles hold other people's code, so their licences travel with them. */
export function collectLicences(): void {
  const inputs = [...bundled];
  const folders = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license, repository, author } = JSON.parse(
      readFileSync(`${folder}/package.json`, "utf8"),
    );
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file
      ? readFileSync(`${folder}/${file}`, "utf8")
      : `By ${author?.name ?? author ?? "its authors"}.\n`;
    const source = repository?.url ?? repository ?? `the npm package ${name}`;
    return `${name} ${version} (${license})\nSource: ${source}\n\n${text}`;
  });
  writeFileSync("dist/third-party-licences.txt", notices.join(`\n${"-".repeat(80)}\n`));
}
