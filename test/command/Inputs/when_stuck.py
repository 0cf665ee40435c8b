"""Runs the command on a project that includes the pipe stuck.h.

Once the log names the file that waits for it, the argument says what to do:
`kill` its worker, or `release` it.
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

command = ["shutdown-tidy", "-j1", "--no-cache", "--progress=1"]
with subprocess.Popen(
    command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
) as run:
    assert run.stdout
    for line in run.stdout:
        print(line, end="")
        if "'big.cpp' has taken" in line:
            break
    with open("stuck.h", "w"):
        if sys.argv[1] == "kill":
            children = Path(f"/proc/{run.pid}/task/{run.pid}/children")
            os.kill(int(children.read_text()), signal.SIGKILL)
    print(run.stdout.read())
print("status", run.returncode)
