// The tab for all of an event's paper.
import type { VNode } from "preact";
import * as z from "zod/mini";
import { closingPieces, type Piece } from "../../../materials/event/pieces.ts";
import { withPrint } from "../../../records/event/changes.ts";
import type { Tournament } from "../../../records/event/tournament.ts";
import type { Wording } from "../../../wording/wording.ts";
import { Checkbox, Select } from "../../shared/inputs.tsx";
import type { Printable } from "../catalogue.ts";
import { labelsOf } from "../view/labels.ts";
import { RecordFile } from "../view/records/file.tsx";
import { RecordPaper } from "../view/records/paper.tsx";
import { useStudio } from "../view/studio.ts";
import { deskAddress, type OpenEvent, useChange } from "./open-event.ts";

interface Props {
  readonly printable: Printable;
  readonly kept: OpenEvent;
  /** The piece in the address, which may be none that the event has. */
  readonly asked?: string;
}

const TITLES = {
  "table-signs": "event.table-signs",
  bracket: "event.bracket",
  badges: "event.badges",
  standings: "tournament.standings",
  certificates: "certificate.form.title",
  results: "desk.results-files",
} as const;

const titleOf = (words: Wording, piece: Piece): string =>
  typeof piece === "number"
    ? words.plain("tournament.round-number", { round: piece })
    : words.plain(TITLES[piece]);

/** What is most likely to be wanted comes first. */
function piecesOf(tournament: Tournament): Piece[] {
  const [current, ...earlier] = tournament.rounds.map((_, index) => index + 1).reverse();
  const first: Piece[] = tournament.finished
    ? [...closingPieces(tournament).reverse(), "results"]
    : [current];
  const bracket: Piece[] = tournament.knockout ? ["bracket"] : [];
  return [
    ...new Set<Piece>([
      ...first,
      ...bracket,
      "table-signs",
      "badges",
      "standings",
      "results",
      current,
      ...earlier,
    ]),
  ];
}

export function Paper({ printable, kept, asked }: Props): VNode {
  const { words, workspace } = useStudio();
  const { start, state } = kept.record;
  const [tryChange] = useChange(kept);
  const notes = workspace.events.notes(kept.id);
  const pieces = piecesOf(state);
  const piece = pieces.find((each) => String(each) === asked) ?? pieces[0];
  const shortNames = notes.get("short-names", z.boolean()) ?? false;
  const language = labelsOf(words, printable, { option: "lang" });
  const lang = String(start.print.lang ?? "en");
  const languages = new Map([[lang, lang], ...language.choices]);
  return (
    <div class="editor with-notes">
      <div class="settings">
        <div class="field">
          <label for="piece">{words.plain("desk.piece")}</label>
          <Select
            id="piece"
            value={piece}
            choices={pieces.map((each) => [each, titleOf(words, each)])}
            onChoose={(chosen) => location.replace(deskAddress(kept, "paper", chosen))}
          />
        </div>
        {piece === "results" && (
          <div class="field">
            <Checkbox checked={shortNames} onTick={(isTicked) => notes.set("short-names", isTicked)}>
              {words.plain("desk.short-names")}
            </Checkbox>
            <p class="help">{words.plain(shortNames ? "event.results.short-names" : "desk.full-names")}</p>
          </div>
        )}
        <div class="field">
          <label for="paper-language">{language.label}</label>
          <Select
            id="paper-language"
            value={lang}
            choices={[...languages].sort(([a], [b]) => a.localeCompare(b))}
            onChoose={(lang) => tryChange((event) => withPrint(event, { ...event.start.print, lang }))}
          />
        </div>
        <a class="back" href={deskAddress(kept, "results")}>
          {words.plain("desk.tabs.results")}
        </a>
      </div>
      <RecordPaper
        key={piece}
        printable={printable}
        id={kept.id}
        print={start.print}
        paper={{ text: kept.text, pieces: [piece], shortNames }}
      />
      <RecordFile records={workspace.events} kept={kept} />
    </div>
  );
}
