"""Holds the check's answers against what dash, bash and BusyBox really do.

The program prints its process id. It gets the container's signal only if that is
the id of the process that was started.
"""

import itertools
import json
import os
import signal
import subprocess
from collections import Counter
from pathlib import Path

SHELLS = [["dash"], ["bash"], ["busybox", "sh"]]
BEFORE = [
    "",
    "cd / && ",
    "cd /; ",
    "cd /\n",
    "true; cd / && ",
    "false || ",
    "set -e; X=1 ",
    "trap 'echo bye' TERM; ",
    "trap 'echo bye' EXIT; ",
    "true & ",
]
STARTS = [
    "app",
    "exec app",
    "app 2>&1",
    "exec app 2>&1",
    "app | cat",
    "exec app | cat",
    "true | app",
    "app & wait",
    "(app)",
    "(exec app)",
    "{ app; }",
    "env Y=1 app",
    "nice -n 1 app",
    "command app",
    "exec env -u Y app",
    "exec dash -c app",
    "exec bash -c app",
    "if true; then app; fi",
    "if true; then exec app; else exec app -x; fi",
    "for i in 1; do app; done",
    "f() { app; }; f",
]
AFTER = ["", ";", "\n", "\n\n", " # serve", "; true", " || exit 1", " && echo done"]


def reaches(command: list[str]) -> bool:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as first:
        output = first.communicate()[0].split()
    assert "app" in output, (command, output)
    return output[output.index("app") + 1] == str(first.pid)


def passes_on(init: list[str]) -> bool:
    waiter = "trap 'echo got; exit' TERM; echo ready; while :; do sleep 0.05; done"
    command = [*init, "dash", "-c", waiter]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as first:
        assert first.stdout and first.stdout.readline() == "ready\n"
        first.send_signal(signal.SIGTERM)
        return first.stdout.read() == "got\n"


def answers(commands: list[list[str]]) -> list[str]:
    """For each command: kept, doubt or reaches."""
    pods = [
        {
            "kind": "Pod",
            "metadata": {"name": f"p{number}"},
            "spec": {
                "containers": [
                    {
                        "name": "app",
                        "image": "app",
                        "ports": [{"containerPort": 80}],
                        # The kubelet makes one dollar of two.
                        "command": [word.replace("$", "$$") for word in command],
                    }
                ]
            },
        }
        for number, command in enumerate(commands)
    ]
    Path("pods.yaml").write_text("\n---\n".join(map(json.dumps, pods)))
    only = "--checks=-*,shutdown-signal-not-delivered"
    run = ["shutdown-tidy", "--manifest=pods.yaml", "--format=json", only]
    report = json.loads(subprocess.run(run, stdout=subprocess.PIPE).stdout)
    assert report["complete"], report["errors"]
    result = ["reaches"] * len(commands)
    for key, answer in (("findings", "kept"), ("doubts", "doubt")):
        for entry in report[key]:
            result[entry["line"] // 2] = answer
    return result


def main() -> None:
    Path("app").write_text("#!/bin/sh\necho app $$\n")
    Path("app").chmod(0o755)
    os.environ["PATH"] += f":{Path.cwd()}"
    commands = [
        [*shell, "-c", before + start + after]
        for shell, before, start, after in itertools.product(
            SHELLS, BEFORE, STARTS, AFTER
        )
        # An assignment cannot come before a compound command.
        if not before.endswith("X=1 ") or start.startswith(("app", "exec"))
    ]
    given = answers(commands)
    wrong = [
        (answer, command)
        for command, answer in zip(commands, given)
        if answer != "doubt" and reaches(command) != (answer == "reaches")
    ]
    print(*wrong, Counter(given), sep="\n")
    assert not wrong
    assert given.count("doubt") < len(given) / 5

    inits = [["tini", "-s", "--"], ["dumb-init"], ["dumb-init", "--single-child"]]
    assert all(map(passes_on, inits))
    assert set(answers([[*init, "app"] for init in inits])) == {"reaches"}


main()
