"""Runs the command on a project that includes the pipe stuck.h.

Each phase that reads the pipe waits for it. Once the log names the file that
waits, the argument says what to do: `kill` its worker, or `release` it.
"""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

STUCK = re.compile(r"shutdown-tidy: ([a-z ]+) \d+/\d+; 'big.cpp' has taken")
GIVE_UP_S = 120

with subprocess.Popen(
    ["shutdown-tidy", "-j1", "--no-cache", "--progress=1"],
    stdout=subprocess.PIPE,
    stderr=subprocess.STDOUT,
    text=True,
    preexec_fn=lambda: signal.alarm(GIVE_UP_S),
) as run:
    assert run.stdout
    phases = set()
    for line in run.stdout:
        print(line, end="")
        stuck = STUCK.match(line)
        if not stuck or stuck[1] in phases:
            continue
        phases.add(stuck[1])
        with open("stuck.h", "w"):
            if sys.argv[1] == "kill":
                children = Path(f"/proc/{run.pid}/task/{run.pid}/children")
                os.kill(int(children.read_text()), signal.SIGKILL)
print("status", run.returncode)
