// For tsconfig.engine.json alone. ExifReader's published types bring in Node's, which that check must not see.
type Tags = Record<string, { value: number } | undefined> | undefined;

declare const ExifReader: {
  load(
    bytes: ArrayBuffer,
    options: object,
  ): Promise<{
    file: Tags;
    png: Tags;
    exif: Tags;
    metadataRange?: { blocks: { type: string; start: number; end: number }[] };
  }>;
};
export default ExifReader;
