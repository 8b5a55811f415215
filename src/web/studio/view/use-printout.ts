// The pages that the browser prints in place of the screen. They are made ahead, since its own Print will not wait.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Problem, problem } from "../../../problem/problem.ts";
import type { Size } from "../../../typeset/frame/units.ts";
import type { Picture } from "../worker/preview.ts";
import { svgAddress } from "./picture.tsx";
import { useStudio } from "./studio.ts";
import type { Previewing } from "./use-preview.ts";

/** A browser holds every printed page as a picture at once. A PDF viewer does not. */
const MAX_PAGES = 300;

/** Someone who is typing changes the pages again sooner than this. */
const PAUSE_MILLISECONDS = 300;

interface Printing {
  /** Print has been asked for, and the pages are not ready yet. */
  readonly isWaiting: boolean;
  readonly problems?: readonly Problem[];
  print(): void;
}

/** `onPrint` hears of every print, whichever way it was asked for. */
export function usePrintout(preview: Previewing, onPrint: () => void): Printing {
  const { workers } = useStudio();
  const { id, request, shown, problems, isStale } = preview;
  const { file = 0, picture } = shown ?? {};
  const subject = picture?.size && !isStale && !problems ? `${id} ${file}` : undefined;
  const [made, setMade] = useState<{ subject?: string; problems?: readonly Problem[] }>({});
  const [asked, setAsked] = useState<"waiting" | "refused">();

  async function make(signal: AbortSignal): Promise<void> {
    const images: HTMLImageElement[] = [];
    for (let page = 0; page <= MAX_PAGES; page++) {
      const { result, problems } = await workers.runQueued(
        (engine) => engine.pageToPrint(id, request, file, page),
        signal,
      );
      if (signal.aborted) return;
      if (!result) {
        if (!problems) putInPlace(images, picture?.size as Size);
        return setMade({ subject, problems });
      }
      images.push(await imageOf(result));
    }
    setMade({ subject, problems: [problem("studio.problems.long-print", { max: MAX_PAGES })] });
  }

  useLayoutEffect(() => {
    const superseded = new AbortController();
    const timer = subject ? setTimeout(make, PAUSE_MILLISECONDS, superseded.signal) : undefined;
    return () => {
      clearTimeout(timer);
      superseded.abort();
      removePrintout();
      setMade({});
      setAsked((now) => (now === "waiting" ? now : undefined));
    };
  }, [subject]);

  const isMade = subject !== undefined && made.subject === subject;
  useEffect(() => {
    if (asked !== "waiting" || isStale || (subject && !isMade)) return;
    setAsked(made.problems && "refused");
    if (isMade && !made.problems) print();
  }, [asked, isMade, isStale]);

  const printing: Printing = {
    isWaiting: asked === "waiting",
    problems: asked === "refused" ? made.problems : undefined,
    print: () => setAsked("waiting"),
  };
  useBrowserPrint(picture?.size, printing.print, onPrint);
  return printing;
}

/** Its keys can be made to wait for the pages. Its menu cannot, and until they are ready gets the one that shows. */
function useBrowserPrint(size: Size | undefined, print: () => void, onPrint: () => void): void {
  const latest = useRef({ size, print, onPrint });
  latest.current = { size, print, onPrint };
  useLayoutEffect(() => {
    const leaving = new AbortController();
    function onKey(press: KeyboardEvent): void {
      if (press.key !== "p" || !(press.ctrlKey || press.metaKey) || !latest.current.size) return;
      press.preventDefault();
      latest.current.print();
    }
    function beforePrint(): void {
      const [showing, { size }] = [document.querySelector(".stage img"), latest.current];
      if (!showing || !size) return;
      if (!document.querySelector(".printout.whole")) putInPlace([showing.cloneNode()], size, "printout");
      latest.current.onPrint();
    }
    addEventListener("keydown", onKey, leaving);
    addEventListener("beforeprint", beforePrint, leaving);
    return () => leaving.abort();
  }, []);
}

function imageOf(picture: Picture): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: svgAddress(picture), alt: "" });
  return new Promise((resolve) =>
    image.addEventListener("load", () => {
      URL.revokeObjectURL(image.src);
      resolve(image);
    }),
  );
}

/** At their true size. The style sheet then hides all else. */
function putInPlace(pages: readonly Node[], { width, height }: Size, className = "printout whole"): void {
  const style = Object.assign(document.createElement("style"), {
    textContent: `@page { size: ${width}pt ${height}pt; margin: 0 }`,
  });
  const printout = Object.assign(document.createElement("div"), { className });
  printout.append(style, ...pages);
  removePrintout();
  document.body.append(printout);
}

const removePrintout = (): void => document.querySelector(".printout")?.remove();
