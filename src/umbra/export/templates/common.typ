// Everything from the game arrives as strings in `data`, and a string is never read as markup.
#let data = json(bytes(sys.inputs.data))

#let ink = rgb("#2a231e")
#let soft = rgb("#675b4b")
#let cream = rgb("#f7f0dd")
#let friend = rgb("#1b5a94")
#let enemy = rgb("#ab1f2d")

#let drawing(svg, ..options) = image(bytes(svg), format: "svg", ..options)
#let small(body, fill: soft) = text(size: 8pt, weight: "bold", tracking: 0.06em, fill: fill, body)
#let double-rule(length) = stack(
  spacing: 2.5pt, line(length: length, stroke: 1.6pt + ink), line(length: length, stroke: 0.5pt + ink),
)
#let framed(body) = box(stroke: 0.6pt + ink, outset: 0.3pt, body)

// A map as large as `room` allows.
#let fitted(map, room) = {
  let unit = calc.min(room.width / map.width, room.height / map.height)
  framed(drawing(map.svg, width: unit * map.width, height: unit * map.height))
}

#let pinned(notes) = for (number, words) in notes {
  grid(columns: (16mm, 1fr), text(weight: "bold", "Note " + str(number)), words)
}

#let styled(body) = {
  set document(title: data.title, date: none)
  set page(paper: data.paper)
  set text(font: json(bytes(sys.inputs.fonts)), size: 10.5pt, fill: ink, lang: "en", ligatures: false)
  // A word too long for a line may break anywhere.
  show regex("[!-~]{45,}"): word => word.text.clusters().map(box).join()
  body
}
