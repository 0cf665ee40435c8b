"""Interrupts a drill whose server hangs, and waits until its processes are gone.

    gone.py SIGNAL PID_FILE DRILL...

The drill must print the server's output. SIGNAL goes to its process group, as
Ctrl-C would.
"""

import os
import select
import signal
import subprocess
import sys

name, pid_file, *command = sys.argv[1:]
with subprocess.Popen(
    command, stdout=subprocess.PIPE, text=True, start_new_session=True
) as drill:
    assert "stopping\n" in drill.stdout
    with open(pid_file) as file:
        processes = [os.pidfd_open(int(pid)) for pid in file.read().split()]
    assert len(processes) == 2 and not select.select(processes, [], [], 0)[0]
    os.killpg(drill.pid, getattr(signal, name))
    print(drill.stdout.read(), end="")
for process in processes:
    assert select.select([process], [], [], 120)[0], "a process is left"
print("all gone; the drill's status is", drill.returncode)
