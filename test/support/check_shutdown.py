"""Runs the plugin on a test file, and checks the expectations in its comments.

    // RUN: %check_shutdown %s [CHECKS] [OPTION]... [-- COMPILER_FLAG...]

    Server.stopAll(false);
    // CHECK-MESSAGES: :[[@LINE-1]]:10: warning: {{.*}} [shutdown-hard-close]
    // CHECK-NOTES: :[[@LINE-9]]:3: note: SIGTERM arrives here
    // CHECK-FIXES: Server.stopAll(true);

Any warning or error that is not expected fails the test, so a file without
expectations must be clean. Notes are ignored unless the file has CHECK-NOTES;
then every note must be expected too. Expectations come in clang-tidy's order:
warnings by position, each followed by its notes. With CHECK-FIXES, the fixed
file must match, compile, and be clean.

A run that expects no finding must say why there is none, so that it cannot pass
because nothing was understood. With --suffix, VERDICT-SUFFIX comes first.

    // VERDICT: verified                  it serves, and all obligations hold
    // VERDICT: holds                     likewise, but it serves nothing
    // VERDICT: nothing to verify         a library, or a tool with no shutdown
    // VERDICT: unverified: sleep, limit  the kinds of its doubts

The plugin sees a copy of the file with the expectations blanked, beside a copy
of the Inputs folder. The standard is C++17 unless a flag says otherwise.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Optional

EXPECTATION = re.compile(rb"// *CHECK-[A-Z0-9-]+:[^\r\n]*")
DIAGNOSTIC = re.compile(r"(?:\S.*:\d+:\d+: )?(warning|error|note): ")
USES_LIBRARIES = re.compile(r"#include .(libraries|clients|\.\./Inputs/s[\w-]+)\.h")


def parse_arguments(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--plugin", help="set by lit")
    parser.add_argument("--scratch", type=Path, help="set by lit")
    parser.add_argument("file", type=Path)
    parser.add_argument(
        "checks", nargs="?", default="shutdown-*", help="a glob; the default is all"
    )
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="an entry of CheckOptions",
    )
    parser.add_argument(
        "--suffix",
        action="append",
        default=[],
        help="also expect CHECK-MESSAGES-SUFFIX and so on in this run",
    )
    parser.add_argument(
        "--broken",
        action="store_true",
        help="the file must not compile; the compiler's errors are ignored",
    )
    split = words.index("--") if "--" in words else len(words)
    args = parser.parse_intermixed_args(words[:split])
    standard = [] if args.file.suffix == ".c" else ["-std=c++17"]
    args.flags = [*standard, f"-iquote{args.file.parent}", *words[split + 1:]]
    return args


def precompiled(args: argparse.Namespace) -> list[str]:
    """Flags that save parsing <libraries.h>, where they change nothing else."""
    header = os.environ.get("LIBRARIES_PCH")
    fits = USES_LIBRARIES.search(args.file.read_text(errors="replace")) and all(
        flag.startswith(("-std=c++17", "-iquote", "-D")) for flag in args.flags
    )
    return ["-include-pch", header] if header and fits else []


def configuration(args: argparse.Namespace) -> str:
    """The text of a .clang-tidy for this run."""
    options = dict(option.split("=", 1) for option in args.option)
    options["shutdown.PrintVerdicts"] = "true"
    return json.dumps({"Checks": f"-*,{args.checks}", "CheckOptions": options})


def copy_blanked(source: Path, folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    # A fix may edit a header.
    if (source.parent / "Inputs").is_dir():
        shutil.copytree(source.parent / "Inputs", folder / "Inputs")
    copy = folder / source.name
    copy.write_bytes(EXPECTATION.sub(b"//", source.read_bytes()))
    return copy


def verdict_in(dump: str) -> str:
    def total(word: str) -> int:
        return sum(map(int, re.findall(rf"^{word} (\d+)$", dump, re.MULTILINE)))

    doubts = set(re.findall(r"^unknown @\d+ (\S+)", dump, re.MULTILINE))
    if doubts:
        return "unverified: " + ", ".join(sorted(doubts))
    if not total("holds"):
        return "nothing to verify"
    return "verified" if total("servers") else "holds"


def check_verdict(args: argparse.Namespace, actual: str) -> None:
    text = args.file.read_text(errors="replace")
    for name in [*(f"VERDICT-{suffix}" for suffix in args.suffix), "VERDICT"]:
        expected = re.search(rf"// {name}: (.*\S)", text)
        if expected and expected[1] == actual:
            return
        if expected:
            break
    sys.exit(f"the file must say // VERDICT: {actual}")


def lint(args: argparse.Namespace, file: Path, fix: bool) -> tuple[list[str], str]:
    """The first line of each warning, error and note, and the verdict."""
    command = ["clang-tidy", f"--load={args.plugin}", f"--config={configuration(args)}"]
    command += ["--fix"] if fix else []
    run = subprocess.run(
        [*command, str(file), "--", *args.flags], capture_output=True, text=True
    )
    print(run.stdout, run.stderr, sep="")
    if run.returncode not in (0, 1) or "request ignored" in run.stderr:
        sys.exit(f"clang-tidy did not run the checks (status {run.returncode})")

    lines: list[str] = []
    from_compiler = False
    compiles = True
    for line in run.stdout.splitlines():
        match = DIAGNOSTIC.match(line)
        if not match or "note: FIX-IT applied" in line:
            continue
        if match[1] != "note":
            from_compiler = "[clang-diagnostic-" in line
            compiles = compiles and not from_compiler
        if not (from_compiler and args.broken):
            lines.append(line)
    if args.broken and compiles:
        sys.exit("the file compiles, although --broken is given")
    if run.returncode and compiles and not lines:
        sys.exit("clang-tidy failed without a diagnostic")
    return lines, verdict_in(run.stderr)


def prefixes_in(args: argparse.Namespace, kind: str) -> list[str]:
    text = args.file.read_text(errors="replace")
    names = [f"CHECK-{kind}", *(f"CHECK-{kind}-{suffix}" for suffix in args.suffix)]
    directive = r"(-NEXT|-SAME|-NOT|-DAG|-EMPTY|-COUNT-\d+)?(\{LITERAL\})?:"
    return [name for name in names if re.search(name + directive, text)]


def file_check(
    expected: Path, prefixes: list[str], actual: str, forbidden: Optional[str] = None
) -> None:
    command = ["FileCheck", str(expected), "--check-prefixes=" + ",".join(prefixes)]
    command += [f"--implicit-check-not={forbidden}"] if forbidden else []
    if subprocess.run([*command, "--allow-empty"], input=actual, text=True).returncode:
        sys.exit(1)


def main() -> None:
    args = parse_arguments(sys.argv[1:])
    messages, notes, fixes = (
        prefixes_in(args, kind) for kind in ("MESSAGES", "NOTES", "FIXES")
    )
    copy = copy_blanked(args.file, args.scratch / "checked")
    # A fix may add an include, and the fixed file must compile by itself.
    args.flags += [] if fixes else precompiled(args)

    lines, verdict = lint(args, copy, fix=bool(fixes))
    if not notes:
        lines = [line for line in lines if ": note: " not in line]
    if messages or notes:
        output = "\n".join(lines)
        file_check(args.file, messages + notes, output, "{{warning|error|note}}: ")
    elif lines:
        sys.exit("the file expects no finding")
    else:
        check_verdict(args, verdict)

    if fixes:
        file_check(args.file, fixes, copy.read_text())
        if lint(args, copy, fix=False)[0]:
            sys.exit("the fixed file must compile and be clean")


if __name__ == "__main__":
    main()
