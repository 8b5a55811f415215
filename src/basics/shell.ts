/** A word of a command. Double quotes work on Windows too, but only single ones keep every sign from a POSIX shell. */
export function quoteForShell(text: string): string {
  if (/^[\p{L}\p{N}_,./:-]+$/u.test(text)) return text;
  return /["$`!“”„\p{Cc}]|\\(\\|$)/u.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}
