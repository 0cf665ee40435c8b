"""usage: links.py FOLDER. Fails if its pages or models name a file that it lacks."""

import re
import sys
from pathlib import Path

folder = Path(sys.argv[1])
named = [
    (page, page.parent / target)
    for page in folder.rglob("*.md")
    for target in re.findall(r"\]\(([\w./-]+)[#)]", page.read_text())
]
named += [
    (model, folder / target)
    for model in folder.rglob("*.yaml")
    for target in re.findall(r"docs/recipes/[\w.-]*\w", model.read_text())
]
assert named
missing = [f"{source}: no {target}" for source, target in named if not target.exists()]
sys.exit("\n".join(missing) or 0)
