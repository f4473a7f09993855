"""Whatever is written for the server must work in a browser tab too. These are the known ways to break that.

Root-absolute addresses, links, forms, redirects, `fetch` and downloads need no care.
"""

import re
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[2] / "src" / "umbra"
# The hosts themselves, and the defaults that a tab replaces.
EXEMPT = (
    "cli/",
    "web/server/",
    "web/browser/",
    "web/static/vendor/",
    "export/compiler.py",
    "export/raster.py",
)
EXEMPT += ("web/export_jobs.py",)

# Each has a kind of file, a pattern, a line that it must catch, and what to write in its place.
RULES = [
    (
        "js",
        r"\blocation(\.href)? = |\blocation\.(assign|replace)\(|\b(window|self)\.open\(",
        'location.href = "/colonies/1";',
        "Click a link that is in the page.",
    ),
    (
        "js",
        r"\.submit\(\)",
        "form.submit();",
        "Use requestSubmit(), which fires the event that the tab needs.",
    ),
    (
        "js",
        r"\blocation\.(origin|host|pathname)\b(?!\.endsWith)",
        "share(location.origin + path);",
        "A page may be in a frame, at another address. Have Python give it `request.base_url`.",
    ),
    ("js", r"new (WebSocket|EventSource|Worker)\(|sendBeacon", 'new EventSource("/news")', "Use fetch."),
    ("html", r"<(iframe|object|embed|base)\b|http-equiv", '<iframe src="/rules">', "Fetch it, or redirect."),
    (
        "py",
        r"\b(Thread|Timer|\w+PoolExecutor)\(|import (multiprocessing|subprocess)|\.to_thread|_executor\(",
        "threading.Thread(target=work).start()",
        "Use run_in_threadpool for a slice, and Host.in_background for more.",
    ),
    (
        "py",
        r"(from|import) (PIL|typst)\b",
        "from PIL import Image",
        "Use export.raster for pixels, and export.typesetting for a PDF.",
    ),
    ("py", r"\.cookies\b|\.set_cookie\(", 'request.cookies["seen"]', "Keep it in the library."),
    (
        "py",
        r"StreamingResponse|WebSocketRoute|BackgroundTask",
        "StreamingResponse(rows)",
        "Reply whole, and poll.",
    ),
]


@pytest.mark.parametrize(("kind", "pattern", "sample", "advice"), RULES, ids=[rule[2] for rule in RULES])
def test_nothing_needs_a_server(kind, pattern, sample, advice):
    assert re.search(pattern, sample)
    files = {file.relative_to(SOURCE).as_posix(): file for file in SOURCE.rglob(f"*.{kind}")}
    found = [
        f"{name}:{number}"
        for name, file in files.items()
        if not name.startswith(EXEMPT) and (kind == "py" or name.startswith("web/"))
        for number, line in enumerate(file.read_text("utf-8").splitlines(), 1)
        if re.search(pattern, line)
    ]
    assert found == [], f"That would not work in a browser tab. {advice}"
