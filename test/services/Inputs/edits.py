"""usage: edits.py NAME.test SCRATCH [FLAG]...

The service in Inputs/NAME must be verified, and each edit in NAME.test must get a
finding. An edit is a paragraph of this form:

    What goes wrong.
    @ FILE CHECK...     any one of the checks may report it
    -a line to remove
     a line that stays
    +a line to add

With `?` for `@`, it is a known miss. That fails once it is found, so that the mark
does not outlive the miss.
"""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Edit(NamedTuple):
    title: str
    known_miss: bool
    file: str
    checks: set[str]
    old: str
    new: str


def edits_in(text: str) -> Iterator[Edit]:
    for paragraph in text.split("\n\n"):
        title, *lines = paragraph.splitlines()
        if not lines or not lines[0].startswith(("@ ", "? ")):
            continue
        mark, file, *checks = lines[0].split()
        old, new = (
            "".join(f"\n{line[1:]}" for line in lines[1:] if line[0] in marks) + "\n"
            for marks in (" -", " +")
        )
        names = {f"shutdown-{check}" for check in checks}
        yield Edit(title, mark == "?", file, names, old, new)


def judge(folder: Path, flags: list[str]) -> tuple[int, set[str]]:
    """The command's status, and the checks that have a finding."""
    sources = sorted(str(source) for source in folder.glob("*.cpp"))
    options = ["--require-verified", "--format=json", "--checks=-*,shutdown-*"]
    run = subprocess.run(
        ["shutdown-tidy", *options, *sources, "--", *flags],
        cwd=folder,
        stdout=subprocess.PIPE,
    )
    programs = json.loads(run.stdout)["programs"]
    return run.returncode, {
        finding["check"] for program in programs for finding in program["findings"]
    }


def main() -> None:
    test, scratch = Path(sys.argv[1]), Path(sys.argv[2]) / "service"
    flags = sys.argv[3:]
    shutil.rmtree(scratch, ignore_errors=True)
    shutil.copytree(test.parent / "Inputs" / test.stem, scratch)

    status, alarms = judge(scratch, flags)
    failed = status != 0
    print("WRONG: not verified" if failed else "verified", *sorted(alarms))

    edits = list(edits_in(test.read_text()))
    assert edits
    for edit in edits:
        file = scratch / edit.file
        correct = file.read_text()
        assert correct.count(edit.old) == 1, f"no single place for: {edit.title}"
        file.write_text(correct.replace(edit.old, edit.new))
        status, checks = judge(scratch, flags)
        file.write_text(correct)

        found = status == 1 and bool((checks - alarms) & edit.checks)
        wrong = found == edit.known_miss
        failed |= wrong
        outcome = "found" if found else "missed"
        print(f"{'WRONG: ' * wrong}{outcome}: {edit.title} status {status}", *checks)
    sys.exit(failed)


if __name__ == "__main__":
    main()
