// zlib, as WebAssembly. Node's own gives other bytes in each release, and one in JavaScript takes five times as long.
import { joinBytes } from "../basics/bytes.ts";
import type { Platform } from "../platform.ts";

/** Its path among the platform's assets. */
export const ZLIB = "zlib.wasm";

/** What zlib-streams exports. Its own wrapper has only asynchronous streams. */
interface Zlib {
  readonly memory: WebAssembly.Memory;
  malloc(size: number): number;
  deflate_new(): number;
  deflate_init(stream: number, level: number): number;
  /** Gives the count of bytes written, with zlib's status in the top byte. */
  deflate_process(
    stream: number,
    from: number,
    size: number,
    to: number,
    room: number,
    flush: number,
  ): number;
  deflate_end(stream: number): number;
}

const [NO_FLUSH, FINISH] = [0, 4];
const [OK, STREAM_END] = [0, 1];

/** Its memory cannot grow, so data goes through in slices. The room is for a slice and all that zlib held back. */
const SLICE = 2 ** 16;
const ROOM = 8 * SLICE;

type Deflate = (data: Uint8Array, level: number) => Uint8Array;

let loaded: Deflate;

export function loadZlib(platform: Pick<Platform, "asset">): void {
  loaded ??= instantiate(platform.asset(ZLIB));
}

/** It needs zlib to be loaded. Level 1 is the quickest, and 9 the smallest. */
export const deflate = (data: Uint8Array, level = 1): Uint8Array => loaded(data, level);

function instantiate(wasm: Uint8Array): Deflate {
  const zlib = new WebAssembly.Instance(new WebAssembly.Module(wasm as BufferSource))
    .exports as unknown as Zlib;
  const memory = new Uint8Array(zlib.memory.buffer);
  const [from, to] = [zlib.malloc(SLICE), zlib.malloc(ROOM)];

  function process(stream: number, slice: Uint8Array, isLast: boolean): Uint8Array {
    memory.set(slice, from);
    const result = zlib.deflate_process(stream, from, slice.length, to, ROOM, isLast ? FINISH : NO_FLUSH);
    if (result >> 24 !== (isLast ? STREAM_END : OK)) throw new Error(`zlib gave the status ${result >> 24}`);
    return memory.slice(to, to + (result & 0xff_ff_ff));
  }

  return (data, level) => {
    const stream = zlib.deflate_new();
    zlib.deflate_init(stream, level);
    const pieces: Uint8Array[] = [];
    for (let at = 0; at === 0 || at < data.length; at += SLICE)
      pieces.push(process(stream, data.subarray(at, at + SLICE), at + SLICE >= data.length));
    zlib.deflate_end(stream);
    return pieces.length === 1 ? pieces[0] : joinBytes(pieces);
  };
}
