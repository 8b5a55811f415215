/** Enough for all that a long run repeats. Names and codes seldom come twice, and must not pile up. */
export const MAX_KEPT = 5000;

/** Remembers a function's results. Arguments are told apart by `keyOf`, or else by the first of them. */
export function memo<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
  keyOf?: (...args: Args) => unknown,
): (...args: Args) => Result {
  const kept = new Map<unknown, Result>();
  return (...args) => {
    const key = keyOf ? keyOf(...args) : args[0];
    let result = kept.get(key);
    if (result === undefined) {
      result = compute(...args);
      if (kept.size >= MAX_KEPT) kept.clear();
      kept.set(key, result);
    }
    return result;
  };
}

/** Remembers only the latest result, for work that is asked for twice running and then never again. */
export function rememberLast<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  let last: { readonly key: Key; readonly result: Result } | undefined;
  return (key) => {
    if (last?.key !== key) last = { key, result: compute(key) };
    return last.result;
  };
}
