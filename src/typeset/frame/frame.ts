import type { Picture } from "./picture.ts";
import type { Point, Size } from "./units.ts";

/** A size and what is drawn in it. Lengths are points; y grows downward. */
export interface Frame extends Size {
  readonly marks: readonly Mark[];
  /** What it is to a screen reader. A mark that lies in no frame with a role is decoration. */
  readonly role?: Role;
  /** What a figure shows, in words. */
  readonly alt?: string;
  /** The web address that a click on it opens. The frame needs a role. */
  readonly link?: string;
  /** Placed many times over, so that a file should hold it once. Roles inside it are not looked for. */
  readonly reused?: boolean;
  /** A stack, which may be cut between its groups at the foot of a page. */
  readonly breakable?: boolean;
  /** It is cut only if no page could hold it whole. */
  readonly together?: boolean;
  /** Lists its page in the viewer under this name. */
  readonly bookmark?: string;
  /** The language of a page, or of a frame with a role, where it may differ from what is around it. */
  readonly language?: string;
}

/** The standard structure types of a tagged PDF. */
export type Role = "H1" | "H2" | "H3" | "P" | "Figure" | "Table" | "TR" | "TH" | "TD";

export type Mark = Stroke | Disc | Rectangle | Polygon | Barcode | Image | Text | Group;

/** As "#004488". */
export type Colour = string;

/** A straight line. */
export interface Stroke {
  readonly kind: "stroke";
  readonly from: Point;
  readonly to: Point;
  readonly weight: number;
  readonly colour: Colour;
  /** The length of each dash, and of each gap. */
  readonly dash?: number;
}

/** A filled circle about its centre. */
export interface Disc extends Point {
  readonly kind: "disc";
  readonly radius: number;
  readonly colour: Colour;
}

/** An outline, drawn just inside its size. */
export interface Rectangle extends Point, Size {
  readonly kind: "rectangle";
  readonly radius: number;
  readonly weight: number;
  readonly colour: Colour;
}

/** A filled shape, for the symbols that the font lacks. */
export interface Polygon {
  readonly kind: "polygon";
  readonly points: readonly Point[];
  readonly colour: Colour;
}

/** A square of modules, dark where they are true. */
export interface Barcode extends Point, Size {
  readonly kind: "barcode";
  readonly modules: readonly (readonly boolean[])[];
  readonly colour: Colour;
}

/** A picture, stretched to a size. A file holds each picture once. */
export interface Image extends Point, Size {
  readonly kind: "image";
  readonly picture: Picture;
}

/** One line of text in one style, placed by the start of its baseline or, if `centred`, by the middle. */
export interface Text extends Point {
  readonly kind: "text";
  readonly text: string;
  readonly size: number;
  readonly bold: boolean;
  readonly colour: Colour;
  readonly centred?: boolean;
  /** A screen reader must not run it together with the next text. No space is seen, as at the end of a line. */
  readonly endsWord?: boolean;
}

/** A frame inside another, placed by its top left. */
export interface Group extends Point {
  readonly kind: "group";
  readonly frame: Frame;
}

export const place = (frame: Frame, x: number, y: number): Group => ({ kind: "group", frame, x, y });

const hasRoles = ({ role, marks }: Frame): boolean =>
  role !== undefined || marks.some((mark) => mark.kind === "group" && hasRoles(mark.frame));

/** A frame that will be on many pages, as pieces that a file holds once. Its roles stay as they are. */
export function reuse(frame: Frame): Frame {
  if (frame.role || !hasRoles(frame)) return frame.marks.length > 0 ? { reused: true, ...frame } : frame;
  return {
    ...frame,
    marks: frame.marks.map((mark) => (mark.kind === "group" ? { ...mark, frame: reuse(mark.frame) } : mark)),
  };
}

/** One side of a sheet of paper. */
export type Page = Frame;

export const MAX_PAGES = 100_000;

/** What becomes one PDF. */
export interface Document {
  /** What it is, such as "Host card". The title adds the game and the event. */
  readonly name: string;
  readonly title: string;
  readonly language: string;
  /** Each call walks them afresh. They are laid out one at a time, as they are asked for. */
  pages(): Iterable<Page>;
}

/** One page, counting from 0. None after it is laid out, and none is painted. */
export function pageAt(document: Document, index: number): Page | undefined {
  let before = index;
  for (const page of document.pages()) if (before-- === 0) return page;
  return undefined;
}
