import type { Role } from "../../typeset/frame/frame.ts";
import type { Element } from "./painter.ts";
import type { SmallObjects } from "./small-objects.ts";
import { pointerTo } from "./verbatim.ts";
import type { Writer } from "./writer.ts";

/** The page whose elements are being written. */
interface Place {
  readonly page: number;
  readonly height: number;
  /** Its elements' numbers, by the ID of their marked content. */
  readonly byContentId: number[];
}

/**
 * The tag tree that screen readers follow. Each page's elements are written out at once and forgotten;
 * pdfkit's own `struct` keeps every element until the file ends.
 */
export class Structure {
  private readonly root: number;
  private readonly document: number;
  private readonly parentTree: number;
  /** For each page, the numbers of its section and of its list of elements. */
  private readonly sections: number[] = [];
  private readonly parents: number[] = [];
  private lastHeading?: Role;

  constructor(
    pdf: Writer,
    private readonly objects: SmallObjects,
  ) {
    [this.document, this.parentTree] = [objects.reserve(), objects.reserve()];
    // pdfkit ends these two itself, with the file.
    const root = pdf.ref({
      Type: "StructTreeRoot",
      K: pointerTo(this.document),
      ParentTree: pointerTo(this.parentTree),
    });
    Object.assign(pdf._root.data, { StructTreeRoot: root, MarkInfo: pdf.ref({ Marked: true }) });
    this.root = root.id;
  }

  /** Gives the page's key in the parent tree. */
  addPage(page: number, height: number, elements: readonly Element[], language?: string): number {
    const { objects } = this;
    const place = { page, height, byContentId: [] };
    const [section, parents] = [objects.reserve(), objects.reserve()];
    const kids = this.writeAll(elements, section, place);
    const element = objects.start(section).add("<</S/Sect/P ").pointer(this.document);
    if (language) element.add(`/Lang(${language})`);
    element.add("/K").pointers(kids).add(">>");
    objects.start(parents).pointers(place.byContentId);
    this.parents.push(parents);
    return this.sections.push(section) - 1;
  }

  end(): void {
    const { objects } = this;
    const element = objects.start(this.document).add("<</S/Document/P ").pointer(this.root);
    element.add("/K").pointers(this.sections).add(">>");
    const tree = objects.start(this.parentTree).add("<</Nums[");
    for (const [key, id] of this.parents.entries()) tree.integer(key).pointer(id);
    tree.add("]>>");
  }

  private writeAll(elements: readonly Element[], parent: number, place: Place): number[] {
    return elements.map((element) => this.write(element, parent, place));
  }

  private write({ frame, role, x, y, content }: Element, parent: number, place: Place): number {
    const id = this.objects.reserve();
    const kids = typeof content === "number" ? content : this.writeAll(content, id, place);
    const element = this.objects.start(id).add("<</S/").add(this.tagFor(role));
    element.add("/P ").pointer(parent).add("/Pg ").pointer(place.page).add("/K ");
    if (typeof kids === "number") {
      element.integer(kids);
      place.byContentId[kids] = id;
    } else element.pointers(kids);
    if (frame.alt) element.add("/Alt").string(frame.alt);
    if (role === "TH") element.add("/A<</O/Table/Scope/Column>>");
    if (role === "Figure") {
      // A box is given in the page's own upward coordinates.
      const top = place.height - y;
      element.add("/A<</O/Layout/Placement/Block/BBox[");
      element
        .point(x, top - frame.height)
        .point(x + frame.width, top)
        .add("]>>");
    }
    element.add(">>");
    return id;
  }

  /** Headings may not skip a level, as they would where a section runs on under the next page's title. */
  private tagFor(role: Role): Role {
    if (role[0] !== "H") return role;
    this.lastHeading = role === "H3" && this.lastHeading === "H1" ? "H2" : role;
    return this.lastHeading;
  }
}
