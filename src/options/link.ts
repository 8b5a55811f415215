import { quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";

/** The QR code of a longer one would crowd a masthead, or be too fine to photocopy. */
const MAX_CHARACTERS = 200;

/** Such as "example.org/games": a name with a dot in it, which no scheme and no e-mail address is. */
const STARTS_WITH_HOST = /^([^\s./:@?#]+\.)+\p{L}[^\s./:@?#]+(:\d+)?([/?#]|$)/u;

export function parseLink(typed: string): string {
  const link = typed.trim();
  const length = scannedForm(link)?.length;
  if (!length) throw refusal("form.problems.not-a-link", { link: quote(link) });
  if (length > MAX_CHARACTERS) throw refusal("form.problems.long-link", { length, max: MAX_CHARACTERS });
  return link;
}

/** A whole web address in ASCII, which every scanner reads alike; or nothing, if it is not one. */
export function scannedForm(typed: string): string | undefined {
  const link = STARTS_WITH_HOST.test(typed) ? `https://${typed}` : typed;
  if (!/^https?:\/\/(?!\/)[^\s\p{C}\\]+$/iu.test(link)) return undefined;
  try {
    const { href } = new URL(link);
    return /[^ -~]/.test(link) ? href : link;
  } catch {
    return undefined;
  }
}
