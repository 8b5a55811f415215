import { createHash } from "node:crypto";
import type { Frame } from "../../typeset/frame/frame.ts";

/** A fingerprint of the words on some pages. It tells a change of words from a change of looks. */
export class TextDigest {
  private readonly hash = createHash("sha256");

  /** Spaces are left out, so that the same words in other lines count as the same. */
  add({ marks }: Frame): void {
    for (const mark of marks) {
      if (mark.kind === "group") this.add(mark.frame);
      else if (mark.kind === "text") this.hash.update(mark.text.replace(/\s/g, ""));
    }
  }

  toString(): string {
    return this.hash.digest("hex").slice(0, 16);
  }
}
