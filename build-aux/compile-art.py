#!/usr/bin/env python3
"""Compiles the palette and the text grids of data/art into one sheet.

docs/art.md describes the sources. The sheet, which hunch-sheet.c reads, is:

    header    the number of colours and of pictures, 4 bytes each
    colours   a name, then RGBA for each theme
    pictures  sorted by name: a name, width and height (2 bytes each), offset of the pixels (4)
    pixels    one palette index each, row by row

Numbers are little-endian, and names are padded with zeros.
"""

import argparse
import re
import struct
import sys
from pathlib import Path
from typing import NamedTuple

from source_lines import SourceError, read_lines

NAME_SIZE = 24
THEMES = 3

Grid = list[str]


class Color(NamedTuple):
    name: str
    themes: list[bytes]


def check_name(place: str, name: str, is_taken: bool) -> None:
    if is_taken:
        raise SourceError(f"{place}: '{name}' is defined twice")
    if len(name.encode()) >= NAME_SIZE:
        raise SourceError(f"{place}: '{name}' is longer than {NAME_SIZE - 1} bytes")


def parse_rgba(place: str, text: str) -> bytes:
    if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", text):
        raise SourceError(f"{place}: '{text}' is not RRGGBB or RRGGBBAA")
    return bytes.fromhex(text).ljust(4, b"\xff")


def read_palette(path: Path) -> dict[str, Color]:
    palette: dict[str, Color] = {}
    for place, words in read_lines(path):
        if len(words) != 2 + THEMES or len(words[0]) != 1 or not words[0].isascii():
            raise SourceError(f"{place}: expected an ASCII character, a name and {THEMES} colours")
        key, name, *themes = words
        if key == "=":
            # A land's own shade of a colour is found by name, and no grid can use it.
            if not any(color.name == name.partition("/")[2] for color in palette.values()):
                raise SourceError(f"{place}: '{name}' is not LAND/ and an earlier colour")
            key = name
        check_name(place, key, key in palette)
        check_name(place, name, any(color.name == name for color in palette.values()))
        palette[key] = Color(
            name, [parse_rgba(place, themes[0] if text == "-" else text) for text in themes]
        )
    return palette


def add_row(place: str, grids: list[Grid], rows: list[str], palette: dict[str, Color]) -> None:
    if len(rows) != len(grids):
        raise SourceError(f"{place}: {len(rows)} grids side by side, but {len(grids)} names")
    for grid, row in zip(grids, rows):
        if grid and len(row) != len(grid[0]):
            raise SourceError(f"{place}: '{row}' should be {len(grid[0])} pixels wide")
        if unknown := set(row) - palette.keys():
            raise SourceError(f"{place}: '{min(unknown)}' is not in the palette")
        grid.append(row)


def read_pictures(path: Path, palette: dict[str, Color], pictures: dict[str, Grid]) -> None:
    """Adds the file's pictures to those already read."""
    grids: list[Grid] = []
    for place, words in read_lines(path):
        match words:
            case ["=", *names]:
                grids = [[] for _ in names]
                for name, grid in zip(names, grids):
                    check_name(place, name, name in pictures)
                    pictures[name] = grid
            case ["copy" | "mirror" as verb, name, original]:
                check_name(place, name, name in pictures)
                if original not in pictures:
                    raise SourceError(f"{place}: no picture '{original}' comes before this line")
                step = -1 if verb == "mirror" else 1
                pictures[name] = [row[::step] for row in pictures[original]]
            case rows:
                add_row(place, grids, rows, palette)
    for name, grid in pictures.items():
        if not grid:
            raise SourceError(f"{path}: '{name}' has no pixels")


def pack_name(name: str) -> bytes:
    return name.encode().ljust(NAME_SIZE, b"\0")


def pack(palette: dict[str, Color], pictures: dict[str, Grid]) -> bytes:
    index = {key: number for number, key in enumerate(palette)}
    tables = struct.pack("<II", len(palette), len(pictures))
    for color in palette.values():
        tables += pack_name(color.name) + b"".join(color.themes)
    pixels = b""
    for name in sorted(pictures, key=str.encode):
        grid = pictures[name]
        tables += pack_name(name) + struct.pack("<HHI", len(grid[0]), len(grid), len(pixels))
        pixels += bytes(index[key] for row in grid for key in row)
    return tables + pixels


def main() -> None:
    parser = argparse.ArgumentParser(description="Compile text grids into a sprite sheet.")
    parser.add_argument("sheet", type=Path, help="the file to write")
    parser.add_argument("palette", type=Path)
    parser.add_argument("grids", type=Path, nargs="+")
    arguments = parser.parse_args()

    pictures: dict[str, Grid] = {}
    try:
        palette = read_palette(arguments.palette)
        for path in arguments.grids:
            read_pictures(path, palette, pictures)
    except SourceError as error:
        sys.exit(str(error))
    arguments.sheet.write_bytes(pack(palette, pictures))


if __name__ == "__main__":
    main()
