import Papa from "papaparse";

/**
 * Rows as a CSV file that Excel opens rightly: with a byte-order mark, and with no text taken for a formula.
 * Where a language has a decimal comma, Excel looks for semicolons. A "sep=" line would make it overlook the mark.
 */
export function formatCsv(rows: readonly (readonly (string | number | null)[])[], language = "en"): string {
  const hasDecimalComma = (0.5).toLocaleString([language, "en"]).includes(",");
  const local = (cell: string | number | null): unknown =>
    hasDecimalComma && typeof cell === "number" && cell % 1 > 0 ? String(cell).replace(".", ",") : cell;
  const text = Papa.unparse(
    rows.map((cells) => cells.map(local)),
    {
      delimiter: hasDecimalComma ? ";" : ",",
      escapeFormulae: /^[=+\-@\t\r]/,
      // Another country's spreadsheet would split a cell at the other separator.
      quotes: (cell: unknown) => /[,;]/.test(String(cell)),
    },
  );
  return `\ufeff${text}\r\n`;
}
