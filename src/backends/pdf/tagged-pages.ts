import type PDFDocument from "pdfkit";
import type { Content, Element } from "pdfkit";
import { type Frame, type Mark, type Page, place, type Role } from "../../typeset/frame/frame.ts";
import { round } from "../../typeset/frame/units.ts";
import type { Fonts } from "../../typeset/text/fonts.ts";
import { Painter } from "./painter.ts";

/** Adds pages to a PDF, with the tags that screen readers follow, and with their bookmarks and links. */
export class TaggedPages {
  private readonly painter: Painter;
  private readonly root: Element;
  private lastHeading?: Role;

  constructor(
    private readonly pdf: PDFDocument,
    fonts: Fonts,
  ) {
    this.painter = new Painter(pdf, fonts);
    this.root = pdf.struct("Document");
    pdf.addStructure(this.root);
  }

  add(page: Page): void {
    const { pdf } = this;
    pdf.addPage({ size: [round(page.width), round(page.height)], margin: 0 });
    const elements: Element[] = [];
    const decoration = this.visit(page, 0, 0, elements);
    if (decoration) {
      pdf.markContent("Artifact");
      this.painter.paintFrame(decoration, 0, 0);
      pdf.endMarkedContent();
    }
    if (elements.length === 0) return;
    this.root.add(pdf.struct("Sect", { lang: page.language }, elements));
    this.writeParents();
  }

  /**
   * Paints the frames that have roles, in reading order, and adds their elements to a list.
   * Gives what is left, which is decoration.
   */
  private visit(frame: Frame, x: number, y: number, elements: Element[]): Frame | undefined {
    const { role, bookmark } = frame;
    if (bookmark) this.pdf.outline.addItem(bookmark);
    if (!role) return frame.reused ? frame : this.visitParts(frame, x, y, elements);
    if (role !== "Table" && role !== "TR") {
      elements.push(this.paintElement(this.tagFor(role), frame, x, y));
      return undefined;
    }
    const children: Element[] = [];
    const decoration = this.visitParts(frame, x, y, children);
    elements.push(this.pdf.struct(role, {}, children));
    return decoration;
  }

  private visitParts(
    { width, height, marks }: Frame,
    x: number,
    y: number,
    elements: Element[],
  ): Frame | undefined {
    const left: Mark[] = [];
    for (const mark of marks) {
      if (mark.kind !== "group") left.push(mark);
      else {
        const decoration = this.visit(mark.frame, x + mark.x, y + mark.y, elements);
        if (decoration) left.push(place(decoration, mark.x, mark.y));
      }
    }
    return left.length > 0 ? { width, height, marks: left } : undefined;
  }

  private paintElement(tag: Role, frame: Frame, x: number, y: number): Element {
    const { pdf } = this;
    const content = pdf.markStructureContent(tag);
    this.painter.paintFrame(frame, x, y);
    pdf.endMarkedContent();

    const attributes = attributesOf(frame, x, y);
    if (!frame.link) return pdf.struct(tag, attributes, [content]);
    // A screen reader does not look inside a figure, so there the link goes around it.
    return tag === "Figure"
      ? pdf.struct("P", {}, [this.link(frame.link, pdf.struct(tag, attributes, [content]), frame, x, y)])
      : pdf.struct(tag, attributes, [this.link(frame.link, content, frame, x, y)]);
  }

  private link(
    url: string,
    shown: Element | Content,
    { width, height }: Frame,
    x: number,
    y: number,
  ): Element {
    const element = this.pdf.struct("Link").add(shown);
    const options = { structParent: element, Contents: new String(url) };
    this.pdf.link(round(x), round(y), round(width), round(height), url, options);
    return element;
  }

  /** Headings may not skip a level, as they would where a section runs on under the next page's title. */
  private tagFor(role: Role): Role {
    if (role[0] !== "H") return role;
    this.lastHeading = role === "H3" && this.lastHeading === "H1" ? "H2" : role;
    return this.lastHeading;
  }

  /** Writes out the page's list of elements. Left in the parent tree, it would keep them all in memory to the end. */
  private writeParents(): void {
    const [tree, key] = [this.pdf.getStructParentTree(), this.pdf.page.structParentTreeKey as number];
    const list = this.pdf.ref(tree.get(key));
    list.end();
    list.data = undefined;
    tree.add(key, list);
  }
}

/** pdfkit takes a box from the top of the page, as frames are placed. */
const attributesOf = ({ role, alt, language, width, height }: Frame, x: number, y: number): object => ({
  alt,
  lang: language,
  scope: role === "TH" ? "Column" : undefined,
  bbox: role === "Figure" ? [x, y, x + width, y + height].map(round) : undefined,
});
