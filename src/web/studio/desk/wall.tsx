// For a projector. It shows who sits where while a round is played, and the standings once it is over.
import type { RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { EventRecord } from "../../../records/event/event.ts";
import { awaited, currentRound } from "../../../records/event/tournament.ts";
import { standingsTitle } from "../../../records/event/views.ts";
import type { Size } from "../../../typeset/frame/units.ts";
import { Button } from "../../shared/button.tsx";
import { useStudio } from "../view/studio.ts";
import { Bracket } from "./bracket.tsx";
import { ClockFace } from "./clock.tsx";
import { describeRound } from "./describe.ts";
import { bracketPages, type ListPage, listPages, seatList, standingsLists } from "./wall-pages.ts";

const TURN_MILLISECONDS = 10_000;

export function Wall({ path: [id] }: { path: readonly string[] }): VNode {
  const { words, workspace } = useStudio();
  const { events } = workspace;
  // With none named, it follows the one that was changed last.
  const kept = id ? events.find(`event/${id}`) : events.all().find(({ isRemoved }) => !isRemoved);
  if (kept?.record && !kept.isRemoved) {
    const { state } = kept.record;
    const isPlaying = awaited(currentRound(state)).length > 0;
    // Each new stage takes the wall back from whatever it was turned to by hand.
    const stage = [kept.id, state.rounds.length, isPlaying, state.finished].join();
    return <Display key={stage} id={kept.id} event={kept.record} isPlaying={isPlaying} />;
  }
  return (
    <main class="wall empty">
      <h1 tabIndex={-1}>{words.plain("common.game")}</h1>
      <a href="#event">{words.plain("desk.no-event")}</a>
    </main>
  );
}

function Display({ id, event, isPlaying }: { id: string; event: EventRecord; isPlaying: boolean }): VNode {
  const { words } = useStudio();
  const { start, state } = event;
  const [showsSeats, setShowsSeats] = useState(isPlaying);
  const area = useRef<HTMLDivElement>(null);
  const room = useRoom(area);
  const pages = useMemo(() => {
    if (!room) return [];
    const lists = (showsSeats ? [seatList(words, state)] : standingsLists(words, state))
      .filter(({ rows }) => rows.length > 0)
      .flatMap((list) => listPages(list, room, room.leastSize, room.widthOf));
    const brackets = bracketPages(words, state);
    return state.knockout && !showsSeats && !state.finished
      ? [...brackets, ...lists]
      : [...lists, ...brackets];
  }, [room, showsSeats, state, words]);
  const { index, isHeld, hold, turn } = useTurning(pages.length);
  const page = pages.at(index);

  return (
    <main class="wall">
      <div class="top">
        <div>
          <h1 tabIndex={-1} dir="auto">
            {start.print.title || words.plain("common.game")}
          </h1>
          <p>{showsSeats ? describeRound(words, state) : words.plain(...standingsTitle(state))}</p>
        </div>
        {isPlaying && <ClockFace id={id} round={state.rounds.length} />}
      </div>
      <div class="under">
        <h2 dir="auto">{page?.title ?? words.plain("common.game")}</h2>
        {pages.length > 1 && (
          <div class="turning">
            {words.plain("common.page", { page: index + 1, pages: pages.length })}
            <Button
              class="quiet arrow repeats"
              aria-label={words.plain("studio.preview.next")}
              onClick={turn}
            >
              ›
            </Button>
            <Button class="quiet" aria-pressed={isHeld} onClick={() => hold(!isHeld)}>
              {words.plain("desk.hold")}
            </Button>
          </div>
        )}
        <Button class="quiet" onClick={() => setShowsSeats(!showsSeats)}>
          {words.plain(showsSeats ? "tournament.standings" : "tournament.pairings")}
        </Button>
        {document.fullscreenEnabled && (
          <Button class="quiet full" onClick={() => document.documentElement.requestFullscreen()}>
            {words.plain("desk.full-screen")}
          </Button>
        )}
      </div>
      <div class="area" ref={area}>
        {page && ("bracket" in page ? <Bracket columns={page.bracket} /> : <Names page={page} />)}
      </div>
    </main>
  );
}

function Names({ page: { rows, columns, lines, size } }: { page: ListPage }): VNode {
  const { words } = useStudio();
  return (
    <ol class="names" style={{ "--columns": columns, "--lines": lines, fontSize: `${size}px` }}>
      {rows.map(({ rank, name, number, isWinner }) => (
        <li key={name} data-winner={isWinner}>
          {rank && <span class="rank">{rank}</span>}
          <bdi>{name}</bdi>
          {isWinner && <span class="star" role="img" aria-label={words.plain("event.winner")} />}
          <b>{number}</b>
        </li>
      ))}
    </ol>
  );
}

interface Room extends Size {
  /** The area's own size of type, which the style sheet sets by the screen's. */
  readonly leastSize: number;
  widthOf(name: string): number;
}

function useRoom(area: RefObject<HTMLElement | null>): Room | undefined {
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const element = area.current as HTMLElement;
    const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
    function measure(): void {
      const { fontSize, fontFamily } = getComputedStyle(element);
      ruler.font = `700 100px ${fontFamily}`;
      const widthOf = (name: string): number => ruler.measureText(name).width / 100;
      setRoom({
        width: element.clientWidth,
        height: element.clientHeight,
        leastSize: Number.parseFloat(fontSize),
        widthOf,
      });
    }
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    void document.fonts.ready.then(measure);
    return () => observer.disconnect();
  }, []);
  return room;
}

/** Pages turn by themselves, unless they are held. */
function useTurning(count: number): {
  index: number;
  isHeld: boolean;
  hold(isHeld: boolean): void;
  turn(): void;
} {
  const [turns, setTurns] = useState(0);
  const [isHeld, hold] = useState(false);
  const turn = (): void => setTurns((before) => (before + 1) % Math.max(1, count));
  useEffect(() => {
    const timer = isHeld || count < 2 ? undefined : setTimeout(turn, TURN_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [turns, isHeld, count]);
  return { index: turns < count ? turns : 0, isHeld, hold, turn };
}
