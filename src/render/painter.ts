import type { Frame, Mark, Page, Role } from "../drawing/frame.ts";
import type { Fonts } from "./fonts.ts";
import { Lettering } from "./lettering.ts";
import { moved, num, paintShape } from "./operators.ts";

/** A tagged frame as the structure tree needs it: with its own marked content, or with more elements. */
export interface Element {
  readonly role: Role;
  readonly alt?: string;
  /** Left, bottom, right and top, in the page's own upward coordinates. */
  readonly bounds: readonly number[];
  readonly content: number | readonly Element[];
}

const CONTAINERS: readonly Role[] = ["Table", "TR"];

/** Turns frames into page content. It decides nothing: every mark is already in its place. */
export class Painter {
  /** One set of fonts and forms, which every page shares. */
  readonly resources: PDFKit.Reference;
  private readonly lettering: Lettering;
  private readonly forms: Record<string, PDFKit.Reference> = {};
  private readonly painted = new WeakMap<Frame, string>();
  private formCount = 0;

  constructor(
    private readonly pdf: PDFKit.PDFDocument,
    fonts: Fonts,
  ) {
    this.lettering = new Lettering(pdf, fonts);
    this.resources = pdf.ref({ Font: this.lettering.resources, XObject: this.forms });
  }

  /** A page's content, and its tagged elements in reading order. What has no role is marked as decoration. */
  paintPage(page: Page): { content: string; elements: Element[]; bookmarks: string[] } {
    let [tagged, decoration, contentId] = ["", "", 0];
    const bookmarks: string[] = [];

    const visit = (frame: Frame, x: number, y: number, elements: Element[]): void => {
      const { role, alt, bookmark } = frame;
      if (bookmark) bookmarks.push(bookmark);
      const bounds = [x, page.height - y - frame.height, x + frame.width, page.height - y];
      if (role && !CONTAINERS.includes(role)) {
        tagged += `/${role} <</MCID ${contentId}>> BDC\n${moved(this.paint(frame), x, y)}EMC\n`;
        elements.push({ role, alt, bounds, content: contentId++ });
      } else if (frame.reused) {
        decoration += moved(this.paint(frame), x, y);
      } else {
        const children = role ? [] : elements;
        if (role) elements.push({ role, alt, bounds, content: children });
        for (const mark of frame.marks) {
          if (mark.kind === "group") visit(mark.frame, x + mark.x, y + mark.y, children);
          else decoration += moved(this.paintMark(mark), x, y);
        }
      }
    };

    const elements: Element[] = [];
    visit(page, 0, 0, elements);
    return { content: decoration ? `${tagged}/Artifact BMC\n${decoration}EMC` : tagged, elements, bookmarks };
  }

  private paint(frame: Frame): string {
    let content = this.painted.get(frame);
    if (content === undefined) {
      content = "";
      for (const mark of frame.marks) content += this.paintMark(mark);
      if (frame.reused) content = this.store(frame, content);
      if (frame.reused || frame.role) this.painted.set(frame, content);
    }
    return content;
  }

  private paintMark(mark: Mark): string {
    if (mark.kind === "group") return moved(this.paint(mark.frame), mark.x, mark.y);
    return mark.kind === "text" ? this.lettering.paint(mark) : paintShape(mark);
  }

  /** Writes content to the file once, as a form, and gives the operator that places it. */
  private store({ width, height }: Frame, content: string): string {
    const name = `X${this.formCount++}`;
    // A form clips to its box, and tall accents reach a little past their frame.
    const BBox = [-20, -20, num(width + 20), num(height + 20)];
    this.forms[name] = this.pdf.ref({ Type: "XObject", Subtype: "Form", BBox, Resources: this.resources });
    this.forms[name].end(content);
    return `/${name} Do\n`;
  }
}
