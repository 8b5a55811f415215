// The opening page: the user's own work, and then what people come for, each as a picture of its real first page.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { problem } from "../../../problem/problem.ts";
import { Button } from "../../shared/button.tsx";
import type { Printable } from "../catalogue.ts";
import { pathsIn, significant } from "../state/settings.ts";
import type { Picture } from "../worker/preview.ts";
import { summaryOf, titleOf } from "./labels.ts";
import { Messages } from "./message.tsx";
import { OpenConfig } from "./open-config.tsx";
import { PictureView } from "./picture.tsx";
import { OpenRecord } from "./records/file.tsx";
import { OwnWork, RemovedWork, workIn } from "./records/own-work.tsx";
import { useStudio } from "./studio.ts";
import { EarlierRemovals } from "./undo.tsx";
import { newRequestId } from "./use-preview.ts";

export function Home({ isLost }: { isLost: boolean }): VNode {
  const { words, printables, workspace } = useStudio();
  const tasks = printables.filter(({ isTask }) => isTask);
  const singles = printables.filter(({ isTask }) => !isTask);
  const pictures = usePictures([...tasks, ...singles]);
  const cards = (some: readonly Printable[]): VNode[] =>
    some.map(({ name }) => <Card key={name} name={name} picture={pictures[name]} />);
  const work = workIn(workspace, words);
  const current = work.filter(({ kept }) => !kept.isRemoved);
  const removed = work.filter(({ kept }) => kept.isRemoved);
  return (
    <main class="home">
      {isLost && <Messages problems={[problem("studio.problems.address", {})]} />}
      {workspace.released.list && (
        <p class="message warning">
          <a href="#class">{words.plain("classes.kept-list")}</a>
        </p>
      )}
      <h1 tabIndex={-1}>{words.plain(current.length > 0 ? "studio.home.own" : "studio.home.heading")}</h1>
      {current.length > 0 ? (
        <>
          <OwnWork work={current} />
          <h2>{words.plain("studio.home.tasks")}</h2>
        </>
      ) : (
        <p class="lead">{words.plain("studio.home.lead")}</p>
      )}
      <ul class="cards tasks">{cards(tasks)}</ul>
      <h2>{words.plain("studio.home.singles")}</h2>
      <ul class="cards">{cards(singles)}</ul>
      <Device unsaved={work.filter(({ kept }) => !kept.isSaved).length} />
      {removed.length > 0 && <RemovedWork work={removed} />}
      <EarlierRemovals job="" />
    </main>
  );
}

/** Forgetting can be undone only until the tab is closed, so it asks first if a record is in no file. */
function Device({ unsaved }: { unsaved: number }): VNode {
  const { words, workspace } = useStudio();
  const [isAsking, setAsking] = useState(false);
  function forget(): void {
    setAsking(false);
    workspace.forgetEverything();
  }
  return (
    <section class="device">
      <div>
        <h2>{words.plain("studio.home.private")}</h2>
        <p>{words.plain("studio.home.private-text")}</p>
      </div>
      <div class="buttons">
        {workspace.records.map((records) => (
          <OpenRecord key={records.name} records={records} />
        ))}
        <OpenConfig />
        <Button onClick={unsaved > 0 ? () => setAsking(true) : forget}>
          {words.plain("studio.home.forget")}
        </Button>
      </div>
      {isAsking && (
        <div class="buttons asking">
          <Messages problems={[problem("studio.problems.unsaved", { count: unsaved })]} />
          <Button onClick={() => setAsking(false)}>{words.plain("studio.actions.cancel")}</Button>
          <Button onClick={forget}>{words.plain("studio.home.forget-anyway")}</Button>
        </div>
      )}
    </section>
  );
}

function Card({ name, picture }: { name: string; picture?: Picture }): VNode {
  const { words } = useStudio();
  return (
    <li class="card">
      <div class="thumbnail" inert>
        {picture && <PictureView picture={picture} alt={titleOf(words, name)} />}
      </div>
      <div class="caption">
        <a href={`#${name}`}>{titleOf(words, name)}</a>
        <p>{summaryOf(words, name)}</p>
      </div>
    </li>
  );
}

/** By language, so that coming back to the opening page draws nothing again. */
const drawn = new Map<string, Record<string, Picture>>();

function usePictures(printables: readonly Printable[]): Record<string, Picture | undefined> {
  const { workers, words, workspace } = useStudio();
  const { language } = words;
  const [, redraw] = useState({});
  useEffect(() => {
    const leaving = new AbortController();
    for (const printable of printables.filter(({ name }) => !drawn.get(language)?.[name])) {
      const { name, material, fileShown } = printable;
      const options = {
        ...printable.sample,
        ...significant(printable, workspace.forms.startingSettings(printable)),
      };
      const request = { material, options, files: workspace.attachments.of("", pathsIn(printable, options)) };
      void workers
        .runQueued((engine) => engine.show(newRequestId(), request, fileShown, 0), leaving.signal)
        .then(({ result: shown }) => {
          if (!shown) return;
          drawn.set(language, { ...drawn.get(language), [name]: shown.picture });
          redraw({});
        });
    }
    return () => leaving.abort();
  }, [language]);
  return drawn.get(language) ?? {};
}
