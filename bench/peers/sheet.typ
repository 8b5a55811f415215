// Typst, with the grids laid out once. It embeds its own font and tags the text. No score rows.
#set page(paper: "a4", margin: 50pt)
#let dots = box(width: 222pt, height: 222pt, {
  for dot in range(36) {
    place(dx: calc.rem(dot, 6) * 43pt, dy: calc.quo(dot, 6) * 43pt, circle(radius: 3.2pt, fill: black))
  }
})
#let grids = grid(columns: 2, column-gutter: 48pt, row-gutter: 118pt, dots, dots, dots, dots)

#for number in range(1, int(sys.inputs.pages) + 1) {
  pagebreak(weak: true)
  text(18pt)[Player #number]
  v(40pt)
  grids
}
