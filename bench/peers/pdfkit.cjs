// Plain pdfkit: a circle for each dot, and built-in Helvetica. No tags, embedded font or score rows.
const { createWriteStream } = require("node:fs");
const PDFDocument = require("pdfkit");

const [pages, out] = process.argv.slice(2);
const pdf = new PDFDocument({ autoFirstPage: false });
pdf.pipe(createWriteStream(out));
for (let page = 1; page <= Number(pages); page++) {
  pdf.addPage({ size: "A4" }).fontSize(18).text(`Player ${page}`, 50, 50);
  for (let grid = 0; grid < 4; grid++) {
    const [left, top] = [55 + (grid % 2) * 270, 120 + Math.floor(grid / 2) * 340];
    for (let dot = 0; dot < 36; dot++)
      pdf.circle(left + (dot % 6) * 43, top + Math.floor(dot / 6) * 43, 3.2).fill();
  }
}
pdf.end();
