// What dotbox uses of pdfkit. The published types are for an older release, and need Node's.
declare module "pdfkit" {
  type Pair = [x: number, y: number];

  export default class PDFDocument {
    constructor(options: object);
    info: object;
    page: Page;
    readonly outline: { addItem(title: string): void };
    on(event: "data", listener: (chunk: Uint8Array) => void): this;
    on(event: "end", listener: () => void): this;
    appendXML(xml: string): void;
    addPage(options: { size: Pair; margin: number }): this;
    end(): void;

    save(): this;
    restore(): this;
    translate(x: number, y: number): this;
    transform(a: number, b: number, c: number, d: number, x: number, y: number): this;
    scale(factor: number): this;
    fillColor(colour: string): this;
    strokeColor(colour: string): this;
    lineWidth(weight: number): this;
    lineCap(cap: string): this;
    lineJoin(join: string): this;
    miterLimit(limit: number): this;
    dash(length: number): this;
    undash(): this;
    moveTo(x: number, y: number): this;
    lineTo(x: number, y: number): this;
    rect(x: number, y: number, width: number, height: number): this;
    roundedRect(x: number, y: number, width: number, height: number, radius: number): this;
    circle(x: number, y: number, radius: number): this;
    polygon(...corners: Pair[]): this;
    path(data: string): this;
    clip(rule?: string): this;
    fill(rule?: string): this;
    stroke(): this;
    openImage(file: Uint8Array): OpenImage;
    image(image: OpenImage, x: number, y: number, size: { width: number; height: number }): this;
    font(font: import("fontkit").Font): this;

    struct(tag: string, options?: object, children?: readonly (Element | Content)[]): Element;
    addStructure(element: Element): this;
    getStructParentTree(): { get(key: number): unknown; add(key: number, value: unknown): void };
    markStructureContent(tag: string): Content;
    markContent(tag: string, options?: object): this;
    endMarkedContent(): this;
    link(x: number, y: number, width: number, height: number, url: string, options: object): this;

    ref(data?: unknown): Reference;
    addContent(operators: string): this;

    // These two are private, so package.json pins pdfkit's version.
    readonly _font: EmbeddedFont;
    readonly _root: { readonly data: { readonly ViewerPreferences: { readonly data: object } } };
  }

  /** What pdfkit's drawing methods write to. It lists the resources that its content names. */
  export interface Page {
    readonly fonts: Record<string, Reference>;
    readonly xobjects: Record<string, Reference>;
    readonly markings: unknown[];
    readonly structParentTreeKey?: number;
    write(operators: string): void;
  }

  /** An object in the file. Strings in its data are names, and `String` objects are text. */
  export interface Reference {
    readonly id: number;
    data: unknown;
    write(content: string): void;
    /** Writes it out. With content, it is a stream. */
    end(content?: string): void;
  }

  /** A node of the tag tree. */
  export interface Element {
    add(child: Element | Content): this;
    end(): void;
  }

  /** A stretch of a page that belongs to an element. */
  export interface Content {
    readonly refs: readonly unknown[];
  }

  export interface OpenImage {
    readonly label: string;
  }

  /** A font in the file. The three lists are indexed by the code that page content uses. */
  export interface EmbeddedFont {
    readonly id: string;
    readonly subset: { readonly glyphs: number[] };
    readonly widths: number[];
    readonly unicode: (readonly number[])[];
    ref(): Reference;
  }
}
