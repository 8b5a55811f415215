// A class and its changes, in a few words.
import { type Book, present, sheetOf, unmarked, type Week, weekOf } from "../../../records/class/book.ts";
import type { Change } from "../../../records/class/format.ts";
import type { ClassRecord } from "../../../records/class/rules.ts";
import type { Wording } from "../../../wording/wording.ts";
import { isolated } from "../view/isolated.ts";

export function describeClass(
  words: Wording,
  { state: book }: ClassRecord,
): { title: string; stage: string } {
  const week = weekOf(book);
  return {
    title: String(book.print.title || words.plain("classes.untitled", { count: present(book).length })),
    stage: `${words.plain("class.week", { week: week.number })} · ${markedNote(words, book, week)}`,
  };
}

export function markedNote(words: Wording, book: Book, week: Week): string {
  const all = present(book).filter((pupil) => sheetOf(week, pupil)).length;
  return words.plain("classes.marked", { marked: all - unmarked(book, week).length, all });
}

export function describeChange(words: Wording, change: Change): string {
  if (change.type === "score" && change.marks.length > 1)
    return words.plain("classes.change.scores", { count: change.marks.length });
  const named = change.type === "score" ? change.marks[0] : change;
  return words.plain(`classes.change.${change.type}`, { name: "name" in named ? isolated(named.name) : "" });
}
