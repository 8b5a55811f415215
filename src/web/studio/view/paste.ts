/** The cells of a paste from a spreadsheet, or nothing if it is one cell, which the box takes by itself. */
export function pastedRows(paste: ClipboardEvent): string[][] | undefined {
  const text = paste.clipboardData?.getData("text/plain").replace(/(\r\n|\r|\n)$/, "") ?? "";
  if (!/[\t\r\n]/.test(text)) return undefined;
  paste.preventDefault();
  return text.split(/\r\n|\r|\n/).map((line) => line.split("\t").map((cell) => cell.trim()));
}
