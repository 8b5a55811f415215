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
  /** What lies in no frame with a role, on the page in hand. */
  private readonly decoration: Mark[] = [];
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
    const { pdf, decoration } = this;
    pdf.addPage({ size: [round(page.width), round(page.height)], margin: 0 });
    const elements: Element[] = [];
    this.visit(page, 0, 0, elements);
    if (decoration.length > 0) {
      pdf.markContent("Artifact");
      this.painter.paintMarks(decoration.splice(0), 0, 0);
      pdf.endMarkedContent();
    }
    if (elements.length === 0) return;
    this.root.add(pdf.struct("Sect", { lang: page.language }, elements));
    this.writeParents();
  }

  /** Paints the frames that have roles, in reading order, and adds their elements to a list. */
  private visit(frame: Frame, x: number, y: number, elements: Element[]): void {
    const { role, bookmark } = frame;
    if (bookmark) this.pdf.outline.addItem(bookmark);
    if (role === "Table" || role === "TR") {
      const children: Element[] = [];
      this.visitParts(frame, x, y, children);
      elements.push(this.pdf.struct(role, {}, children));
    } else if (role) elements.push(this.paintElement(this.tagFor(role), frame, x, y));
    else if (frame.reused) this.decoration.push(place(frame, x, y));
    else this.visitParts(frame, x, y, elements);
  }

  private visitParts(frame: Frame, x: number, y: number, elements: Element[]): void {
    for (const mark of frame.marks)
      if (mark.kind === "group") this.visit(mark.frame, x + mark.x, y + mark.y, elements);
    const marks = frame.marks.filter(({ kind }) => kind !== "group");
    if (marks.length > 0)
      this.decoration.push(place({ width: frame.width, height: frame.height, marks }, x, y));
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
const attributesOf = ({ role, alt, width, height }: Frame, x: number, y: number): object => ({
  alt,
  scope: role === "TH" ? "Column" : undefined,
  bbox: role === "Figure" ? [x, y, x + width, y + height].map(round) : undefined,
});
