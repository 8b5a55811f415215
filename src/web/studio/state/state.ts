import type { EventRecord } from "../../../records/event/event.ts";
import { PAPERS } from "../../../typeset/frame/paper.ts";
import { LANGUAGES } from "../../../wording/languages.ts";
import type { Files } from "../../platform.ts";
import type { Printable } from "../catalogue.ts";
import { type ClassList, isListed, LIST_FILE } from "./class-list.ts";
import { fieldFor, isPrivate, pick, type Setting, type Settings, without } from "./settings.ts";

/** All that the user has chosen. */
export interface State {
  /** Of the studio itself. Until one is chosen, it is the browser's. */
  readonly language?: string;
  /** The paper that was last chosen, for every material that has none of its own. */
  readonly paper?: string;
  /** By material. */
  readonly settings: Readonly<Record<string, Settings>>;
  readonly list?: ClassList;
  /** What is in the list's text box. It outlives that screen, so that Back loses nothing. */
  readonly typedNames?: string;
  readonly keepsList: boolean;
  readonly files: Files;
  /** The tournament at the desk. */
  readonly event?: EventRecord;
}

export const FRESH: State = { settings: {}, keepsList: false, files: new Map() };

/** Regions whose office paper is Letter, as Unicode's CLDR lists them. */
const LETTER_REGIONS = /-(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b/i;

export const languageOf = ({ language }: State): string =>
  [language ?? "", ...navigator.languages]
    .map((code) => code.split("-")[0])
    .find((code) => LANGUAGES.includes(code)) ?? "en";

/** A material's settings over what it starts with. */
export function settingsFor(state: State, printable: Printable): Settings {
  const paper = state.paper ?? (LETTER_REGIONS.test(navigator.language) ? "letter" : "a4");
  return {
    paper,
    lang: languageOf(state),
    ...printable.start,
    ...state.settings[printable.name],
    ...(usesList(state, printable) && { roster: LIST_FILE }),
  };
}

const usesList = ({ list }: State, printable: Printable): boolean =>
  !!list?.entries.some(isListed) && !!fieldFor(printable, "roster");

export const withSettings = (state: State, name: string, settings: Settings): State => ({
  ...state,
  settings: { ...state.settings, [name]: settings },
});

export function withSetting(state: State, name: string, option: string, value: Setting): State {
  const paper = option === "paper" && Object.hasOwn(PAPERS, String(value)) ? String(value) : state.paper;
  return { ...withSettings(state, name, { ...state.settings[name], [option]: value }), paper };
}

/** An address's settings replace all that an address can hold. */
export function withAddressSettings(state: State, printable: Printable, given: Settings): State {
  const own = pick(printable, state.settings[printable.name] ?? {}, isPrivate);
  const barred = Object.keys(pick(printable, given, isPrivate));
  return withSettings(state, printable.name, { ...own, ...without(given, barred) });
}
