import { utf8 } from "../../basics/bytes.ts";

/** File systems allow 255. The rest is room for a number, "-slides.pdf" and a temporary ending. */
const MAX_BYTES = 200;

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/**
 * A base name for each person's file, such as "Ada-Alder", then "Ada-Alder-2". No two are the same to Windows or
 * macOS, nor is one the same as a `reserved` base name, even with "-key", "-hints" or "-slides" after either.
 */
export function fileNames(names: readonly string[], reserved: readonly string[] = []): string[] {
  const taken = new Set(reserved.flatMap(claimsOf));
  // Counting on from the last number keeps a thousand people of one name linear.
  const lastNumbers = new Map<string, number>();
  return names.map(safeStem).map((stem) => {
    let number = lastNumbers.get(fold(stem)) ?? 0;
    let name: string;
    do {
      number++;
      name = number === 1 ? stem : `${stem}-${number}`;
    } while (claimsOf(name).some((claim) => taken.has(claim)));
    lastNumbers.set(fold(stem), number);
    for (const claim of claimsOf(name)) taken.add(claim);
    return name;
  });
}

/** Only letters and digits are kept, with dashes between words, so nothing needs quoting in a shell either. */
function safeStem(name: string): string {
  const visible = name.replace(/['’\p{Default_Ignorable_Code_Point}]/gu, "").normalize("NFC");
  const words = visible.match(/[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}]*/gu) ?? ["unnamed"];
  const stem = shorten(words.join("-")).replace(/-$/, "");
  return WINDOWS_DEVICE.test(stem) ? `${stem}_` : stem;
}

/** Some file systems store accents apart from their letters, so that form is the one measured. */
function shorten(text: string): string {
  let bytes = 0;
  const fits = (character: string): boolean => {
    bytes += Math.max(utf8(character).length, utf8(character.normalize("NFD")).length);
    return bytes <= MAX_BYTES;
  };
  return [...text].filter(fits).join("");
}

const claimsOf = (name: string): string[] =>
  [name, `${name}-key`, `${name}-hints`, `${name}-slides`].map(fold);

/** Going through both cases brings together ẞ, ß and ss, and the two small sigmas. */
const fold = (name: string): string => name.normalize("NFKD").toLowerCase().toUpperCase().normalize("NFKD");
