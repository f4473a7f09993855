// The width of each run of an SVG <text>, in the SVG's units. `style` holds the element's attributes.
#let style = json(bytes(sys.inputs.style))
#let spacing = float(style.at("letter-spacing", default: 0))
#set text(
  size: float(style.font-size) * 1pt,
  weight: int(style.at("font-weight", default: 400)),
  style: style.at("font-style", default: "normal"),
)
// Typst would not count an ordinary space at either end.
#let width((run, fonts)) = (
  measure(text(font: fonts, run.replace(" ", "\u{a0}"))).width.pt() + spacing * run.clusters().len()
)
#context [#metadata(json(bytes(sys.inputs.runs)).map(width)) <widths>]
