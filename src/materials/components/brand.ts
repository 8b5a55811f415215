// The organiser's logo and link, and how a heading makes room for them.

import { graphemesOf } from "../../basics/graphemes.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { blank, dottedRule } from "../../typeset/frame/shapes.ts";
import { BLACK } from "../../typeset/frame/theme.ts";
import { mm, type Size } from "../../typeset/frame/units.ts";
import { type Block, type Content, inline, row, stack, tagged } from "../../typeset/layout/blocks.ts";
import { label } from "../../typeset/layout/text.ts";
import type { Link, PrintContext } from "./context.ts";
import { withGaps } from "./unprintable.ts";

/** The logo, as large as fits a room. */
export function logoIn({ brand: { logo: picture }, words }: PrintContext, room: Size): Frame | undefined {
  if (!picture) return undefined;
  const scale = Math.min(room.width / picture.width, room.height / picture.height);
  // A mere sliver of a picture must still have a size in the file.
  const [width, height] = [picture.width, picture.height].map((pixels) => Math.max(1, pixels * scale));
  const image: Frame = { width, height, marks: [{ kind: "image", x: 0, y: 0, width, height, picture }] };
  return tagged("Figure", image, words.plain("common.logo"));
}

/** The blank modules that a scanner needs on each side. */
const QUIET_ZONE = 4;

/** The finest that a phone reads from a photocopy. */
const MIN_MODULE = mm(0.4);

/** The link's QR code, `side` across with its quiet zone, or more if its modules would be finer than `finest`. */
export function qrCode(
  { brand: { link }, words }: PrintContext,
  side: number,
  finest = MIN_MODULE,
): Frame | undefined {
  if (!link) return undefined;
  const { modules, url } = link;
  const module = Math.max(finest, side / (modules.length + 2 * QUIET_ZONE));
  const [inset, width] = [QUIET_ZONE * module, modules.length * module];
  const code: Frame = {
    width: width + 2 * inset,
    height: width + 2 * inset,
    marks: [{ kind: "barcode", x: inset, y: inset, width, height: width, modules, colour: BLACK }],
  };
  return { ...tagged("Figure", code, words.plain("common.qr-code", { link: url })), link: url };
}

/** The address on one line. Its end gives way to an ellipsis if it must, since the code holds all of it. */
function shortAddress(context: PrintContext, { address, url }: Link, width: number): Frame {
  const letters = graphemesOf(withGaps(context, address));
  for (let count = letters.length; ; count--) {
    const text = letters.slice(0, count).join("") + (count < letters.length ? "…" : "");
    const line = label(text, context.theme.small);
    if (line.width <= width || count === 0) return { ...line, link: url };
  }
}

const LOGO = { width: mm(30), height: mm(15) };
const CODE = mm(17);

/** The logo and the code side by side over the address, for a page that is centred and has no letterhead. */
export function imprint(context: PrintContext): Block | undefined {
  const { logo, link } = context.brand;
  if (!logo && !link) return undefined;
  const { em } = context.theme;
  const code = qrCode(context, CODE);
  return (width) => {
    const room = { ...LOGO, width: Math.min(LOGO.width, width - (code ? code.width + em / 2 : 0)) };
    const pictures = inline([logoIn(context, room), code], em / 2, 0.5);
    return stack([pictures, link && shortAddress(context, link, width)], em / 6, 0.5)(width);
  };
}

/** In ems. A heading that would be narrower has the logo and the code below it. */
export const NARROWEST_HEADING = 15;

/** Given the width between the logo and the code: what stands there, and what goes below them all. */
export type HeadingInColumn = (width: number) => { readonly within: Block; readonly below?: Content };

interface Letterhead {
  /** Room to keep free at the top right. */
  readonly corner?: Frame;
  /** Of the logo and the code, on a page that is magnified and has little height. */
  readonly scale?: number;
  /** The least width of the heading between them. */
  readonly narrowest?: number;
}

/** A heading between the logo and the QR code, and the rule that closes it, which ends in the address. */
export function letterhead(context: PrintContext, heading: HeadingInColumn, settings: Letterhead): Block {
  const { em, accent } = context.theme;
  const { corner, scale = 1, narrowest = NARROWEST_HEADING * em } = settings;
  const { link } = context.brand;
  const logo = logoIn(context, { width: LOGO.width * scale, height: LOGO.height * scale });
  const code = qrCode(context, CODE * scale, MIN_MODULE * scale);
  const rule: Block = (width) => dottedRule(width, em / 4.5, accent);
  const taken = (...frames: (Frame | undefined)[]): number =>
    frames.reduce((sum, frame) => sum + (frame ? frame.width + em : 0), 0);
  // The code's quiet zone is gap enough.
  const right = code ? inline([code, corner], em / 4) : corner;

  return (width) => {
    const closing = link ? row([rule, shortAddress(context, link, 0.7 * width)], em / 2, 0.5) : rule;
    const between = width - taken(logo, right);
    if ((logo || code) && between < narrowest) {
      const { within, below } = heading(width - taken(corner));
      const pictures = row([logo, (spare) => blank(spare, 0), code], 0, 0.5);
      return stack([row([within, corner], em), below, pictures, closing], em / 4)(width);
    }
    const { within, below } = heading(between);
    return stack([row([logo, within, right], em), below, closing], em / 4)(width);
  };
}
