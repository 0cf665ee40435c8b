# On the tests of every check, the editor reports no cause that the command does
# not. It has no cache here, so it sees the least that it ever does. The number
# is how many faulty tests, and how many clean ones, are drawn for each check.
# RUN: %python %s %t %S/../checks 4

import random
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from lsp import Editor
from new_project import write_database
from steps import SCRATCH, line_of, related

CHECKS = Path(sys.argv[2]).resolve()
FINDING = re.compile(r"([^/\n]+):(\d+):\d+: (?:warning|error): .*\[(shutdown-.*)\]")
LEADING_COMMENTS = re.compile(r"\A(?://.*\n|\n)*")
OWN_HEADER = re.compile(r'#include "(.*)"')
PREAMBLE = re.compile(r"(?:#.*\n|\n)*")

folders = {}


def flags_of(test, text):
    """Those of its first run, which is the one that expects the findings."""
    run = re.search(r"%check_shutdown (?:.* -- (.*))?", text)
    written = shlex.split((run and run[1] or "").replace("%S", str(test.parent)))
    return ("-std=c++17", f"-isystem{CHECKS / 'Inputs'}", *written)


def pasted(file):
    text = file.read_text().replace("#pragma once", "")
    return OWN_HEADER.sub(lambda name: pasted(file.parent / name[1]), text)


def forms_of(test):
    """As written, and with its own headers pasted in so that no body is skipped."""
    return sorted({test.read_text(), pasted(test)})


def stage(test, text):
    """Tests that begin alike take turns in one file, which keeps its preamble."""
    flags = flags_of(test, text)
    if OWN_HEADER.search(text):
        flags += (f"-iquote{test.parent}",)
    text = LEADING_COMMENTS.sub("", text)
    key = flags, PREAMBLE.match(text)[0].strip()
    folder = folders.setdefault(key, SCRATCH / str(len(folders)))
    file = folder / "test.cpp"
    if not folder.exists():
        folder.mkdir()
        write_database(folder, [file], flags)
    file.write_text(text)
    return file


def cause(file, diagnostic):
    notes = diagnostic["relatedInformation"]
    moved = notes and notes[-1]["message"].lower() == "the fault is here"
    name, line = related(diagnostic)[-1] if moved else (file.name, line_of(diagnostic))
    return name, str(line), diagnostic["code"]


def causes_from_command(file):
    run = subprocess.run(
        ["shutdown-tidy", "-p", file.parent], capture_output=True, text=True
    )
    shutil.rmtree(file.parent / ".cache")
    return set(FINDING.findall(run.stdout))


shutil.rmtree(SCRATCH, ignore_errors=True)
SCRATCH.mkdir(parents=True)
(SCRATCH / ".clang-tidy").write_text("Checks: '-*,shutdown-*'")
rng, tests = random.Random(1), []
for folder in sorted(CHECKS.glob("[a-z]*/")):
    for is_faulty in (True, False):
        files = sorted(folder.glob("*.cpp"))
        files = [f for f in files if ("CHECK-MESS" in f.read_text()) == is_faulty]
        tests += rng.sample(files, min(len(files), int(sys.argv[3])))
extra, seen = {}, set()
with Editor(["shutdown-clangd"], SCRATCH) as editor:
    for test, text in ((test, text) for test in tests for text in forms_of(test)):
        file = stage(test, text)
        causes = {
            cause(file, diagnostic)
            for diagnostic in editor.open(file)
            if diagnostic.get("code", "").startswith("shutdown-")
        }
        seen |= {check for _, _, check in causes}
        if causes and (only := causes - causes_from_command(file)):
            extra[test] = only
assert not extra, extra

# An editor that reports nothing would pass the above.
listed = (CHECKS.parents[1] / "checks/rules/Checks.def").read_text()
expected = set(re.findall(r'^CODE_CHECK\(\w+, "(.*?)"', listed, re.MULTILINE))
assert expected and not expected - seen, expected - seen
