# RUN: %python %s %t 1
# END.
"""An edit that leaves a fault in place does not make its finding vanish.

    edits.py SCRATCH_FOLDER SEED

Each edit is made to a sample of the checks' own faulty tests. The command must
still report each of their findings. After an edit that adds a wait which may be
real, a remark will do instead.
"""

import json
import os
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

from new_project import write_database

CHECKS = Path(__file__).parent.parent / "checks"
SAMPLE = 6
WAIT = "  sigwait(&BlockedSignals, &Received);\n"
START = "inline void awaitSigterm() {"
PLAIN_RUN = re.compile(r"%check_shutdown %s(?: --suffix=(\w+))?$", re.MULTILINE)


def expected_in(text):
    """The checks that the file's run with no flags must report."""
    run = PLAIN_RUN.search(text)
    pattern = rf"CHECK-MESSAGES(?:-{run and run[1]})?: .*\[(shutdown-[\w-]+)\]"
    return set(re.findall(pattern, text)) if run else set()


def after_signal(statement, declarations=""):
    def edit(text, header):
        header = header.replace(WAIT, f"{WAIT}  {statement}\n")
        return text, header.replace(START, f"{declarations}\n{START}")

    return edit


def in_text(pattern, replacement, declarations=""):
    def edit(text, header):
        changed = re.sub(pattern, replacement, text, flags=re.MULTILINE)
        return changed, header + declarations

    return edit


LOG = "void logLine(const char *);\n"
AT_START = LOG + 'inline const int Logging = (logLine("start"), 0);\n'
BROKEN = "void unrelated() { return nothing(); }\n"

# Each has its rewrite, what a test must contain, and whether a remark will do.
EDITS = {
    "logger": (after_signal('logLine("bye");', LOG), "", False),
    "sleep-on-one-path": (after_signal("if (rand() > 7) sleep(5);"), "", True),
    "empty-poll": (after_signal("poll(0, 0, 0);", "#include <poll.h>"), "", False),
    "in-catch": (
        after_signal("try { throw Received; } catch (int) { std::puts(\"bye\"); }"),
        "",
        False,
    ),
    "external-globals": (in_text(r"^static ", "", AT_START), "\nstatic ", False),
    "alias": (
        in_text(r"\bbool (\w+)( =|;|\{)", r"Flag \1\2", "using Flag = bool;\n"),
        "non-atomic-flag]",
        False,
    ),
    "logger-on-both-threads": (
        in_text(r"^( +)while \(", r'\1logLine("loop"); while (', LOG),
        "non-atomic-flag]",
        False,
    ),
    "commuted": (in_text(r"\(([\w>-]+) \+ 1\)", r"(1 + \1)"), " + 1) %", False),
    "join-on-one-path": (
        in_text(
            r"^( +\w+\.stop\(\);)(?=(?s:.*?)^  (\w+)\.join\(\);)",
            r"\1 if (rand() > 7) \2.join();",
        ),
        "pool-closed-before-drain]",
        True,
    ),
    "other-file-broken": (lambda text, header: (text + "\n", header), "", False),
}


def candidates(edit, needs):
    header = (CHECKS / "Inputs" / "sigterm.h").read_text()
    assert WAIT in header and START in header
    for file in sorted(CHECKS.glob("*/*.cpp")):
        text = file.read_text(errors="replace")
        if (
            expected_in(text)
            and re.search(r'Inputs/(sigterm|serve)\.h"', text)
            and re.search(r"awaitSigterm|serveUntilSigterm", text)
            and needs in text
            and edit(text, header) != (text, header)
        ):
            yield file, *edit(text, header)


def failures(folder, name, rng):
    edit, needs, may_remark = EDITS[name]
    found = list(candidates(edit, needs))
    assert found, f"no test takes the edit {name}"
    shutil.copytree(CHECKS / "Inputs", folder / "Inputs")
    (folder / "tests").mkdir()
    expected = {}
    for file, text, header in rng.sample(found, min(SAMPLE, len(found))):
        copy = folder / "tests" / f"{file.parent.name}-{file.name}"
        copy.write_text(text)
        (folder / "Inputs" / "sigterm.h").write_text(header)
        expected[copy.name] = expected_in(text)
    if name == "other-file-broken":
        (folder / "tests" / "broken.cpp").write_text(BROKEN)
    write_database(folder, folder.glob("tests/*.cpp"))
    run = subprocess.run(
        ["shutdown-tidy", "--no-cache", "--format=json", "-p", folder],
        capture_output=True,
        text=True,
    )
    report = json.loads(run.stdout)
    assert report["complete"] == (name != "other-file-broken"), report["errors"]
    programs = {os.path.basename(p["file"]): p for p in report["programs"]}
    for test, checks in expected.items():
        kept = {finding["check"] for finding in programs[test]["findings"]}
        if may_remark:
            for doubt in programs[test]["doubts"]:
                kept.update(doubt["affects"])
        if not checks <= kept:
            yield f"{folder}/tests/{test}: lost {checks - kept}"


def main():
    scratch, rng = Path(sys.argv[1]), random.Random(int(sys.argv[2]))
    shutil.rmtree(scratch, ignore_errors=True)
    lost = [line for name in EDITS for line in failures(scratch / name, name, rng)]
    sys.exit("\n".join(lost) or None)


main()
