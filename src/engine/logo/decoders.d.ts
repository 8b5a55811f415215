// What dotbox uses of two packages that have no types of their own.
declare module "pdfjs-dist/image_decoders/pdf.image_decoders.mjs" {
  export const VerbosityLevel: { readonly ERRORS: number };
  export function setVerbosityLevel(level: number): void;

  export class JpegImage {
    readonly width: number;
    readonly height: number;
    readonly numComponents: number;
    parse(file: Uint8Array): void;
    /** As grey, RGB or CMYK, by the number of its components. */
    getData(size: { width: number; height: number }): Uint8ClampedArray;
  }
}

declare module "lcms-wasm" {
  export const INTENT_PERCEPTUAL: number;
  export const TYPE_RGB_8: number;

  /** Profiles and transforms are addresses in its memory. One that cannot be made is 0. */
  export function instantiate(options: { wasmBinary: Uint8Array }): Promise<{
    cmsOpenProfileFromMem(profile: Uint8Array, length: number): number;
    cmsGetColorSpaceASCII(profile: number): string | null;
    cmsFormatterForColorspaceOfProfile(profile: number, bytes: number, isFloat: boolean): number;
    cmsCreateTransform(
      from: number,
      fromFormat: number,
      to: number,
      toFormat: number,
      intent: number,
      flags: number,
    ): number;
    cmsDoTransform(transform: number, samples: Uint8Array, pixels: number): Uint8Array;
  }>;
}
