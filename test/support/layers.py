"""Checks that each layer includes only those that it stands on.

    layers.py CHECKS_FOLDER
"""

import re
import sys
from pathlib import Path
from typing import Iterator

STAGES = [
    f"lifecycle/{stage}"
    for stage in "support link pointsto graph timing tasks order idioms narrate".split()
]
# By layer, the others that it may include.
BELOW: dict[str, list[str]] = {
    "models": [],
    "facts": ["models", "clang"],
    **{stage: ["models", "facts", *STAGES[:at]] for at, stage in enumerate(STAGES)},
    "deploy": ["models", "facts", "lifecycle"],
    "rules": ["models", "facts", "lifecycle", "deploy"],
    "tool": ["models", "facts", "lifecycle", "deploy", "rules", "clang"],
}
INCLUDE = re.compile(
    r'#include "((?:models|facts|lifecycle|deploy|rules|tool|clang)/[^"]*)"'
)


def is_in(path: str, layer: str) -> bool:
    return path.startswith(layer + "/")


def problems(root: Path) -> Iterator[str]:
    for layer in BELOW:
        if not any((root / layer).glob("*.h")):
            yield f"{layer}: is missing"
    for file in sorted([*root.rglob("*.h"), *root.rglob("*.cpp")]):
        name = file.relative_to(root).as_posix()
        own = next((layer for layer in BELOW if is_in(name, layer)), None)
        if own is None:
            yield f"{name}: is in no known layer"
            continue
        for included in INCLUDE.findall(file.read_text()):
            if not any(is_in(included, layer) for layer in [own, *BELOW[own]]):
                yield f"{name}: may not include {included}"


if __name__ == "__main__":
    found = list(problems(Path(sys.argv[1])))
    print(*found, sep="\n")
    sys.exit(bool(found))
