import type { Colour, Role } from "./frame.ts";
import { mm, type Size } from "./units.ts";

/** What layout needs to know of the fonts. */
export interface Metrics {
  /** Whether the language is written from the right. */
  readonly rightToLeft?: boolean;
  /** The width of one line of text, in ems, exactly as it will be painted. */
  widthOf(text: string, bold: boolean): number;
  /** The letters in a text that no font has. */
  missingFrom(text: string): string[];
}

/** The colours of a position. An organiser's accent never changes them, since they carry meaning. */
export interface Palette {
  /** For lines that are pointed out. */
  readonly highlight: Colour;
  /** By seat. A player's colour never stands without their letter. */
  readonly players: readonly Colour[];
}

export interface TextStyle {
  readonly metrics: Metrics;
  readonly size: number;
  /** The size that text may shrink to. */
  readonly floor: number;
  readonly bold: boolean;
  readonly colour: Colour;
  readonly role?: Role;
  readonly align: "left" | "centre" | "right";
  /** Text that would take more lines than this shrinks, as far as the floor. */
  readonly lines: number;
}

/** What a theme is made from. */
export interface Look {
  readonly metrics: Metrics;
  readonly paper: Size;
  readonly colour: boolean;
  readonly largePrint: boolean;
  /** For headings and rules. */
  readonly accent?: Colour;
}

export interface Theme extends Look, Palette {
  readonly accent: Colour;
  /** The size of body text, by which all spacing is measured. */
  readonly em: number;
  readonly margin: number;
  readonly title: TextStyle;
  readonly heading: TextStyle;
  readonly subheading: TextStyle;
  readonly lead: TextStyle;
  readonly body: TextStyle;
  readonly strong: TextStyle;
  readonly small: TextStyle;
}

export const BLACK = "#000000";

/** The thinnest line that survives a photocopier. */
export const HAIRLINE = 0.75;

/** The height of a capital in Atkinson Hyperlegible Next, in ems. */
export const CAP_HEIGHT = 0.668;

const MONOCHROME: Palette = { highlight: BLACK, players: [BLACK, BLACK, BLACK, BLACK] };

/** From Paul Tol's schemes. The first two stay apart in grey. */
const COLOURED: Palette = { highlight: "#004488", players: ["#004488", "#BB5566", "#117733", BLACK] };

/** Body text is 12 pt times `scale`, and nothing is under 9 pt; in large print nothing is under 18 pt. */
export function createTheme(look: Look, scale = 1): Theme {
  const { metrics, paper, colour, largePrint } = look;
  const palette = colour ? COLOURED : MONOCHROME;
  const { accent = palette.highlight } = look;
  const floor = largePrint ? 18 : 9;
  const style = (usual: number, large: number): TextStyle => {
    return {
      metrics,
      size: Math.max(usual * scale, largePrint ? large : 0),
      floor,
      bold: false,
      colour: BLACK,
      role: "P",
      align: "left",
      lines: Infinity,
    };
  };
  const body = style(12, 18);
  const heading: TextStyle = { ...style(14, 21), bold: true, colour: accent, role: "H2" };
  return {
    ...palette,
    accent,
    metrics,
    paper,
    colour,
    em: body.size,
    // Small paper cannot spare the wider margin of large print.
    margin: mm(largePrint && Math.min(paper.width, paper.height) > mm(180) ? 25 : 15),
    largePrint,
    title: { ...style(24, 26), bold: true, colour: accent, role: "H1", lines: 1 },
    heading,
    subheading: { ...heading, size: body.size },
    lead: style(14, 18),
    body,
    strong: { ...body, bold: true },
    small: style(9.5, 18),
  };
}
