import { sha256 } from "@noble/hashes/sha2.js";
import { base64, utf8 } from "../basics/bytes.ts";
import { escapeMarkup } from "../basics/markup.ts";
import { isRightToLeft } from "../wording/languages.ts";

interface WebPage {
  readonly title: string;
  readonly language: string;
  readonly className?: string;
  readonly needsScript: string;
  readonly style: string;
  readonly data: { readonly id: string; readonly json: string };
  readonly script: string;
  /** Further sources for the policy's script-src. */
  readonly alsoRuns?: readonly string[];
}

/** One HTML file that needs no other. Without a "<", nothing in its data can end the element that holds it. */
export function webPage({
  title,
  language,
  className,
  needsScript,
  style,
  data,
  script,
  alsoRuns = [],
}: WebPage): string {
  return `<!doctype html>
<html lang="${language}" dir="${isRightToLeft(language) ? "rtl" : "ltr"}"${className ? ` class="${className}"` : ""}>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy([scriptHash(script), ...alsoRuns])}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>${escapeMarkup(needsScript)}</noscript>
<script type="application/json" id="${data.id}">${data.json.replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
}

export const scriptHash = (script: string): string => `'sha256-${base64(sha256(utf8(script)))}'`;

/** Nothing may be fetched or sent, and no script but the page's own may run. */
const policy = (scripts: readonly string[]): string =>
  [
    "default-src 'none'",
    `script-src ${scripts.join(" ")}`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "font-src data:",
    "img-src data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
