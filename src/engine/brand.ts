// The organiser's logo and link, made ready to print. Nothing is loaded for one that is not given.
import { dataUrl } from "../backends/png/encode.ts";
import type { Brand, Link } from "../materials/components/context.ts";
import { scannedForm } from "../options/link.ts";
import type { Platform } from "../platform.ts";
import { forOption } from "../problem/refusal.ts";
import { shrink } from "../typeset/frame/bitmap.ts";

/** Sharp in a web page's header, even on a fine screen. */
const WEB_PIXELS = 400;

export const openBrand = async (
  platform: Platform,
  logo?: string | Uint8Array,
  link?: string,
): Promise<Brand> => ({
  ...(logo && (await withLogo(platform, logo))),
  link: link ? await encodeLink(link) : undefined,
});

async function withLogo(platform: Platform, file: string | Uint8Array): Promise<Brand> {
  const { openLogo } = await import("./logo/open.ts");
  const logo = await forOption("logo", () => openLogo(platform, file));
  const factor = Math.ceil(Math.max(logo.width, logo.height) / WEB_PIXELS);
  return { logo, logoUrl: () => dataUrl(shrink(logo, factor)) };
}

async function encodeLink(address: string): Promise<Link> {
  const { encode } = await import("uqr");
  const url = scannedForm(address) as string;
  // Large modules survive a copier better than many do, so errors are corrected only as far as is free.
  const { data } = encode(url, { ecc: "L", boostEcc: true, border: 0 });
  return { url, address, modules: data };
}
