#import "common.typ": *
#show: styled
#set par(leading: 0.68em, spacing: 1.2em)
#show heading: set text(size: 13.5pt)
#show heading: set block(above: 0pt, below: 0pt)

#let gutter = 27mm

#page(margin: 20mm, align(center + horizon, {
  small(if data.closing == none { "MAPS" } else { "THE COMMANDER'S LOG" })
  block(above: 7mm, below: 6mm, text(size: 32pt, weight: "bold", data.title))
  double-rule(60%)
  block(above: 5mm, below: 10mm, text(size: 13pt, style: "italic", fill: soft, data.subtitle))
  framed(drawing(data.cover, width: 158mm))
}))

#set page(margin: (x: 23mm, top: 22mm, bottom: 25mm), footer: context grid(
  columns: (1fr, 12mm), small(data.title), align(right, small(counter(page).display())),
))

#let paragraph(it) = if it.kind == "log" {
  par(it.text)
} else if it.kind == "fight" {
  block(stroke: (left: 1.6pt + enemy), outset: (left: -0.8pt, y: 2pt), inset: (left: 9pt), par(it.text))
} else {
  block(width: 100%, fill: cream, inset: 9pt, radius: 2pt, {
    block(sticky: true, below: 0.8em, small(it.caption, fill: friend))
    set text(dir: if it.right_to_left { rtl } else { ltr }, style: "italic")
    par(it.text)
  })
}

#for chapter in data.chapters {
  let vignette = data.vignettes.at(chapter.picture, default: none)
  block(above: 8mm, below: 3mm, sticky: true, inset: (left: gutter), {
    if vignette != none { place(dx: -gutter, dy: -1.5mm, drawing(vignette, width: 21mm)) }
    block(below: 2.4mm, small(upper(chapter.when)))
    heading(chapter.title)
  })
  pad(left: gutter, {
    chapter.paragraphs.map(paragraph).join()
    if chapter.excerpt != none {
      block(above: 4mm, framed(drawing(chapter.excerpt, width: 100%)))
    }
  })
}

#let last-page(closing) = align(center, {
  v(16mm)
  show heading: set text(size: 26pt, fill: if closing.outcome == "fallen" { enemy } else { ink })
  heading(closing.title)
  v(6mm)
  double-rule(45%)
  block(width: 82%, above: 8mm, below: 12mm, text(size: 13pt, style: "italic", closing.text))
  grid(
    columns: (1fr,) * 4, inset: (y: 5mm), fill: cream, stroke: 2pt + white,
    ..closing.figures.map(((label, figure)) => stack(
      spacing: 3mm, text(size: 20pt, weight: "bold", figure), small(label),
    )),
  )
  for (title, names) in (("TERRORS SLAIN", closing.terrors), ("AMONG THE DEAD", closing.dead)) {
    if names == () { continue }
    block(above: 10mm, below: 4mm, sticky: true, small(title))
    grid(columns: (1fr,) * (if names.len() > 6 { 2 } else { 1 }), row-gutter: 0.8em, column-gutter: 1em, ..names)
  }
})
#if data.closing != none {
  pagebreak()
  last-page(data.closing)
}

#for map in data.maps {
  page(flipped: map.width > map.height, margin: 12mm, footer: none, layout(room => block(
    width: room.width, height: room.height, place(center + horizon, fitted(map, room)),
  )))
}
