#import "common.typ": *
#show: styled
#set text(size: 9pt)
#set par(leading: 0.5em, spacing: 0.75em)
#set page(margin: (x: 12mm, top: 12mm, bottom: 15mm), footer: context grid(
  columns: (1fr, 12mm), small(data.title), align(right, small(counter(page).display())),
))
#set columns(gutter: 6mm)
#show heading.where(level: 1): it => block(
  above: 1.5em, below: 0.7em, width: 100%, inset: (bottom: 0.35em), stroke: (bottom: 0.9pt + ink), sticky: true,
  text(size: 0.95em, it.body),
)
#show heading.where(level: 2): it => text(size: 10pt, it.body)

#let prose(words) = {
  show regex(data.reference): strong
  words
}

#let verdict(it) = if it.verdict != "" {
  text(size: 0.85em, weight: "bold", fill: if it.warns { enemy } else { friend }, upper(it.verdict) + " ")
}

#let fact(it) = block(above: 0.6em, below: 0.6em, par(hanging-indent: 0.9em, {
  text(weight: "bold", fill: if it.warns { enemy } else { ink }, it.label + ". ")
  prose(it.text)
}))

#let rows(section, headed) = table(
  columns: (auto, 1fr), stroke: none, inset: (x: 0.4em, y: 0.36em),
  fill: (_, row) => if calc.odd(row) { cream },
  ..if headed { (table.header(..section.columns.map(small)),) },
  ..section.lines.map(it => (strong(it.label), { verdict(it); prose(it.text) })).flatten(),
)

#let writing((kind, words, caption, right-to-left)) = if caption == "" { par(words) } else {
  block(width: 100%, stroke: (left: 1.6pt + friend), inset: (left: 6pt, y: 2pt), {
    block(sticky: true, below: 0.6em, small(caption, fill: friend))
    set text(dir: if right-to-left { rtl } else { ltr })
    par(words)
  })
}

#let aside(it) = text(size: 8pt, fill: soft, prose(it.aside))

#let area(it) = block(above: 1.25em, breakable: it.writings != () or it.lines.map(l => l.text.len()).sum(default: 0) > 900, {
  block(sticky: true, below: 0.55em, grid(
    columns: (auto, 1fr), column-gutter: 0.5em, align: horizon,
    if it.number > 0 {
      box(fill: ink, radius: 1em, inset: (x: 0.45em, y: 0.3em), text(fill: white, weight: "bold", str(it.number)))
    },
    { box(heading(level: 2, it.title)); h(0.6em); aside(it) },
  ))
  it.writings.map(writing).join()
  if it.read_aloud != "" {
    block(width: 100%, fill: cream, inset: 0.5em, radius: 2pt, above: 0.55em, below: 0.6em, emph(it.read_aloud))
  }
  it.lines.map(fact).join()
})

#let card(it) = {
  let colour = if it.hostile { enemy } else { friend }
  block(width: 100%, stroke: 0.9pt + colour, radius: 3pt, inset: 0.7em, breakable: false, {
    grid(
      columns: (21mm, 1fr), column-gutter: 0.7em, align: horizon,
      drawing(it.picture.svg, width: 100%, alt: it.picture.caption),
      {
        block(below: 0.5em, text(fill: colour, heading(level: 2, it.title)))
        block(above: 0pt, below: 0.6em, aside(it))
        emph(it.read_aloud)
      },
    )
    it.lines.map(fact).join()
  })
}

#let handout(it) = block(
  width: 100%, stroke: (paint: soft, thickness: 0.6pt, dash: "dashed"), inset: 5mm,
  breakable: it.writings.map(w => w.at(1).len()).sum(default: 0) > 1500,
  {
    set text(size: 10.5pt)
    block(sticky: true, heading(level: 2, it.title))
    it.writings.map(writing).join()
  },
)

#let body(section, headed: true) = {
  heading(section.title)
  for words in section.paragraphs { block(sticky: section.entries != () or section.lines != (), prose(words)) }
  if section.columns != none { block(breakable: section.lines.len() > 8, rows(section, headed)) } else { section.lines.map(fact).join() }
}

// The first page is always one page: the text takes what it needs, shrinking if it must, and the map the rest.
#layout(page => {
  let top = block(below: 0pt, {
    small(upper(data.kicker))
    block(above: 2.5mm, below: 2.5mm, text(size: if data.title.len() > 36 { 14pt } else { 24pt }, weight: "bold", data.title))
    text(style: "italic", fill: soft, data.subtitle)
  })
  let (gap, map) = (5mm, data.map)
  let height = page.height - measure(top, width: page.width).height - gap
  let panels = data.first_page.map(section => body(section, headed: false))
  let half = calc.ceil(panels.len() / 2)
  let fit(content, width, most) = {
    let sized = (90, 85, 80, 72, 62, 50).map(size => block(width: width, text(size: size * 0.1pt, content)))
    sized.find(it => measure(it).height <= most or it == sized.last())
  }
  let scale(room) = calc.min(room.width / map.width, room.height / map.height)
  let below = fit(grid(columns: (1fr, 1fr), gutter: 6mm, panels.slice(0, half).join(), panels.slice(half).join()), page.width, 0.52 * height)
  let wide = (width: page.width, height: height - measure(below).height - gap)
  let tall = (width: 0.56 * page.width, height: height)
  top
  block(above: gap, height: height, if scale(wide) * 1.1 >= scale(tall) {
    stack(spacing: gap, align(center, fitted(map, wide)), below)
  } else {
    let beside = fit(panels.join(), page.width - scale(tall) * map.width - gap, height)
    stack(dir: ltr, spacing: gap, beside, fitted(map, tall))
  })
})

#set page(columns: 2)
#for section in data.sections {
  if section.kind == "maps" {
    for map in section.pictures {
      page(columns: 1, {
        heading(map.caption)
        block(height: 1fr, width: 100%, layout(room => align(center, fitted(map, room))))
      })
    }
  } else if section.kind == "handouts" {
    page(columns: 1, { body(section); v(3mm); section.entries.map(handout).join() })
  } else {
    body(section)
    for picture in section.pictures {
      if section.kind == "key" and picture.width > 1400 {
        place(auto, float: true, scope: "parent", layout(room => fitted(picture, (width: room.width, height: 135mm))))
      } else {
        drawing(picture.svg, width: 100%, alt: picture.caption)
      }
    }
    section.entries.map(if section.kind == "cards" { card } else { area }).join()
  }
}
