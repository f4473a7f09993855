#import "common.typ": *
#show: styled

#let hair = 0.4pt + ink
#let target = box(width: 5mm, height: 5mm, {
  place(circle(radius: 1.5mm, stroke: hair), dx: 1mm, dy: 1mm)
  place(line(start: (0mm, 2.5mm), end: (5mm, 2.5mm), stroke: hair))
  place(line(start: (2.5mm, 0mm), end: (2.5mm, 5mm), stroke: hair))
})

#let sheet(site, tile) = page(margin: 0pt, place(center + horizon, {
  let (width, height) = (site.across * 1in, site.down * 1in)
  let centred(x, y, body) = place(top + left, dx: x - 2in, dy: y - 2in, box(
    width: 4in, height: 4in, align(center + horizon, body),
  ))
  let mark(start, end) = place(top + left, line(start: start, end: end, stroke: hair))
  box(width: width, height: height, {
    place(top + left, drawing(tile.svg, width: width, height: height))
    // A tick at every inch, and longer ones to cut by.
    for i in range(site.across + 1) {
      let reach = if i in (0, site.across) { 8mm } else { 3mm }
      mark((i * 1in, -1mm), (i * 1in, -reach))
      mark((i * 1in, height + 1mm), (i * 1in, height + reach))
    }
    for i in range(site.down + 1) {
      let reach = if i in (0, site.down) { 8mm } else { 3mm }
      mark((-1mm, i * 1in), (-reach, i * 1in))
      mark((width + 1mm, i * 1in), (width + reach, i * 1in))
    }
    // Each join has two targets astride the cut, whose halves meet those of the next sheet.
    let edges = ((0in, none, -1), (width, none, 1), (none, 0in, -1), (none, height, 1))
    for (other, (x, y, way)) in tile.joins.zip(edges) {
      if other == none { continue }
      let words = small("joins " + other)
      if y == none {
        for y in (1in, height - 1in) { centred(x, y, target) }
        centred(x + way * 6mm, height / 2, rotate(way * 90deg, words))
      } else {
        for x in (1in, width - 1in) { centred(x, y, target) }
        centred(width / 2, y + way * 6mm, words)
      }
    }
    place(top + left, dx: 3mm, dy: -9mm, text(size: 13pt, weight: "bold", tile.name))
    place(top + right, dx: -3mm, dy: -8mm, small(site.name))
    place(top + right, dx: -3mm, dy: height + 5mm, small("One space is one inch. Print at 100%."))
  })
}))

#let key(site) = {
  let unit = calc.min(16mm, 170mm / site.columns, 110mm / site.rows / site.down * site.across)
  let tall = unit * site.down / site.across
  block(breakable: false, above: 9mm, {
    block(below: 4mm, text(size: 13pt, weight: "bold", site.name))
    box(width: unit * site.columns, height: tall * site.rows, for tile in site.tiles {
      place(dx: unit * tile.column, dy: tall * tile.row, rect(
        width: unit, height: tall, fill: cream, stroke: 0.6pt + ink, inset: 0pt,
        align(center + horizon, text(size: calc.min(11pt, unit / 2.6), weight: "bold", tile.name)),
      ))
    })
  })
  pinned(site.notes)
}

#for site in data.sites { for tile in site.tiles { sheet(site, tile) } }

#page(margin: 20mm, {
  block(below: 4mm, text(size: 24pt, weight: "bold", data.title))
  double-rule(100%)
  text(fill: soft, style: "italic", data.subtitle)
  par[
    Print at 100%, with no fitting to the page: the ticks round each sheet should be 25.4 mm apart.
    Trim along the long corner marks, and lay the sheets out as below, so that the halves of each target meet.
    Sheets of bare rock or sky are left out.
  ]
  drawing(data.legend, width: 5.6in)
  for site in data.sites { key(site) }
})
