"""Which files each format makes."""

from collections.abc import Callable
from pathlib import PurePath

from umbra.export import images, vtt
from umbra.export.files import File
from umbra.export.markdown import as_markdown
from umbra.export.options import ExportError, Options, Progress, subprogress
from umbra.export.pdf import as_pdf
from umbra.export.site_map import SiteMap, site_maps, suffix
from umbra.export.webpage import as_html
from umbra.game import Game

# The media type of each, by its file ending.
FORMATS = {
    "svg": "image/svg+xml",
    "png": "image/png",
    "pdf": "application/pdf",
    "html": "text/html; charset=utf-8",
    "md": "text/markdown; charset=utf-8",
    "dd2vtt": vtt.MEDIA_TYPE,
}
_ONE_FOR_EACH_SITE: dict[str, Callable[[Game, SiteMap, Progress], bytes]] = {
    "svg": images.as_svg,
    "png": images.as_png,
}


def format_of(name: str) -> str:
    """The format that a file's name asks for."""
    return _known(PurePath(name).suffix.removeprefix(".").lower())


def export(
    game: Game,
    format: str,
    *,
    options: Options | None = None,
    stem: str = "colony",
    progress: Progress = lambda share, doing: None,
) -> list[File]:
    """The first file is `stem` with the format's ending. Any others belong beside it, under their names."""
    options = options or Options()
    check_layout(_known(format), options)
    sites = site_maps(game.table, game.record.journal, options)
    if not sites:
        raise ExportError("This colony has not landed yet, so it has no map.")

    def each_site(ending: str, stem: str) -> list[File]:
        share, files = 1 / len(sites), []
        for done, site_map in enumerate(sites):
            data = _ONE_FOR_EACH_SITE[ending](
                game, site_map, subprogress(progress, done * share, (done + 1) * share)
            )
            files.append(File(f"{stem}{suffix(site_map)}.{ending}", data, FORMATS[ending]))
        return files

    if options.layout == "adventure":
        files = _adventure(game, sites, format, stem, progress)
    elif format in _ONE_FOR_EACH_SITE:
        files = each_site(format, stem)
    elif format == "dd2vtt":
        files = vtt.as_scenes(sites, stem, progress)
    elif format == "md":
        maps = each_site("png", f"{stem}-map")
        captions = {file.name: site_map.name for file, site_map in zip(maps, sites, strict=True)}
        files = [File(f"{stem}.md", as_markdown(game, captions, options), FORMATS[format]), *maps]
    else:
        data = (as_pdf if format == "pdf" else as_html)(game, sites, options, progress)
        files = [File(f"{stem}.{format}", data, FORMATS[format])]
    progress(1, "Done")
    return files


def check_layout(format: str, options: Options) -> None:
    if options.layout == "adventure" and format not in ("pdf", "html", "md"):
        raise ExportError(f"An adventure cannot be a .{format}. Choose from .pdf, .html and .md.")


def _adventure(game: Game, sites: list[SiteMap], format: str, stem: str, progress: Progress) -> list[File]:
    from umbra.export.adventure import compose, rendering  # No other export needs these.

    progress(0, "Writing the adventure")
    adventure, options = compose(game, sites), sites[0].options
    progress(0.4, "Setting the pages")
    if format != "md":
        data = (rendering.as_pdf if format == "pdf" else rendering.as_html)(adventure, options)
        return [File(f"{stem}.{format}", data, FORMATS[format])]
    files = [File(f"{stem}.md", rendering.as_markdown(adventure, stem), FORMATS[format])]
    for done, picture in enumerate(pictures := adventure.pictures):
        progress(0.4 + 0.6 * done / len(pictures), "Painting the pictures")
        files.append(File(rendering.file_name(stem, picture), rendering.as_png(picture), FORMATS["png"]))
    return files


def _known(ending: str) -> str:
    if ending not in FORMATS:
        problem = f"There is no export that ends in .{ending}" if ending else "The name needs an ending"
        raise ExportError(f"{problem}. The known endings are {', '.join(f'.{known}' for known in FORMATS)}.")
    return ending
