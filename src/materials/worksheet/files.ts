// Which pupils' sheets go in which file.

import type { PrintContext } from "../components/context.ts";
import { SLIDE } from "../components/slide.ts";
import type { Edition } from "../edition.ts";
import type { Output } from "../material.ts";
import type { Documents } from "./documents.ts";
import { fileNames } from "./file-names.ts";
import { sheetName } from "./labels.ts";
import { formatMarks, MARKS_ENDING } from "./marks.ts";
import type { WorksheetOptions } from "./options.ts";
import type { Pupil } from "./sheet-set.ts";

/** What the files are called, and which of them are made. */
export interface Filing extends Partial<Pick<WorksheetOptions, "split" | "hints" | "slides" | "duplex">> {
  /** What the names start with, such as "worksheet". */
  readonly stem: string;
  readonly everyone: readonly Pupil[];
  /** Fewer than everyone, for a reprint. */
  readonly pupils: readonly Pupil[];
  /** A class book needs none, since its record can print any key again. */
  editionOf?(pupils: readonly Pupil[]): Edition;
}

/** A reprint has names of its own, so that it spares the class's files. */
const stemOf = ({ stem, pupils, everyone }: Filing): string =>
  pupils === everyone ? stem : `${stem}-reprint`;

/** The sheets, and then the teacher's files. */
export function outputsOf(documents: Documents, filing: Filing): Output[] {
  const [stem, edition] = [stemOf(filing), filing.editionOf?.(filing.pupils)];
  const sheets = filing.split
    ? fileEach(documents, filing)
    : [{ name: `${stem}.pdf`, document: documents.sheets, edition }];
  const teachers = [
    { name: `${stem}-key.pdf`, document: documents.key },
    ...(filing.hints
      ? [{ name: `${stem}-hints.pdf`, document: documents.hints, twoSided: filing.duplex }]
      : []),
    ...(filing.slides ? [{ name: `${stem}-slides.pdf`, document: documents.slides, paper: SLIDE }] : []),
  ];
  return [
    ...sheets.map((output) => ({ ...output, twoSided: filing.duplex })),
    ...teachers.map((output) => ({ ...output, edition, isPrivate: true })),
  ];
}

/** A pupil's file is the same in a reprint, under the same name. */
function fileEach({ sheetOf }: Documents, { stem, pupils, everyone, editionOf }: Filing): Output[] {
  const names = fileNames(
    everyone.map(({ name, number }) => name ?? `sheet-${number}`),
    [stem, `${stem}-reprint`],
  );
  const edition = editionOf?.(everyone);
  return pupils.map((pupil) => ({
    name: `${names[pupil.number - 1]}.pdf`,
    document: sheetOf(pupil),
    edition,
  }));
}

/** It lists the whole class, in a reprint too, but not the class's spare sheets. */
export function marksFile(context: PrintContext, filing: Filing, puzzles: number): Output {
  const { everyone } = filing;
  const rows = everyone
    .filter(({ name }) => name || !everyone[0].name)
    .map((pupil) => ({
      name: pupil.name ?? sheetName(context, pupil),
      level: String(pupil.level),
      outOf: String(puzzles),
      lang: pupil.words?.language ?? "",
      largePrint: pupil.largePrint ? "yes" : "",
    }));
  return {
    name: stemOf(filing) + MARKS_ENDING,
    isPrivate: true,
    text: () => formatMarks(rows, context.words.language),
  };
}
