"""Reads the text files from which the art and the sounds are made."""

from collections.abc import Iterator
from pathlib import Path


class SourceError(Exception):
    """A mistake in a source file."""


def read_lines(path: Path) -> Iterator[tuple[str, list[str]]]:
    """Yields the place and the words of each line that is neither empty nor a comment."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise SourceError(f"{path}: {error}") from error
    for number, line in enumerate(text.splitlines(), start=1):
        words = line.split()
        if words and not words[0].startswith("#"):
            yield f"{path}:{number}", words
