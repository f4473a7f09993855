"""A colony's map and chronicle as files. docs/exports.md describes each format."""

from umbra.export.files import File, bundle, write
from umbra.export.formats import FORMATS, export, format_of
from umbra.export.options import ExportError, Options, Progress

__all__ = ["FORMATS", "ExportError", "File", "Options", "Progress", "bundle", "export", "format_of", "write"]
