"""Known layouts: puzzle codes written, and saves read, as docs/file-formats.md describes them."""

import re
from pathlib import Path
from typing import Iterator

from .app import App

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
COLOR_KEYS = "rbgymc_"


def checksum(text: str) -> int:
    value = 2166136261
    for byte in f"{text} ".encode():
        value = (value ^ byte) * 16777619 % 2**32
    return value


def split_mix(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) % 2**64
        mixed = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        yield mixed ^ mixed >> 31


def pack(fields: list[tuple[int, int]]) -> list[int]:
    """Values with their widths in bits, as symbols."""
    bits = "".join(f"{value:0{width}b}"[::-1] for value, width in fields)
    return [int(bits[start:start + 5][::-1], 2) for start in range(0, len(bits), 5)]


def spell(symbols: list[int]) -> str:
    return "".join(ALPHABET[symbol] for symbol in symbols)


def encode(fields: list[tuple[int, int]]) -> str:
    body = pack(fields)
    check = checksum(spell(body)) >> 2
    masked = [symbol ^ mask % 32 for symbol, mask in zip(body, split_mix(check))]
    return "HUNCH1-" + spell(pack([(len(body), 15), (check, 30)]) + masked)


def mastermind_code(secret: str, n_colors: int = 6, classic: bool = False) -> str:
    """The secret is in colour keys, as in "rggg", with "_" for blank."""
    return encode([(0, 2), (1, 1), (classic, 1), (len(secret), 3), (n_colors, 4), (8, 5),
                   *((COLOR_KEYS.index(key), 4) for key in secret)])


def minehunter_code(field: str, sweep: bool = False) -> str:
    """The field is rows of "." and "*", with "o" for the cell that starts revealed."""
    rows = field.split()
    cells = "".join(rows)
    return encode([(1, 1), (0, 1), (sweep, 1), (len(rows[0]), 7), (len(rows), 7),
                   (cells.count("*"), 14), (cells.index("o"), 14),
                   *((cell == "*", 1) for cell in cells)])


def data_folder(home: Path) -> Path:
    return home / ".local" / "share" / "hunch"


def read_save(home: Path, slot: str) -> str:
    """The game under way in a slot such as "mastermind-daily", or "" if there is none."""
    damaged = [path.name for path in data_folder(home).glob(f"{slot}.game.damaged-*")]
    assert not damaged, f"Hunch has set aside {damaged}"
    try:
        text = (data_folder(home) / f"{slot}.game").read_text()
    except FileNotFoundError:
        return ""

    *words, stated = text.split() or [""]
    assert stated == f"{checksum(' '.join(words)):08x}", f"the save is not sound:\n{text}"
    return text


def wait_for_save(app: App, slot: str, pattern: str) -> re.Match:
    """Fails at once if Hunch ends, or if the save is unsound or of a game that is over."""
    def search() -> re.Match | None:
        text = read_save(app.home, slot)
        assert not re.search(r"^state (won|lost)$", text, re.MULTILINE), f"it is over:\n{text}"
        return re.search(pattern, text, re.MULTILINE)

    return app.wait_until(search, f"“{pattern}” in {slot}.game")


def read_secret(app: App, slot: str = "mastermind") -> str:
    digits = wait_for_save(app, slot, r"^secret (\d+)")[1]
    return "".join(COLOR_KEYS[int(digit) - 1] for digit in digits)


def read_mines(app: App, slot: str = "minehunter") -> list[tuple[int, int]]:
    """Rows and columns count from 1."""
    rows = wait_for_save(app, slot, r"^field\n([.*\n]+)")[1].split()
    return [(row, column) for row, cells in enumerate(rows, 1)
            for column, cell in enumerate(cells, 1) if cell == "*"]
