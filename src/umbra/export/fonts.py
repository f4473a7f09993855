"""Our font, and what stands in for the characters that it lacks."""

import re
from base64 import b64encode
from functools import cache
from importlib.resources import files
from pathlib import Path

FOLDER = Path(str(files("fontpkg_atkinson_hyperlegible") / "files"))
FAMILY = "Atkinson Hyperlegible"
# The usual sans-serif fonts of Linux, Windows and macOS. Left to itself, Typst would pick a serif.
FALLBACKS = ("DejaVu Sans", "Noto Sans", "Liberation Sans", "Segoe UI", "Arial", "Helvetica Neue")

# All that our font has, but for combining marks. A test compares this with its files.
_HAS = (
    " -~\xa0-ÿĀ-ćĊ-ēĖ-ěĞ-ģĦħĪīĮįıĶķĻ-ľŁ-ņŇňŐ-ŕŘ-śŞ-ťŪūŮ-ųŸ-žƒȘ-țˆˇ˘-˝\u0394\u03a9μπ"
    "–—‘’‚“”„†‡•…‰‹›⁄⁴€ℓ™℮∂∏∑−∕∙√∞∫≈≠≤≥◊"
)
_LACKS = rf"[^{_HAS}\s]"
_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
# A stretch of text for another font. Right-to-left words stay together, with the figures among and after
# them, so that they keep their order; a combining mark or a variation selector stays with its letter.
FOREIGN_RUN = re.compile(
    rf"([{_RIGHT_TO_LEFT}](?:[^A-Za-z]*[{_RIGHT_TO_LEFT}\d])?"
    rf"|(?:.(?=[\u0300-\u036f\ufe0f])|{_LACKS})(?: *(?![{_RIGHT_TO_LEFT}]){_LACKS})*)"
)


@cache
def font_faces() -> str:
    """CSS that carries the font inside it."""
    return "".join(
        f"@font-face{{font-family:'{FAMILY}';"
        f"font-weight:{700 if 'Bold' in file.name else 400};"
        f"font-style:{'italic' if 'Italic' in file.name else 'normal'};"
        f"src:url(data:font/ttf;base64,{b64encode(file.read_bytes()).decode()})}}"
        for file in sorted(FOLDER.glob("*.ttf"))
    )
