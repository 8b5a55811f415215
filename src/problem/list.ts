import type { ProblemValues } from "./keys.generated.ts";
import { type Filling, type Place, type Problem, type ProblemKey, plainPlace, problem } from "./problem.ts";
import { Refusal } from "./refusal.ts";

/** Any more, and it is the wrong file: reading on would only take time and fill the screen. */
const MAX_PROBLEMS = 100;

const placeOf = ({ config, place }: Problem): Place => config ?? place ?? { file: "" };

/** Gathers the faults in files that people type, so that one run names them all. */
export class ProblemList {
  /** By their content, since a fault in something shared is met once for each use. */
  private readonly found = new Map<string, Problem>();

  /** It gives back nothing, so that a reader can return it in place of a value. */
  at<Key extends ProblemKey>(place: Place, key: Key, values: Filling<ProblemValues[Key]>): undefined {
    this.add([problem(key, values, { place: plainPlace(place) })]);
  }

  /** Throws once there are too many. */
  add(problems: readonly Problem[]): void {
    for (const each of problems) this.found.set(JSON.stringify(each), each);
    if (this.found.size < MAX_PROBLEMS) return;
    const place = { file: placeOf(problems[0]).file };
    const stopped = problem("output.problems.too-many-faults", { max: MAX_PROBLEMS }, { place });
    throw new Refusal([...this.toRefusal().problems.filter(({ key }) => key !== stopped.key), stopped]);
  }

  /** All of them: file by file, from the top down. */
  toRefusal(): Refusal {
    const problems = [...this.found.values()];
    const files = [...new Set(problems.map((each) => placeOf(each).file))];
    const compare = (a: Place, b: Place): number =>
      files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0);
    return new Refusal(problems.sort((a, b) => compare(placeOf(a), placeOf(b))));
  }

  get isEmpty(): boolean {
    return this.found.size === 0;
  }

  throwIfAny(): void {
    if (!this.isEmpty) throw this.toRefusal();
  }
}
