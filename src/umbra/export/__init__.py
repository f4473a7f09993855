"""A colony's map and chronicle as files. docs/exports.md describes each format."""

from umbra.export.files import File, write
from umbra.export.formats import export
from umbra.export.options import ExportError, Options

__all__ = ["ExportError", "File", "Options", "export", "write"]
