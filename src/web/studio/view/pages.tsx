// The preview: a tab for each file, one page, and a way through the others.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { MessageKey } from "../../../wording/keys.generated.ts";
import type { Wording } from "../../../wording/wording.ts";
import { Button } from "../../shared/button.tsx";
import { Select } from "../../shared/inputs.tsx";
import type { Shown } from "../worker/preview.ts";
import { titleOf } from "./labels.ts";
import { PictureView } from "./picture.tsx";
import { useStudio } from "./studio.ts";
import type { Previewing } from "./use-preview.ts";

/** With more files than this, tabs give way to a list. */
const MAX_TABS = 5;

export function Pages({ shown, problems, isStale, turnTo }: Previewing): VNode {
  const { words } = useStudio();
  const [isZoomed, setZoomed] = useState(false);
  if (!shown) {
    return (
      <section class="pages" aria-label={words.plain("studio.preview.name")} aria-busy={!problems}>
        <p class="stage waiting">
          {words.plain(problems ? "studio.preview.none" : "studio.preview.waiting")}
        </p>
      </section>
    );
  }
  const { files, file, page, picture } = shown;
  const name = fileTitle(words, files, file);
  const alt = picture.size ? words.plain("studio.preview.alt", { page: page + 1, name }) : name;
  return (
    <section class="pages" aria-label={words.plain("studio.preview.name")} aria-busy={isStale}>
      {files.length > 1 && <FileTabs shown={shown} turnTo={turnTo} />}
      <div
        class="stage"
        data-zoomed={isZoomed}
        data-wrong={!!problems}
        tabIndex={isZoomed || !picture.size ? 0 : undefined}
      >
        {picture.text ? (
          <PictureView picture={picture} alt={alt} />
        ) : (
          <p class="waiting">{words.plain("studio.preview.workbook")}</p>
        )}
      </div>
      {picture.size && (
        <div class="pager">
          <Pager shown={shown} turnTo={turnTo} />
          <Button class="quiet" aria-pressed={isZoomed} onClick={() => setZoomed(!isZoomed)}>
            {words.plain("studio.preview.zoom")}
          </Button>
        </div>
      )}
    </section>
  );
}

interface Turning extends Pick<Previewing, "turnTo"> {
  readonly shown: Shown;
}

/** Only a file with pages has a title of its own. Those that share one, such as a file for each pupil, go by their names. */
function fileTitle(words: Wording, files: Shown["files"], index: number): string {
  const { name, title } = files[index];
  if (name.endsWith(".html")) return titleOf(words, name.replace(".html", ""), name);
  if (name.endsWith("-marks.xlsx")) return words.plain("studio.preview.marks");
  if (/\.(xlsx|csv)$/.test(name)) return words.plain("studio.preview.spreadsheet");
  const isShared = [index - 1, index + 1].some((other) => files[other]?.title === title);
  return title && !isShared ? title : name;
}

function FileTabs({ shown: { files, file }, turnTo }: Turning): VNode {
  const { words } = useStudio();
  const label = words.plain("studio.preview.files");
  const choices = files.map((_, index) => [index, fileTitle(words, files, index)] as const);
  const open = (index: number): void => turnTo(index, 0);
  if (files.length > MAX_TABS)
    return <Select class="files" aria-label={label} value={file} choices={choices} onChoose={open} />;
  return (
    <nav class="tabs" aria-label={label}>
      {choices.map(([index, title]) => (
        <Button key={index} aria-current={index === file} onClick={() => open(index)}>
          {title}
        </Button>
      ))}
    </nav>
  );
}

function Pager({ shown: { files, file, page }, turnTo }: Turning): VNode {
  const { words } = useStudio();
  const { pages, hasMore } = files[file];
  const turn = (to: number, sign: string, label: MessageKey): VNode => {
    const exists = to >= 0 && (to < pages || hasMore);
    return (
      <Button
        class="quiet arrow repeats"
        aria-label={words.plain(label)}
        onClick={exists ? () => turnTo(file, to) : undefined}
      >
        {sign}
      </Button>
    );
  };
  return (
    <>
      {turn(page - 1, "‹", "studio.preview.previous")}
      <span aria-live="polite">
        {words.plain(hasMore ? "common.page-number" : "common.page", { page: page + 1, pages })}
      </span>
      {turn(page + 1, "›", "studio.preview.next")}
    </>
  );
}
