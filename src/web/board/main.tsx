import { render } from "preact";
import type { Setup } from "../../materials/board/setup.ts";
import { createWording } from "../../wording/wording.ts";
import { ignoreDoubleTaps } from "../shared/double-tap.ts";
import { createAdviser } from "./computer/adviser.ts";
import { questionOf, withAdvice } from "./state/match.ts";
import { timerOf } from "./state/pace.ts";
import type { State } from "./state/state.ts";
import { openTab } from "./state/tab.ts";
import { Page } from "./view/page.tsx";
import { ScreenContext } from "./view/screen.tsx";

/** In milliseconds: often enough for the timer never to miss a second. */
const TICK = 500;

const setup: Setup = JSON.parse(document.getElementById("setup")?.textContent ?? "");
const words = createWording(setup.language, setup.messages);
const root = document.body.appendChild(document.createElement("div"));

const otherTabs = new BroadcastChannel(setup.storageKey);
const tab = openTab(setup, {
  now: () => Date.now(),
  storage: (of) => (of === "tab" ? sessionStorage : localStorage),
  tellOthers: (news) => otherTabs.postMessage(news),
});
const ask = createAdviser((advice) => update({ match: withAdvice(tab.state().match, advice) }));

function update(change: Partial<State>): void {
  tab.update(change);
  resume();
}

/** Shows what another tab has changed. If that is the game, the computer's reply is left to that tab. */
function follow(takeNews: () => void): void {
  const { game } = tab.state().match;
  takeNews();
  if (tab.state().match.game !== game) ask(undefined);
  show();
}

function resume(): void {
  const { isStale, match } = tab.state();
  show();
  ask(isStale ? undefined : questionOf(match));
}

function show(): void {
  const focused = document.activeElement;
  render(
    <ScreenContext value={{ ...tab.state(), setup, words, update }}>
      <Page />
    </ScreenContext>,
    root,
  );
  // A button that has done its job may be gone, and the keyboard must not be sent back to the top.
  if (focused?.isConnected === false && document.activeElement === document.body) {
    const place =
      document.querySelector<HTMLElement>("dialog[open] button") ?? document.querySelector("main");
    place?.focus({ preventScroll: true });
  }
}

resume();
ignoreDoubleTaps();
otherTabs.onmessage = ({ data }) => follow(() => tab.hear(data));
addEventListener("storage", () => follow(tab.catchUp));
addEventListener("focus", () => {
  tab.catchUp();
  resume();
});
// The tick after the last second shows the alarm.
setInterval(() => timerOf(tab.state().pace) !== "stopped" && show(), TICK);
