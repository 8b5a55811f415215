// The logos, fonts and templates that a form or a record names. Each has its own, so two may both have a logo.png.
import { base64, fromBase64 } from "../../../basics/bytes.ts";
import type { Files } from "../../platform.ts";
import type { Vault } from "./vault.ts";

const folderOf = (job: string): string => `files/${job}/`;

export class Attachments {
  private readonly decoded = new Map<string, { text: string; bytes: Uint8Array }>();

  /** Every job has the `carried` files of a studio of one's own. All files are held in Base64. */
  constructor(
    private readonly vault: Vault,
    private readonly carried: Readonly<Record<string, string>>,
  ) {}

  /** The files that these paths name, or that are in folders that they name. */
  of(job: string, paths: readonly string[]): Files {
    const own = this.pathsOf(job).map((path) => [path, this.vault.text(folderOf(job) + path) ?? ""]);
    const found = paths.flatMap((named) => {
      const at = (files: string[][]): string[][] => files.filter(([path]) => isAt(path, named));
      return at(own).length > 0 ? at(own) : at(Object.entries(this.carried));
    });
    return new Map(found.map(([path, text]) => [path, this.decode(folderOf(job) + path, text)]));
  }

  /** A folder that is chosen again takes the place of its earlier self. */
  add(job: string, files: Files): void {
    const names = new Set([...files.keys()].map((path) => path.split("/")[0]));
    for (const path of this.pathsOf(job).filter((path) => names.has(path.split("/")[0]) && !files.has(path)))
      this.vault.put(folderOf(job) + path, undefined);
    for (const [path, bytes] of files) this.vault.put(folderOf(job) + path, base64(bytes));
  }

  removeAll(job: string): void {
    for (const key of this.vault.keys(folderOf(job))) this.vault.put(key, undefined);
  }

  pathsOf(job: string): string[] {
    return this.vault.keys(folderOf(job)).map((key) => key.slice(folderOf(job).length));
  }

  /** An unchanged file is the same array each time, by which a preview knows that it is still right. */
  private decode(key: string, text: string): Uint8Array {
    const known = this.decoded.get(key);
    if (known?.text === text) return known.bytes;
    const bytes = fromBase64(text);
    this.decoded.set(key, { text, bytes });
    return bytes;
  }
}

const isAt = (path: string, named: string): boolean => path === named || path.startsWith(`${named}/`);
