import type { VNode } from "preact";
import { Button } from "../../shared/button.tsx";
import { startAfresh, VIEWS } from "../state/state.ts";
import { Alarm } from "./alarm.tsx";
import { HostScreen } from "./host.tsx";
import { PracticeBoard } from "./practice.tsx";
import { Action, useScreen } from "./screen.tsx";
import { Facts } from "./text.tsx";
import { Topics } from "./topics.tsx";

export function Page(): VNode {
  const { words, view, isStale, isUnsaved } = useScreen();
  return (
    <div class="page">
      <Header />
      <Alarm />
      {isStale && <WelcomeBack />}
      <main data-view={view} tabIndex={-1}>
        {view !== "board" && <HostScreen />}
        {view !== "host" && <PracticeBoard />}
        {view !== "board" && <Topics />}
      </main>
      <footer aria-live="polite">{isUnsaved && <p>{words.plain("board.unsaved")}</p>}</footer>
    </div>
  );
}

function WelcomeBack(): VNode {
  const screen = useScreen();
  return (
    <aside class="offer">
      <p>{screen.words.plain("board.stale.text")}</p>
      <div class="buttons">
        <Action label="board.stale.go-on" change={{ isStale: false }} class="primary" />
        <Action label="board.stale.afresh" change={startAfresh(screen, screen.setup)} />
      </div>
    </aside>
  );
}

function Header(): VNode {
  const { setup, words, view: shown, update } = useScreen();
  const { title, host, date } = setup.occasion;
  return (
    <header>
      <div class="masthead">
        {setup.logo && <img class="logo" src={setup.logo} alt={words.plain("common.logo")} />}
        <h1>{words.plain("common.game")}</h1>
        <nav aria-label={words.plain("board.views.label")}>
          {VIEWS.map((view) => (
            <Button key={view} aria-pressed={view === shown} onClick={() => update({ view })}>
              {words.plain(`board.views.${view}`)}
            </Button>
          ))}
        </nav>
      </div>
      <Facts
        items={[
          title && <b dir="auto">{title}</b>,
          host && <bdi>{words.plain("common.host", { host })}</bdi>,
          date && <bdi>{date}</bdi>,
          setup.address && <bdi>{setup.address}</bdi>,
        ]}
      />
    </header>
  );
}
