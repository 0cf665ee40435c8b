"""Starts a server, takes it through the given steps, and prints what happened.

    experiment.py 'STEP...' PROGRAM [ARGUMENT]...

The steps are the public methods of Experiment, as NAME or NAME=ARGUMENT. Each
waits for an event; the only clock is the watchdog that ends a failed run.

The server prints "listening on 127.0.0.1:PORT", and does its slow work at the
gate of Proof.h. At the end come its output, the replies and its exit status.
"""

import collections
import contextlib
import http.client
import os
import re
import signal
import sys
from pathlib import Path
from subprocess import PIPE, Popen

WATCHDOG_SECONDS = 120


class Experiment:
    def __init__(self, command, cleanup):
        self.cleanup = cleanup
        self.output = []
        self.clients = []
        self.outcomes = collections.Counter()
        self.target = ["/orders"]
        self.body = b"book"
        self.server = self._start(command)
        self.port = int(self._read_until("listening on 127.0.0.1:").split(":")[1])

    def grpc(self, method):
        """From now on, a request is a call of METHOD with an empty message."""
        self.target = [method, "--http2-prior-knowledge", "-H", "te: trailers"]
        self.target += ["-H", "content-type: application/grpc"]
        self.body = bytes(5)

    def hold(self, count):
        """Sends COUNT requests, and waits until each is at the gate."""
        for _ in range(int(count)):
            self._send()
            self._read_until("held")

    def complete(self, count):
        """Sends COUNT requests, and waits for each reply."""
        for _ in range(int(count)):
            self._send()
            self.replies()

    def idle(self):
        """Opens a keep-alive connection, and leaves it idle."""
        self.idler = http.client.HTTPConnection("127.0.0.1", self.port)
        self.cleanup.callback(self.idler.close)
        self.idler.request("GET", "/")
        self.idler.getresponse().read()

    def idle_closed(self):
        """Waits until the server closes that connection."""
        with contextlib.suppress(ConnectionResetError):
            assert self.idler.sock.recv(1) == b""

    def sigterm(self):
        self.server.terminate()

    def said(self, word):
        """Waits until the server prints WORD."""
        self._read_until(word)

    def settled(self):
        """Waits until the server can go no further: all its threads are blocked."""
        before = None
        while self.server.poll() is None:
            now = self._threads()
            if now and now == before and all(state == "S" for state, _ in now.values()):
                return
            before = now
            os.sched_yield()

    def release(self):
        """Opens the gate for good."""
        self.server.stdin.close()

    def replies(self):
        """Waits until each request is answered or cut."""
        while self.clients:
            client = self.clients.pop()
            reply = client.stdout.read()
            failed = client.wait() or re.search(rb"grpc-status: [^0]", reply)
            self.outcomes["cut" if failed else reply.split()[1].decode()] += 1

    def follow(self, limit):
        """Reads a stream to its end. After LIMIT events, the client hangs up."""
        client = self.clients.pop()
        events = 0
        for line in client.stdout:
            events += line.startswith(b"data:")
            if events == int(limit):
                assert self.server.poll() is None
                client.kill()
                self.outcomes[f"still streaming after {limit} events"] += 1
                return
        self.outcomes["cut" if client.wait() else "ended by the server"] += 1

    def _finish(self):
        self.replies()
        self.output += self.server.stdout.read().decode().splitlines()
        self.output += [f"{n} x {what}" for what, n in sorted(self.outcomes.items())]
        self.output.append(f"exit status {self.server.wait()}")

    def _start(self, command):
        process = Popen(command, stdin=PIPE, stdout=PIPE)
        self.cleanup.enter_context(process)
        self.cleanup.callback(process.kill)
        return process

    def _send(self):
        path, *options = self.target
        key = len(self.clients) + sum(self.outcomes.values())
        client = self._start(
            ["curl", "--disable", "--silent", "--include", "--noproxy", "*", *options]
            + ["-H", f"Idempotency-Key: {key}", "--data-binary", "@-"]
            + [f"http://127.0.0.1:{self.port}{path}"]
        )
        client.stdin.write(self.body)
        client.stdin.close()
        self.clients.append(client)

    def _read_until(self, start):
        for line in self.server.stdout:
            self.output.append(line.decode().rstrip())
            if self.output[-1].startswith(start):
                return self.output[-1]
        sys.exit(f"the server ended without printing '{start}'")

    def _threads(self):
        """Each thread's state, and its switch counts, which show whether it ran."""
        threads = {}
        try:
            for task in Path(f"/proc/{self.server.pid}/task").iterdir():
                status = (task / "status").read_text()
                state = re.search(r"^State:\s+(\w)", status, re.MULTILINE)[1]
                threads[task.name] = state, re.findall(r"switches:\s+(\d+)", status)
        except (FileNotFoundError, ProcessLookupError):
            return None
        return threads


def main():
    steps, *command = sys.argv[1:]
    signal.signal(signal.SIGALRM, lambda *_: sys.exit("the event never came"))
    signal.alarm(WATCHDOG_SECONDS)
    with contextlib.ExitStack() as cleanup:
        experiment = Experiment(command, cleanup)
        cleanup.callback(lambda: print(*experiment.output, sep="\n"))
        for step in steps.split():
            print("step:", step, file=sys.stderr)
            name, *argument = step.split("=", 1)
            getattr(experiment, name)(*argument)
        experiment._finish()


if __name__ == "__main__":
    main()
