// 0.1.0 and 0.2.0 saved a board as one value. It is now saved in pieces, whose readers check what comes from here.

interface Table {
  readonly code: string;
  readonly lines: string;
  readonly names: readonly string[];
  readonly starter: number;
  readonly firstSeat: number;
}

interface Pace {
  readonly step: number;
  readonly parts: readonly { readonly isSkipped: boolean; readonly isTiming: boolean }[];
  readonly since: number;
}

/** What 0.2.0 wrote. */
interface Version2 extends Table {
  readonly version: 2;
  readonly view: string;
  readonly computer?: string;
  readonly earlier: readonly Table[];
  readonly showsInitials: boolean;
  readonly pace: Pace;
  readonly hasSound: boolean;
}

/** What 0.1.0 wrote, with no version. It had one game and one timer. */
interface Version1 extends Omit<Table, "firstSeat"> {
  readonly version?: undefined;
  readonly view: string;
  readonly step: number;
  readonly minutes: readonly number[];
  readonly skipped: readonly boolean[];
  readonly round: number;
  readonly spent: number;
  readonly since?: number;
}

/** The host screen's opening step, before and after it gained its lead-in. */
const OPENING_STEP = { version1: -1, version2: -4 };

/** The pieces of a saved board, which was made for so many players. It may throw if the text is damaged. */
export function piecesOfSave(
  text: string,
  players: number,
): Record<"games" | "names" | "pace" | "view", object> {
  const parsed: Version1 | Version2 = JSON.parse(text);
  const save = parsed.version === undefined ? toVersion2(parsed) : parsed;
  const { view, computer, names, earlier, showsInitials, pace, hasSound } = save;
  const table = ({ code, lines, starter, firstSeat }: Table): object => ({
    code,
    lines,
    starter,
    firstSeat,
    players,
    computer,
  });
  // Undo gave a blank player the name that they had in the game before.
  const hasLostNames = (game: Table): boolean => game.names.some((name, person) => name && !names[person]);
  const clearedNames = (earlier.findLast(hasLostNames) ?? save).names;
  return {
    games: {
      ...table(save),
      earlier: earlier.map((game) => ({ ...table(game), lostItsNames: hasLostNames(game) })),
      showsInitials,
      isSwapped: false,
    },
    // These names are on the device already, and the page now says so.
    names: { names, clearedNames, keepsNames: [...names, ...clearedNames].some(Boolean) },
    pace: { pace: withoutSkippedTimers(pace), hasSound },
    view: { view, typedCode: "" },
  };
}

function toVersion2({ step, minutes, skipped, round, spent, since, ...rest }: Version1): Version2 {
  const parts = minutes.map((length, index) => ({
    minutes: length,
    isSkipped: skipped[index],
    ...(index === step
      ? { round, spent, isTiming: since !== undefined }
      : { round: 1, spent: 0, isTiming: false }),
  }));
  return {
    ...rest,
    version: 2,
    firstSeat: rest.starter,
    earlier: [],
    showsInitials: false,
    hasSound: false,
    pace: { step: step === OPENING_STEP.version1 ? OPENING_STEP.version2 : step, parts, since: since ?? 0 },
  };
}

/** Skipping a part used to leave its timer on. */
const withoutSkippedTimers = (pace: Pace): Pace => ({
  ...pace,
  parts: pace.parts.map((part) => ({ ...part, isTiming: part.isTiming && !part.isSkipped })),
});
