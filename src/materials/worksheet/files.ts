// Which pupils' sheets go in which file.
import type { PrintContext } from "../components/context.ts";
import type { Output } from "../material.ts";
import { fileNames } from "./file-names.ts";
import { sheetName } from "./labels.ts";
import { formatMarks, MARKS_ENDING } from "./marks.ts";
import type { Pupil } from "./sheet-set.ts";

const STEM = "worksheet";

export interface Files {
  readonly sheets: readonly { readonly name: string; readonly pupils: readonly Pupil[] }[];
  /** What the names of the teacher's files start with. */
  readonly stem: string;
}

export const oneFile = (pupils: readonly Pupil[]): Files => ({
  sheets: [{ name: `${STEM}.pdf`, pupils }],
  stem: STEM,
});

/** A pupil's file has the same name in a reprint, whose key is named so that it spares the class's. */
export function fileEach(pupils: readonly Pupil[], everyone: readonly Pupil[]): Files {
  const stems = fileNames(
    everyone.map(({ name, number }) => name ?? `sheet-${number}`),
    [STEM],
  );
  const stemOf = ({ number }: Pupil): string => stems[number - 1];
  return {
    sheets: pupils.map((pupil) => ({ name: `${stemOf(pupil)}.pdf`, pupils: [pupil] })),
    stem: pupils === everyone ? STEM : stemOf(pupils[0]),
  };
}

/** It lists the whole class, in a reprint too, but not the class's spare sheets. */
export function marksFile(context: PrintContext, everyone: readonly Pupil[], puzzles: number): Output {
  const rows = everyone
    .filter(({ name }) => name || !everyone[0].name)
    .map((pupil) => ({
      name: pupil.name ?? sheetName(context, pupil),
      level: String(pupil.level),
      outOf: String(puzzles),
      lang: pupil.words?.language ?? "",
      largePrint: pupil.largePrint ? "yes" : "",
    }));
  return { name: STEM + MARKS_ENDING, text: () => formatMarks(rows, context.words.language) };
}
