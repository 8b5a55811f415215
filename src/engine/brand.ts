// The organiser's logo and link, made ready to print. Nothing is loaded for one that is not given.
import type { Brand, Link, PrintContext } from "../materials/components/context.ts";
import { scannedForm } from "../options/link.ts";
import type { Platform } from "../platform.ts";
import { problem } from "../problem/problem.ts";
import { forOption } from "../problem/refusal.ts";

type Warn = PrintContext["warn"];

/** Sharp in a web page's header, even on a fine screen. */
const WEB_PIXELS = 400;

export const openBrand = async (
  platform: Platform,
  { logo, link }: { readonly logo?: string | Uint8Array; readonly link?: string },
  warn: Warn,
): Promise<Brand> => ({
  ...(logo && (await withLogo(platform, logo, warn))),
  link: link ? await encodeLink(link) : undefined,
});

async function withLogo(platform: Platform, file: string | Uint8Array, warn: Warn): Promise<Brand> {
  const { openLogo } = await import("./logo/open.ts");
  const { pictureUrl } = await import("../backends/svg/pictures.ts");
  const { picture, hasText } = await forOption("logo", () => openLogo(platform, file));
  if (hasText) warn(problem("form.problems.logo-text", {}, { option: "logo" }));
  return { logo: picture, logoUrl: () => pictureUrl(picture, WEB_PIXELS) };
}

async function encodeLink(address: string): Promise<Link> {
  const { encode } = await import("uqr");
  const url = scannedForm(address) as string;
  // Large modules survive a copier better than many do, so errors are corrected only as far as is free.
  const { data } = encode(url, { ecc: "L", boostEcc: true, border: 0 });
  return { url, address, modules: data };
}
