"""Stands between the drill and a server, and puts what happens in a fixed order.

    shutdown-tidy drill ... -- gate.py 'STEP...' PROGRAM [ARGUMENT]...

The server listens on $PORT, and does its slow work at the gate of Proof.h. The
steps are the public methods of Gate, as NAME or NAME=ARGUMENT. Each waits for an
event, so no test depends on how fast the machine is. The server's output and its
exit become this script's own. A proof that needs no load runs it without the drill.
"""

import collections
import os
import re
import signal
import sys
import time
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Optional

# States of a socket in /proc/net/tcp.
ESTABLISHED, LISTENING = "01", "0A"


class Gate:
    def __init__(self, command: list[str]) -> None:
        self.server = Popen(command, stdin=PIPE, stdout=PIPE, bufsize=0)
        assert self.server.stdin and self.server.stdout
        self.gate, self.output = self.server.stdin, self.server.stdout
        self.lines: collections.Counter[str] = collections.Counter()
        self.passed = 0
        # Only now, or the server would inherit the mask.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])

    def admit(self, count: str) -> None:
        """Lets COUNT through the gate: the requests that precede the load."""
        self.passed += int(count)
        self.gate.write(bytes(int(count)))

    def held(self, count: str) -> None:
        """Waits until COUNT more are at the gate."""
        self.said(f"held*{self.passed + int(count)}")

    def said(self, what: str) -> None:
        """Waits until the server has printed WORD, or WORD*TIMES."""
        word, _, times = what.partition("*")
        while self.lines[word] < int(times or 1):
            if not self._copy_line():
                sys.exit(f"the server ended without printing '{what}'")

    def signalled(self) -> None:
        """Waits for the drill's SIGTERM, which follows the last of its load."""
        signal.sigwait([signal.SIGTERM])

    def accepted(self) -> None:
        """Waits until the kernel holds no connection for the server to accept."""
        while any(self._queues(LISTENING)):
            time.sleep(0.001)

    def connections(self, count: str) -> None:
        """Waits until at most COUNT connections are open."""
        while len(self._queues(ESTABLISHED)) > int(count):
            time.sleep(0.001)

    def sigterm(self) -> None:
        self.server.terminate()

    def sigkill(self) -> None:
        self.server.kill()

    def settled(self) -> None:
        """Waits until the server can go no further: all its threads are blocked."""
        before = None
        while self.server.poll() is None:
            now = self._threads()
            if now and now == before and all(state == "S" for state, _ in now.values()):
                return
            before = now
            os.sched_yield()

    def stuck(self) -> None:
        """If the server settles and has not exited, says so and kills it."""
        self.settled()
        if self.server.poll() is None:
            threads = len(self._threads() or {})
            self.sigkill()
            while self._copy_line():
                pass
            print("stuck with", threads, "threads", flush=True)

    def release(self) -> None:
        """Opens the gate for good."""
        self.gate.close()

    def _finish(self) -> None:
        while self._copy_line():
            pass
        status = self.server.wait()
        if status < 0:
            signal.pthread_sigmask(signal.SIG_SETMASK, [])
            os.kill(os.getpid(), -status)
        sys.exit(status)

    def _copy_line(self) -> bool:
        line = self.output.readline()
        os.write(sys.stdout.fileno(), line)
        self.lines[line.decode().rstrip()] += 1
        return bool(line)

    def _queues(self, state: str) -> list[int]:
        """The length of the receive queue of each of the port's sockets in STATE."""
        port = f":{int(os.environ['PORT']):04X}"
        return [
            int(row[4].split(":")[1], 16)
            for table in Path("/proc/net").glob("tcp*")
            for row in map(str.split, table.read_text().splitlines())
            if row[1].endswith(port) and row[3] == state
        ]

    def _threads(self) -> Optional[dict[str, tuple[str, list[str]]]]:
        """Each thread's state, and its switch counts, which show whether it ran."""
        threads = {}
        try:
            for task in Path(f"/proc/{self.server.pid}/task").iterdir():
                status = (task / "status").read_text()
                state = re.findall(r"^State:\s+(\w)", status, re.MULTILINE)[0]
                threads[task.name] = state, re.findall(r"switches:\s+(\d+)", status)
        except (FileNotFoundError, ProcessLookupError):
            return None
        return threads


def main() -> None:
    steps, *command = sys.argv[1:]
    gate = Gate(command)
    for step in steps.split():
        name, *argument = step.split("=", 1)
        getattr(gate, name)(*argument)
    gate._finish()


if __name__ == "__main__":
    main()
