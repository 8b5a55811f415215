import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Face } from "../typeset/text/face.ts";
import { openFaces } from "../typeset/text/font-file.ts";
import type { FontFinder } from "../typeset/text/outside-fonts.ts";
import { orUndefined } from "./attempt.ts";

/** Plain faces with wide coverage, on Linux, macOS and Windows: tried first, as they are likeliest to serve. */
const LIKELY =
  /sans.?cjk|source.?han.?sans|pingfang|hiragino.?sans|gothicneo|msyh|msjh|malgun|yugoth|arial.?unicode/i;
const STYLED = /serif|mono|bold|italic|oblique|light|thin|black|heavy|condensed|bd\./i;
/** These have a glyph for every letter, but it is only a box. */
const PLACEHOLDERS = /last.?resort|blank|notdef|unifont.?sample/i;

/** The fonts installed on this machine. None is opened until some letter is in no other font. */
export class SystemFonts implements FontFinder {
  private paths?: string[];
  /** What each file has been seen to hold, so that a second search opens no file in vain. */
  private readonly coverage = new Map<string, Uint32Array>();
  /** Only the files that have served stay in memory. */
  private readonly kept = new Map<string, Face[]>();

  constructor(private readonly folders = fontFolders()) {}

  *facesWith(text: string): Generator<Face> {
    this.paths ??= fontsIn(this.folders);
    for (const path of this.paths) {
      if (this.coverage.get(path)?.includes(text.codePointAt(0) ?? 0) === false) continue;
      const faces = this.kept.get(path) ?? this.open(path);
      for (const face of faces) {
        if (!face.covers(text)) continue;
        this.kept.set(path, faces);
        yield face;
      }
    }
  }

  private open(path: string): Face[] {
    try {
      const faces = openFaces(readFileSync(path), path);
      this.coverage.set(path, Uint32Array.from(faces[0].font.characterSet));
      return faces;
    } catch {
      this.coverage.set(path, new Uint32Array());
      return [];
    }
  }
}

function fontFolders(): string[] {
  const { HOME, WINDIR, LOCALAPPDATA } = process.env;
  const within = (parent: string | undefined, ...folders: string[]): string[] =>
    parent ? folders.map((folder) => join(parent, folder)) : [];
  return [
    ...within("/", "usr/share/fonts", "usr/local/share/fonts", "System/Library/Fonts", "Library/Fonts"),
    ...within(HOME, ".fonts", ".local/share/fonts", "Library/Fonts"),
    ...within(WINDIR, "Fonts"),
    ...within(LOCALAPPDATA, "Microsoft/Windows/Fonts"),
  ];
}

function fontsIn(folders: readonly string[]): string[] {
  const rank = (path: string): number => (STYLED.test(basename(path)) ? 2 : 0) + (LIKELY.test(path) ? 0 : 1);
  return folders
    .flatMap(filesIn)
    .filter((path) => /\.(ttf|otf|ttc)$/i.test(path) && !PLACEHOLDERS.test(basename(path)))
    .sort()
    .sort((a, b) => rank(a) - rank(b));
}

const filesIn = (folder: string): string[] =>
  orUndefined(() => readdirSync(folder, { recursive: true, encoding: "utf8" }))?.map((file) =>
    join(folder, file),
  ) ?? [];
