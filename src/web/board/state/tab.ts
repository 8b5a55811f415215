// One tab of a board: what it saves, and how it agrees with the others.
//
// Each change makes a stamped copy of the pieces that it touched, and the latest copy of a piece wins. A copy goes
// to the tab's own storage, which outlasts a reload; to the other open tabs; and to the device's storage, which
// outlasts them all. Names go to the device only if the user has asked for that.
import type { Setup } from "../../../materials/board/setup.ts";
import { piecesOfSave } from "../../../migrations/board/saves.ts";
import { attempt, integer, oneOf, record } from "../../shared/storage.ts";
import { paceAt } from "./pace.ts";
import { PIECES, type PieceName } from "./saved.ts";
import { newState, reopen, type State } from "./state.ts";

/** All that a tab takes from the browser. Storage may be blocked, so even reaching it may throw. */
interface Browser {
  now(): number;
  storage(of: "tab" | "device"): Pick<Storage, "getItem" | "setItem" | "removeItem">;
  tellOthers(news: News): void;
}

/** A tab's copies as JSON. One that has just opened asks for the others' in return. */
interface News {
  readonly copies: Partial<Record<PieceName, string>>;
  readonly wantsReply?: boolean;
}

interface Tab {
  /** As it stands now, with the timer brought up to date. */
  state(): State;
  update(change: Partial<State>): void;
  hear(news: News): void;
  /** Takes up what other tabs have saved on the device. */
  catchUp(): void;
}

interface Copy {
  /** When it was made. One that was taken from an earlier release's save has 0. */
  readonly stamp: number;
  readonly json: string;
}

/** Earlier releases used 1 and 2. */
const VERSION = 3;

/** Each tab has a view of its own, so that one can show the board and another the host screen. */
const SHARED: readonly PieceName[] = ["games", "names", "pace"];

const ALL: readonly PieceName[] = [...SHARED, "view"];

const toCopy = (fields: object, stamp: number): Copy => ({
  stamp,
  json: JSON.stringify({ version: VERSION, stamp, ...fields }),
});

export function openTab(setup: Setup, browser: Browser): Tab {
  const copies = new Map<PieceName, Copy>();
  const oldKeys = [setup.storageKey, setup.firstReleaseKey].filter((key) => key !== undefined);
  let state = newState(setup);

  const keyOf = (piece: PieceName): string => `${setup.storageKey}-${piece}`;
  const load = (of: "tab" | "device", key: string): string | undefined =>
    attempt(() => browser.storage(of).getItem(key)) ?? undefined;

  /** Says whether it worked. With no JSON, it removes the key. */
  function store(of: "tab" | "device", key: string, json?: string): boolean {
    const write = (): boolean => {
      if (json === undefined) browser.storage(of).removeItem(key);
      else browser.storage(of).setItem(key, json);
      return true;
    };
    return attempt(write) ?? false;
  }

  /** Takes up a copy, unless it is damaged or this tab has a later one. */
  function take(piece: PieceName, json: string | undefined): void {
    const held = copies.get(piece);
    if (json === undefined || json === held?.json) return;
    attempt(() => {
      const fields = record(JSON.parse(json));
      oneOf(fields.version, [VERSION]);
      const stamp = integer(fields.stamp);
      // Two copies from one millisecond are ranked by their text, so that every tab picks the same.
      if (held && (stamp === held.stamp ? json < held.json : stamp < held.stamp)) return;
      state = { ...PIECES[piece].read(fields, state), isStale: false };
      copies.set(piece, { stamp, json });
      store("tab", keyOf(piece), json);
    });
  }

  function takeOldSave(): void {
    const save = oldKeys.map((key) => load("device", key)).find(Boolean);
    const pieces = save && attempt(() => piecesOfSave(save, setup.players));
    if (pieces) for (const piece of ALL) take(piece, toCopy(pieces[piece], 0).json);
  }

  function catchUp(): void {
    for (const piece of SHARED) take(piece, load("device", keyOf(piece)));
  }

  const sharedCopies = (): News["copies"] =>
    Object.fromEntries(SHARED.map((piece) => [piece, copies.get(piece)?.json]));

  function save(pieces: readonly PieceName[]): void {
    const replacesOldSave = copies.get("games")?.stamp === 0;
    const toSave = replacesOldSave || state.isUnsaved ? ALL : pieces;
    const kept = toSave.map((piece) => {
      // The computer's clock may have been set back.
      const stamp = Math.max(browser.now(), (copies.get(piece)?.stamp ?? 0) + 1);
      const copy = toCopy(PIECES[piece].write(state), stamp);
      copies.set(piece, copy);
      store("tab", keyOf(piece), copy.json);
      return store("device", keyOf(piece), piece === "names" && !state.keepsNames ? undefined : copy.json);
    });
    state = { ...state, isUnsaved: kept.includes(false) };
    // The old save holds names, which must go from the device when the user says so.
    if (replacesOldSave && !state.isUnsaved) for (const key of oldKeys) store("device", key);
    browser.tellOthers({ copies: sharedCopies() });
  }

  function update(change: Partial<State>): void {
    const shown = state;
    catchUp();
    // The tap was meant for something that another tab has just changed.
    if ((change.match && state.match !== shown.match) || (change.pace && state.pace !== shown.pace)) return;
    const before = state;
    const pace = change.pace ? { ...change.pace, since: browser.now() } : before.pace;
    state = { ...before, isStale: before.isStale && !change.match && !change.pace, ...change, pace };
    const textOf = (piece: PieceName, of: State): string => JSON.stringify(PIECES[piece].write(of));
    // A stale board's timer was paused when it opened, and going on with it settles that.
    const goesOn = before.isStale && !state.isStale;
    save(
      ALL.filter((piece) => textOf(piece, before) !== textOf(piece, state) || (goesOn && piece === "pace")),
    );
  }

  for (const piece of ALL) take(piece, load("tab", keyOf(piece)));
  if (!copies.has("view")) take("view", load("device", keyOf("view")));
  catchUp();
  if (!copies.has("games")) takeOldSave();
  const lastUsed = Math.max(state.pace.since, copies.get("games")?.stamp ?? 0);
  state = reopen(state, lastUsed, browser.now());
  store("tab", keyOf("view"), toCopy(PIECES.view.write(state), browser.now()).json);
  browser.tellOthers({ copies: sharedCopies(), wantsReply: true });

  return {
    state: () => ({ ...state, pace: paceAt(state.pace, browser.now()) }),
    update,
    catchUp,
    hear(news) {
      for (const piece of SHARED) take(piece, news.copies[piece]);
      if (news.wantsReply) browser.tellOthers({ copies: sharedCopies() });
    },
  };
}
