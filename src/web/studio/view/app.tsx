import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Wording } from "../../../wording/wording.ts";
import type { Printable } from "../catalogue.ts";
import { ClassScreen } from "../class/screen.tsx";
import { Desk } from "../desk/desk.tsx";
import { Wall } from "../desk/wall.tsx";
import type { Route } from "../state/address.ts";
import { Editor } from "./editor.tsx";
import { Header } from "./header.tsx";
import { Home } from "./home.tsx";
import { titleOf } from "./labels.ts";
import { NameListScreen } from "./name-list/screen.tsx";
import { type Studio, StudioContext } from "./studio.ts";
import { Toasts } from "./toasts.tsx";
import { useRoute } from "./use-route.ts";
import { studioVoice } from "./voice.ts";

interface Props extends Omit<Studio, "words" | "voice"> {
  wordsIn(language: string): Wording;
}

export function App({ wordsIn, ...parts }: Props): VNode {
  const { printables, workspace, downloads } = parts;
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    for (const source of [workspace, downloads]) source.onChange = () => redraw({});
    addEventListener("beforeunload", (leaving) => {
      if (!workspace.isAtRisk && !downloads.isWorking) return;
      leaving.preventDefault();
      // Chrome before 119 heeds only this.
      leaving.returnValue = true;
    });
  }, []);

  const { route, printable } = useRoute(printables, workspace);
  const words = wordsIn(workspace.preferences.language);
  const voice = useMemo(() => studioVoice(words, printable), [words, printable]);
  useLayoutEffect(() => {
    document.documentElement.lang = words.language;
    document.title = `${printable ? titleOf(words, printable.name) : words.plain("common.game")} · dotbox`;
  }, [words, printable]);

  return (
    <StudioContext value={{ ...parts, words, voice }}>
      {route.name !== "wall" && <Header isHome={!printable} />}
      <Screen key={route.name} route={route} printable={printable} />
      <Toasts />
    </StudioContext>
  );
}

function Screen({ route: { name, path }, printable }: { route: Route; printable?: Printable }): VNode {
  if (name === "wall") return <Wall path={path} />;
  if (!printable) return <Home isLost={name !== ""} />;
  if (path[0] === "list") return <NameListScreen printable={printable} />;
  if (name === "class") return <ClassScreen printable={printable} path={path} />;
  if (name === "event") return <Desk printable={printable} path={path} />;
  return <Editor printable={printable} />;
}
