#import "common.typ": *
#show: styled

#let (home, ..others) = data.maps
#let wide = home.width * (if others == () { 1 } else { 1.3 }) > home.height
#set page(flipped: wide, margin: 10mm)

// Further sites share a strip along the page's short side.
#layout(page => {
  let (gap, count) = (4mm, others.len())
  let strip = if count == 0 { 0pt } else { 0.3 * calc.max(page.width, page.height) }
  let (main, inset) = if wide {(
    (width: page.width - strip, height: page.height),
    (width: strip - gap, height: (page.height + gap) / calc.max(count, 1) - gap),
  )} else {(
    (width: page.width, height: page.height - strip),
    (width: (page.width + gap) / calc.max(count, 1) - gap, height: strip - gap),
  )}
  let insets = stack(dir: if wide { ttb } else { ltr }, spacing: gap, ..others.map(map => fitted(map, inset)))
  let parts = (fitted(home, main),) + if count == 0 { () } else { (insets,) }
  block(width: page.width, height: page.height, place(center + horizon, stack(
    dir: if wide { ltr } else { ttb }, spacing: gap, ..parts,
  )))
})

#if data.overleaf != () {
  page(margin: 16mm, columns: 2, for site in data.overleaf {
    set text(size: 9.5pt)
    block(sticky: true, above: 7mm, below: 4mm, text(size: 13pt, weight: "bold", site.name + ": pinned notes"))
    pinned(site.notes)
  })
}
