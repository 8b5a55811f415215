import { nodePlatform } from "../../node/platform.ts";
import { quote } from "../../problem/problem.ts";
import { failure, refusal } from "../../problem/refusal.ts";
import { readOwnMessages } from "../../templates/folder.ts";
import { builtInMessages } from "../../templates/load.ts";
import { asOriginal } from "../../templates/notes.ts";
import { type OwnMessage, type Status, statusOf } from "../../templates/own-messages.ts";
import { lineage } from "../../wording/languages.ts";
import type { Messages } from "../../wording/wording.ts";
import type { WritingFlags } from "../flags.ts";
import { printJson, printOut } from "../terminal.ts";
import type { Selection } from "./selection.ts";

interface Report extends Status {
  readonly language: string;
}

export async function showStatus(
  folder: string,
  { language: wanted, isWanted = () => true }: Selection,
  { json, quiet, strict }: WritingFlags & { readonly strict?: boolean },
): Promise<void> {
  const platform = nodePlatform();
  const languages = await readOwnMessages(platform, folder);
  if (wanted && !languages.has(wanted))
    throw refusal("command.problems.no-such-language", { folder: quote(folder), language: wanted });

  const among = (messages: readonly OwnMessage[]): OwnMessage[] =>
    messages.filter(({ key }) => isWanted(key));
  const reports = (wanted ? [wanted] : [...languages.keys()]).map((language): Report => {
    const inherited = lineage(language).flatMap((code) => keysOf(languages.get(code) ?? []));
    const { missing, untranslated, outdated } = statusOf(
      languages.get(language) ?? [],
      inherited,
      language,
      platform,
    );
    return {
      language,
      missing: missing.filter(isWanted),
      untranslated: among(untranslated),
      outdated: among(outdated),
    };
  });

  const english = builtInMessages(platform, "en");
  if (json) await printJson({ languages: reports.map(asJson) });
  else if (!quiet)
    await printOut([...reports.flatMap((each) => listOf(each, english)), ...reports.map(summaryOf)]);
  if (strict && reports.some((each) => countOf(each) > 0))
    throw failure("command.problems.translation-unfinished", {});
}

const keysOf = (messages: readonly OwnMessage[]): string[] => messages.map(({ key }) => key);

const countOf = ({ missing, untranslated, outdated }: Status): number =>
  missing.length + untranslated.length + outdated.length;

const asJson = (report: Report): object => ({
  ...report,
  untranslated: keysOf(report.untranslated),
  outdated: keysOf(report.outdated),
});

/** Each line starts with its place, which editors and terminals can follow. */
function listOf({ language, missing, untranslated, outdated }: Report, english: Messages): string[] {
  const at = ({ place, key }: OwnMessage): string => `${place.file}:${place.line}: ${key}`;
  const whyOutdated = ({ key }: OwnMessage): string =>
    english[key] === undefined
      ? "dotbox no longer uses it"
      : `the English is now: ${asOriginal(english[key])}`;
  return [
    ...missing.map((key) => `${language}: ${key}: missing; the English is: ${asOriginal(english[key])}`),
    ...untranslated.map((message) => `${at(message)}: untranslated`),
    ...outdated.map((message) => `${at(message)}: outdated; ${whyOutdated(message)}`),
  ];
}

function summaryOf(report: Report): string {
  const { language, missing, untranslated, outdated } = report;
  if (countOf(report) === 0) return `${language}: up to date`;
  return `${language}: ${missing.length} missing, ${untranslated.length} untranslated, ${outdated.length} outdated`;
}
