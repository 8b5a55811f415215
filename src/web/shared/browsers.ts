/** The oldest releases that have all that the pages use. The build writes its code for them. */
export const OLDEST_BROWSERS = { chrome: "110", firefox: "125", safari: "16.4" } as const;

/** These two came last: Firefox waited longest for the first, and Chrome for the second. */
export const isBrowserTooOld = (): boolean => !("Segmenter" in Intl && "toSpliced" in Array.prototype);
