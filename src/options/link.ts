import { DotboxError } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";

/** The QR code of a longer one would crowd a masthead, or be too fine to photocopy. */
const MAX_CHARACTERS = 200;

export function parseLink(typed: string): string {
  const link = typed.trim();
  const length = scannedForm(link)?.length;
  if (!length) {
    throw new DotboxError(
      `${quote(link)} is not a web address.`,
      "start it with https:// or http://, and leave no spaces in it.",
      { key: "form.problems.not-a-link" },
    );
  }
  if (length <= MAX_CHARACTERS) return link;
  throw new DotboxError(
    `the address takes ${length} characters in a QR code, and ${MAX_CHARACTERS} is the most.`,
    "give a shorter address.",
  );
}

/** A web address in ASCII, which every scanner reads alike; or nothing, if it is not one. */
export function scannedForm(link: string): string | undefined {
  if (!/^https?:\/\/(?!\/)[^\s\p{C}\\]+$/iu.test(link)) return undefined;
  try {
    const { href } = new URL(link);
    return /[^ -~]/.test(link) ? href : link;
  } catch {
    return undefined;
  }
}
