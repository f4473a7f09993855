#import "common.typ": data, drawing
#set page(width: data.width * 1pt, height: data.height * 1pt, margin: 0pt, fill: if data.transparent { none } else { auto })
// Just short of the page, for the reason given in raster.py.
#place(drawing(data.svg, width: 100% - 0.02pt, height: 100% - 0.04pt, fit: "stretch"))
