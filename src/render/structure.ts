import { num } from "./operators.ts";
import type { Element } from "./painter.ts";

/**
 * The tag tree that screen readers follow. Each page's elements are written out at once and forgotten;
 * pdfkit's own `struct` keeps every element until the file ends.
 */
export class Structure {
  private readonly root: PDFKit.Reference;
  private readonly document: PDFKit.Reference;

  constructor(private readonly pdf: PDFKit.PDFDocument) {
    this.root = pdf.ref({ Type: "StructTreeRoot", ParentTree: { Nums: [] } });
    this.document = pdf.ref({ S: "Document", P: this.root, K: [] });
    this.root.data.K = this.document;
    Object.assign(pdf._root.data, { StructTreeRoot: this.root, MarkInfo: pdf.ref({ Marked: true }) });
  }

  addPage(page: PDFKit.Reference, elements: readonly Element[]): void {
    if (elements.length === 0) return;
    const byContentId: PDFKit.Reference[] = [];
    const write = ({ role, alt, bounds, content }: Element, parent: PDFKit.Reference): PDFKit.Reference => {
      const element = this.pdf.ref({ S: role, P: parent, Pg: page, Alt: alt && new String(alt) });
      if (role === "Figure") element.data.A = { O: "Layout", Placement: "Block", BBox: bounds.map(num) };
      if (role === "TH") element.data.A = { O: "Table", Scope: "Column" };
      if (typeof content === "number") byContentId[content] = element;
      element.data.K = typeof content === "number" ? content : content.map((child) => write(child, element));
      element.end();
      return element;
    };

    const section = this.pdf.ref({ S: "Sect", P: this.document });
    section.data.K = elements.map((element) => write(element, section));
    const parents = this.pdf.ref(byContentId);
    for (const written of [section, parents]) {
      written.end();
      written.data = {};
    }
    page.data.StructParents = this.document.data.K.push(section) - 1;
    this.root.data.ParentTree.Nums.push(page.data.StructParents, parents);
  }

  /** pdfkit ends the root itself, with the file. */
  end(): void {
    this.document.end();
  }
}
