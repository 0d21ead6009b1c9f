"""Checks that includes run one way between the layers, and in no circle among the classes."""

import graphlib
import re
import sys
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[2] / "src"
# A folder may include those of a lower rank, and itself.
LAYERS = {"core": 0, "mastermind": 1, "minehunter": 1, "records": 2, "play": 3, "ui": 4, "cli": 4}
GAME_PARTS = {"rules": 0, "solver": 1, "coach": 2}
UI_PARTS = {"compat": 0, "widgets": 1, "feedback": 2, "pad": 2, "play": 3, "mastermind": 4,
            "minehunter": 4, "statistics": 5, "shell": 6, "main": 7}


def may_include(source: str, target: str) -> bool:
    (layer, part, *_), (other_layer, other_part, *_) = source.split("/"), target.split("/")
    if layer != other_layer:
        return LAYERS[other_layer] < LAYERS[layer]

    ranks = UI_PARTS if layer == "ui" else GAME_PARTS if LAYERS[layer] == 1 else None
    return ranks is None or part == other_part or ranks[other_part] < ranks[part]


def read_includes() -> dict[str, set[str]]:
    includes: dict[str, set[str]] = {}
    for path in sorted(SOURCES.rglob("*.[ch]")):
        name = str(path.relative_to(SOURCES).with_suffix("")).removesuffix("-private")
        found = re.findall(r'^#include "(\w+/.+)\.h"', path.read_text(), re.MULTILINE)
        ours = {each.removesuffix("-private") for each in found if (SOURCES / f"{each}.h").exists()}
        includes.setdefault(name, set()).update(ours - {name})
    return includes


def main() -> int:
    includes = read_includes()
    faults = [f"{source} must not include {target}" for source, targets in includes.items()
              for target in sorted(targets) if not may_include(source, target)]
    try:
        graphlib.TopologicalSorter(includes).prepare()
    except graphlib.CycleError as error:
        faults.append("a circle: " + " → ".join(reversed(error.args[1])))

    print(*faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
