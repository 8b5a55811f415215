import { resolve } from "node:path";
import open from "open";

/** Hands a file to the program that the system opens it with. Tells whether there was one. */
export const openFile = (path: string): Promise<boolean> =>
  open(resolve(path)).then(
    () => true,
    () => false,
  );
