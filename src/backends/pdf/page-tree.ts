import type { Page } from "../../typeset/frame/frame.ts";
import type { Fonts } from "../../typeset/text/fonts.ts";
import { Bookmarks } from "./bookmarks.ts";
import { Painter } from "./painter.ts";
import { SmallObjects } from "./small-objects.ts";
import { Structure } from "./structure.ts";
import { pointersTo } from "./verbatim.ts";
import type { Writer } from "./writer.ts";

/** A file's pages, each with its content, tags and bookmarks. Only a page's number is kept once it is written. */
export class PageTree {
  private readonly objects: SmallObjects;
  private readonly painter: Painter;
  private readonly structure: Structure;
  private readonly bookmarks: Bookmarks;
  private readonly ids: number[] = [];

  constructor(
    private readonly pdf: Writer,
    fonts: Fonts,
  ) {
    this.objects = new SmallObjects(pdf);
    this.painter = new Painter(pdf, this.objects, fonts);
    this.structure = new Structure(pdf, this.objects);
    this.bookmarks = new Bookmarks(this.objects);
  }

  add(page: Page): void {
    const id = this.objects.reserve();
    this.ids.push(id);
    const { content, elements, bookmarks } = this.painter.paintPage(page);
    for (const bookmark of bookmarks) this.bookmarks.add(bookmark, id);
    const key = elements.length > 0 && this.structure.addPage(id, page.height, elements, page.language);

    const dictionary = this.objects.start(id);
    dictionary.add("<</Type/Page/Parent ").pointer(this.pdf._root.data.Pages.id);
    dictionary.add("/MediaBox[0 0 ").point(page.width, page.height).add("]/Contents ").pointer(content);
    if (key !== false) dictionary.add("/StructParents ").integer(key);
    dictionary.add("/Resources ").pointer(this.painter.resources.id).add("/Tabs/S>>");
  }

  end(): void {
    const { objects, ids, pdf } = this;
    Object.assign(pdf._root.data.Pages.data, { Kids: pointersTo(ids), Count: ids.length });
    this.structure.end();
    this.bookmarks.end(pdf._root);
    this.painter.end();
    objects.flush();
  }
}
