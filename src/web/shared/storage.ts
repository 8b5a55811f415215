// For reading what a browser has stored, which may be blocked, damaged or from another release.

export type Fields = Readonly<Record<string, unknown>>;

/** Gives nothing if the action throws. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

// Each of these checks returns its value, or throws.

export const text = (value: unknown): string => (typeof value === "string" ? value : damaged());

export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : damaged());

export const record = (value: unknown): Fields =>
  typeof value === "object" && value !== null ? (value as Fields) : damaged();

export const integer = (value: unknown, least = 0, most = Number.MAX_SAFE_INTEGER): number =>
  typeof value === "number" && Number.isInteger(value) && value >= least && value <= most ? value : damaged();

export const oneOf = <T>(value: unknown, choices: readonly T[]): T =>
  choices.includes(value as T) ? (value as T) : damaged();

export const flag = (value: unknown): boolean => oneOf(value, [false, true]);

function damaged(): never {
  throw new Error("The saved value is damaged");
}
