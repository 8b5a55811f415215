// 0.2.0 kept no record of the paper that an event had written.

const PAPER = /^(?:round-(\d+)|table-signs|standings|certificates)(?:\.pdf|(?:-\d+)?\.(?:svg|png))$/;

/**
 * Which of dotbox's files in an event's folder the event wrote, going by their names. Its rounds run on from 1, so
 * without the first it has written nothing there.
 */
export function olderEventPaper(names: readonly string[]): string[] {
  const paper = names.filter((name) => PAPER.test(name));
  const roundOf = (name: string): number => Number(PAPER.exec(name)?.[1] ?? 0);
  const rounds = new Set(paper.map(roundOf));
  let last = 0;
  while (rounds.has(last + 1)) last++;
  return last > 0 ? paper.filter((name) => roundOf(name) <= last) : [];
}
