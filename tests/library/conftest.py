import pytest

from umbra.library import Library


@pytest.fixture
def library(tmp_path):
    with Library(tmp_path) as opened:
        yield opened


@pytest.fixture
def other(library):
    """A second server on the same file, or the first one after a restart."""
    with Library(library.path.parent) as opened:
        yield opened
