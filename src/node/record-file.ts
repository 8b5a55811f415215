// A record's file, such as event.json, which several runs may want to change at once.
import { dirname } from "node:path";
import { decodeText } from "../input/decode.ts";
import { MAX_RECORD_BYTES } from "../records/text.ts";
import { withLock } from "./lock.ts";
import { readInput, statOf } from "./read.ts";
import type { FileAtPath } from "./write.ts";

export interface RecordFile {
  /** What it holds, or nothing if there is no such file. */
  readonly text: string | undefined;
  /**
   * Does some writing while no other run can. `record` gives the record's own file with a new text. List it last:
   * a run that is killed has then changed the record only if the paper is there too.
   */
  inTurn<T>(write: (record: (text: string) => FileAtPath) => Promise<T>): Promise<T>;
}

/** Another run changed the record after this one had read it. */
class Overtaken extends Error {}

/**
 * `work` reads a record, works out what to write, and writes it `inTurn`. Only the writing holds the lock, so long
 * work cannot let it lapse, and a run that only reads needs none. If another run gets in first, `work` starts again
 * on what that one wrote, so it must leave no trace until it writes.
 */
export async function withRecord<T>(path: string, work: (file: RecordFile) => Promise<T>): Promise<T> {
  const text = await readRecord(path);
  async function checkUnchanged(): Promise<void> {
    if ((await readRecord(path)) !== text) throw new Overtaken();
  }
  const record = (newText: string): FileAtPath => ({
    path,
    file: {
      async *chunks() {
        // A run that was suspended, as a closed laptop's is, may have lost the lock since it took it.
        await checkUnchanged();
        yield Buffer.from(newText);
      },
    },
  });
  const inTurn: RecordFile["inTurn"] = (write) =>
    withLock(dirname(path), async () => {
      await checkUnchanged();
      return write(record);
    });
  try {
    return await work({ text, inTurn });
  } catch (error) {
    if (error instanceof Overtaken) return withRecord(path, work);
    throw error;
  }
}

const readRecord = async (path: string): Promise<string | undefined> =>
  statOf(path) && decodeText(await readInput(path, MAX_RECORD_BYTES));
