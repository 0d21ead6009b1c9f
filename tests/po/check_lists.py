#!/usr/bin/env python3
"""Checks that po/POTFILES and po/LINGUAS list the files that there are."""

import argparse
import sys

from catalogue import PO_DIR, find_sources


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="bring both lists up to date")
    arguments = parser.parse_args()
    lists = {
        PO_DIR / "POTFILES": find_sources(),
        PO_DIR / "LINGUAS": sorted(path.stem for path in PO_DIR.glob("*.po")),
    }

    faults = []
    for path, expected in lists.items():
        if arguments.write:
            path.write_text("".join(f"{name}\n" for name in expected), encoding="utf-8")
        listed = path.read_text(encoding="utf-8").split()
        faults += [f"po/{path.name} lacks {name}" for name in expected if name not in listed]
        faults += [f"po/{path.name} has no use for {name}" for name in listed
                   if name not in expected]

    if faults:
        print(*faults, "To mend this, run: tests/po/check_lists.py --write", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
