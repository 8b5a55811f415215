import type { Reference } from "pdfkit";
import type { Bitmap } from "../../typeset/frame/bitmap.ts";
import type { Frame, Mark, Page, Role } from "../../typeset/frame/frame.ts";
import { type Point, round } from "../../typeset/frame/units.ts";
import type { Fonts } from "../../typeset/text/fonts.ts";
import { compressRows } from "../png/encode.ts";
import { Canvas } from "./canvas.ts";
import type { SmallObjects } from "./small-objects.ts";
import { Syntax } from "./syntax.ts";
import { TextPainter } from "./text-painter.ts";
import { pointerTo } from "./verbatim.ts";
import type { Writer } from "./writer.ts";

/** A frame with a role, and its place on the page: with the ID of its own marked content, or with more elements. */
export interface Element extends Point {
  readonly frame: Frame;
  readonly role: Role;
  readonly content: number | readonly Element[];
}

interface PaintedPage {
  /** The number of its stream. */
  readonly content: number;
  /** In reading order. */
  readonly elements: readonly Element[];
  readonly bookmarks: readonly string[];
}

/** Each row of an image opens with the number of its filter, as in a PNG. */
const PNG_FILTERS = 15;

/** Stands for the name of a frame that has been met once, and is not yet stored. */
const MET_ONCE = "";
const FEW_MARKS = 8;

/** Turns frames into page content. It decides nothing: every mark is already in its place. */
export class Painter {
  /** One set of fonts, forms and images, which every page shares. */
  readonly resources: Reference;
  private readonly textPainter: TextPainter;
  private readonly storedList: number;
  /** The numbers of the forms and images, each of which is named after its own. */
  private readonly stored: number[] = [];
  private readonly names = new WeakMap<readonly Mark[] | Bitmap, string>();
  private readonly pageContent = new Syntax();
  private readonly artifacts = new Syntax();

  constructor(
    private readonly pdf: Writer,
    private readonly objects: SmallObjects,
    fonts: Fonts,
  ) {
    this.textPainter = new TextPainter(pdf, fonts);
    this.storedList = objects.reserve();
    this.resources = pdf.ref({ Font: this.textPainter.resources, XObject: pointerTo(this.storedList) });
  }

  /** What lies in no frame with a role is marked as decoration. */
  paintPage(page: Page): PaintedPage {
    const { pageContent, artifacts } = this;
    const [tagged, decoration] = [new Canvas(pageContent), new Canvas(artifacts)];
    const bookmarks: string[] = [];
    let contentId = 0;

    const visit = (frame: Frame, x: number, y: number, elements: Element[]): void => {
      const { role, bookmark } = frame;
      if (bookmark) bookmarks.push(bookmark);
      if (role === "Table" || role === "TR") {
        const content: Element[] = [];
        elements.push({ frame, role, x, y, content });
        visitMarks(frame, x, y, content);
      } else if (role) {
        pageContent.add("/").add(role).add("<</MCID ").integer(contentId).add(">>BDC ");
        this.paint(tagged, frame, x, y);
        pageContent.add("EMC\n");
        elements.push({ frame, role, x, y, content: contentId++ });
      } else if (frame.reused) this.paint(decoration, frame, x, y);
      else visitMarks(frame, x, y, elements);
    };
    const visitMarks = ({ marks }: Frame, x: number, y: number, elements: Element[]): void => {
      for (const mark of marks) {
        if (mark.kind === "group") visit(mark.frame, x + mark.x, y + mark.y, elements);
        else this.paintMark(decoration, mark, x, y);
      }
    };

    // A PDF's y grows upward, and a frame's downward.
    pageContent.add("1 0 0 -1 0 ").number(page.height).add("cm\n");
    const elements: Element[] = [];
    visit(page, 0, 0, elements);
    if (artifacts.length > 0) pageContent.add("/Artifact BMC ").append(artifacts.take()).add("EMC");
    return { content: this.pdf.stream("", pageContent.take()), elements, bookmarks };
  }

  end(): void {
    const list = this.objects.start(this.storedList).add("<<");
    for (const id of this.stored) list.add("/X").integer(id).pointer(id);
    list.add(">>");
    this.resources.end();
  }

  private paint(canvas: Canvas, frame: Frame, x: number, y: number): void {
    const form = frame.reused && this.formOf(frame);
    if (form) canvas.form(form, x, y);
    else for (const mark of frame.marks) this.paintMark(canvas, mark, x, y);
  }

  private paintMark(canvas: Canvas, mark: Mark, x: number, y: number): void {
    if (mark.kind === "group") this.paint(canvas, mark.frame, x + mark.x, y + mark.y);
    else if (mark.kind === "text") this.textPainter.paint(canvas, mark, x, y);
    else if (mark.kind === "image")
      canvas.image(this.names.get(mark.bitmap) ?? this.storeImage(mark.bitmap), mark, x, y);
    else canvas.shape(mark, x, y);
  }

  /** Much that could come again never does, so a small frame is stored only when it comes a second time. */
  private formOf(frame: Frame): string | undefined {
    const name = this.names.get(frame.marks);
    if (name) return name;
    if (name === MET_ONCE || frame.marks.length > FEW_MARKS) return this.storeForm(frame);
    this.names.set(frame.marks, MET_ONCE);
    return undefined;
  }

  private storeForm({ width, height, marks }: Frame): string {
    const canvas = new Canvas();
    for (const mark of marks) this.paintMark(canvas, mark, 0, 0);
    // A form clips to its box, and tall accents reach a little past their frame.
    const box = [-20, -20, round(width + 20), round(height + 20)].join(" ");
    const entries = `/Type/XObject/Subtype/Form/BBox[${box}]/Resources ${this.resources}`;
    return this.name(marks, this.pdf.stream(entries, canvas.content.take()));
  }

  private storeImage(bitmap: Bitmap): string {
    const { width, height } = bitmap;
    const entries =
      `/Type/XObject/Subtype/Image/Width ${width}/Height ${height}/ColorSpace/DeviceRGB/BitsPerComponent 8` +
      `/Filter/FlateDecode/DecodeParms<</Predictor ${PNG_FILTERS}/Colors 3/Columns ${width}>>`;
    return this.name(bitmap, this.pdf.encodedStream(entries, compressRows(bitmap)));
  }

  private name(source: readonly Mark[] | Bitmap, id: number): string {
    this.stored.push(id);
    this.names.set(source, `X${id}`);
    return `X${id}`;
  }
}
