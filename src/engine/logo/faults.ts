// Why a logo is refused.
import { DotboxError } from "../../problem/error.ts";

export const MAX_MEGABYTES = 32;

/** Enough for a phone's usual photograph. Decoding takes about 30 bytes of memory a pixel. */
export const MAX_MEGAPIXELS = 25;

const LIMITS = { megabytes: MAX_MEGABYTES, megapixels: MAX_MEGAPIXELS };

const FAULTS = {
  "logo-kind": ["is not a PNG or JPEG picture", "save or export it as a PNG."],
  "logo-damaged": [
    "is cut short, damaged or of a rare kind",
    "open it in a picture editor, and save it as a PNG.",
  ],
  "logo-size": [
    `is over the limit of ${MAX_MEGABYTES} MB or ${MAX_MEGAPIXELS} megapixels`,
    "save a smaller copy; 1500 pixels across is plenty.",
  ],
  "logo-blank": ["would not show on white paper", "use the version that is meant for a light background."],
};

export function refusal(name: string, fault: keyof typeof FAULTS): DotboxError {
  const [message, hint] = FAULTS[fault];
  return new DotboxError(`--logo: ${name} ${message}.`, hint, {
    option: "logo",
    key: `form.problems.${fault}`,
    values: { name, ...LIMITS },
  });
}
