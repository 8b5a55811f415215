/** Like `map`, but each result is made only when it is asked for, and can be forgotten afterwards. */
export function* lazyMap<In, Out>(items: Iterable<In>, change: (item: In) => Out): Generator<Out> {
  for (const item of items) yield change(item);
}

export const isLazy = (value: unknown): value is Generator<unknown> =>
  Object.prototype.toString.call(value) === "[object Generator]";
