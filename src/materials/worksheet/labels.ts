// What tells one sheet from another, on the sheet and on its key.

import type { PrintContext } from "../components/context.ts";
import { printableName } from "../components/unprintable.ts";
import type { Pupil } from "./sheet-set.ts";

export const sheetName = ({ words }: PrintContext, { number }: Pupil): string =>
  words.plain("worksheet.sheet-number", { number });

export const levelName = ({ words }: PrintContext, { level }: Pupil): string =>
  words.plain("worksheet.key.level", { level });

export const bookmarkOf = (context: PrintContext, pupil: Pupil): string =>
  pupil.name ?? sheetName(context, pupil);

export const nameOn = (context: PrintContext, { name, number }: Pupil): string | undefined =>
  name && printableName(context, name, number);
