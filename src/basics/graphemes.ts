let segmenter: Intl.Segmenter | undefined;

/** A text's letters as a reader sees them, each with its accents. */
export function graphemesOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter("en");
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}
