import CRC32 from "crc-32";

/** The CRC-32 of all that it has been given. It tells one text from another, and guards against no forger. */
export class Checksum {
  private value = 0;

  add(bytes: Uint8Array): this {
    this.value = CRC32.buf(bytes, this.value);
    return this;
  }

  get number(): number {
    return this.value >>> 0;
  }

  /** Eight digits. */
  get hex(): string {
    return this.number.toString(16).padStart(8, "0");
  }
}

export const checksumOf = (bytes: Uint8Array): string => new Checksum().add(bytes).hex;
