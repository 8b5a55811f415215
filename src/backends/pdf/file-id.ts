import { joinBytes, uint32 } from "../../basics/bytes.ts";

const [FNV_START, FNV_PRIME] = [0x811c9dc5, 0x01000193];

/**
 * Sixteen bytes that tell one file from another: four FNV-1a hashes, each of every fourth byte. An ID guards
 * against nothing, and Node takes a tenth of a short run to load SHA-256.
 */
export class FileId {
  private readonly hashes = new Int32Array(4).fill(FNV_START);

  update(bytes: Uint8Array): void {
    const { hashes } = this;
    for (let at = 0; at < bytes.length; at++)
      hashes[at & 3] = Math.imul(hashes[at & 3] ^ bytes[at], FNV_PRIME);
  }

  bytes(): Uint8Array {
    return joinBytes(Array.from(this.hashes, uint32));
  }
}
