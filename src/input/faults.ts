// Faults in files that people type. They are gathered, so that one run names them all.
import { DotboxError } from "../problem/error.ts";

/** Where in a file something stands. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly key?: string;
}

interface Located {
  readonly place: Place;
  readonly message: string;
  readonly hint: string;
}

/** "dotbox.yaml:7: paper", which editors and terminals can follow. */
export const formatPlace = ({ file, line, key }: Place): string =>
  `${file}${line ? `:${line}` : ""}${key ? `: ${key.length > 60 ? `${key.slice(0, 60)}…` : key}` : ""}`;

/** Several faults as one error, whose message has a line for each. */
export class FaultList extends DotboxError {
  constructor(readonly faults: readonly Located[]) {
    super(faults.map(({ message }) => message).join("\n"), faults[0].hint, {
      key: "output.problems.faulty-file",
      values: { place: formatPlace(faults[0].place) },
    });
  }
}

/** Any more, and it is the wrong file: reading on would only take time and fill the screen. */
const MAX_FAULTS = 100;

export class Faults {
  /** By message, since a fault in something shared is met once for each use. */
  private readonly found = new Map<string, Located>();

  /** It gives back nothing, so that a reader can return it in place of a value. It throws once there are too many. */
  add(place: Place, problem: string, hint: string): undefined {
    const message = `${formatPlace(place)}: ${problem}`;
    if (!this.found.has(message)) this.found.set(message, { place, message, hint });
    if (this.found.size < MAX_FAULTS) return;
    const stopped = `${place.file}: reading stopped after ${MAX_FAULTS} faults.`;
    const last = { place, message: stopped, hint: "check that it is the right file, or mend these first." };
    throw new FaultList([...this.toError().faults, last]);
  }

  include({ faults }: FaultList): void {
    for (const fault of faults) this.found.set(fault.message, fault);
  }

  /** All of them as one error: file by file, from the top down. */
  toError(): FaultList {
    const files = Array.from(this.found.values(), ({ place }) => place.file);
    const ranks = new Map([...new Set(files)].map((file, rank) => [file, rank]));
    const rankOf = ({ place }: Located): number => ranks.get(place.file) ?? 0;
    return new FaultList(
      [...this.found.values()].sort(
        (a, b) => rankOf(a) - rankOf(b) || (a.place.line ?? 0) - (b.place.line ?? 0),
      ),
    );
  }

  throwIfAny(): void {
    if (this.found.size > 0) throw this.toError();
  }
}
