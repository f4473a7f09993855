#import "common.typ": data, drawing
#set page(width: data.width * 1pt, height: data.height * 1pt, margin: 0pt)
#place(drawing(data.svg, width: 100%, height: 100%, fit: "stretch"))
