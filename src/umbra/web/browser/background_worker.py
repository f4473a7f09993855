"""What workers/background.js runs: one piece of work at a time."""

import pickle
from collections.abc import Callable

from umbra.export import raster, typesetting
from umbra.web.browser.bridge import Buffer, Paint, Typst
from umbra.web.browser.rendering import CanvasRasteriser, TypstNotLoaded, WebCompiler


async def perform(pickled: Buffer, post: Callable[[bytes], None], paint: Paint, typst: Typst) -> None:
    raster.rasteriser = CanvasRasteriser(paint)
    if not isinstance(compiler := typesetting.compiler, WebCompiler):
        typesetting.compiler = compiler = WebCompiler(typst)
    latest: tuple[object, ...] = ()

    def report(*news: object) -> None:
        nonlocal latest
        if news != latest:
            latest = news
            post(pickle.dumps(("reported", news)))

    try:
        work = pickle.loads(pickled.to_bytes())
        try:
            result = work(report)
        except TypstNotLoaded:
            await compiler.load()
            result = work(report)
        post(pickle.dumps(("returned", result)))
    except Exception as error:
        post(pickle.dumps(("raised", error)))
