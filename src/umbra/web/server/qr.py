"""A link as a QR code in the terminal."""

import io

import segno
from rich.console import Console
from rich.text import Text

_BORDER = 2


def print_code(link: str) -> None:
    """Signs stand for the light squares. The colours are set, or a pale terminal would show a negative."""
    code, console = segno.make_qr(link), Console()
    if console.encoding.startswith("utf"):
        code.terminal(blocks := io.StringIO(), border=_BORDER, compact=True)
        lines = blocks.getvalue().splitlines()
    else:
        lines = ["".join("  " if dark else "##" for dark in row) for row in code.matrix_iter(border=_BORDER)]
    for line in lines:
        text = Text(line, "bright_white on black")
        text.highlight_regex("#+", "on bright_white")
        console.print(text, soft_wrap=True)
