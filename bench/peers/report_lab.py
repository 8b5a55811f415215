"""ReportLab, with the grid as a form and built-in Helvetica. No tags, embedded font, shaping or score rows."""
import sys

from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas

pages, out = int(sys.argv[1]), sys.argv[2]
pdf = Canvas(out, pagesize=A4)
pdf.beginForm("grids")
for grid in range(4):
    left, bottom = 55 + grid % 2 * 270, 160 + grid // 2 * 340
    for dot in range(36):
        pdf.circle(left + dot % 6 * 43, bottom + dot // 6 * 43, 3.2, stroke=0, fill=1)
pdf.endForm()

for page in range(1, pages + 1):
    pdf.setFont("Helvetica", 18)
    pdf.drawString(50, 780, f"Player {page}")
    pdf.doForm("grids")
    pdf.showPage()
pdf.save()
