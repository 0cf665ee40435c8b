"""Runs a command with a free port of loopback, and prints "status N".

    with_port.py COMMAND...

The port is in $PORT, and replaces @PORT@ in the arguments.
"""

import os
import socket
import subprocess
import sys

# Below the range from which the kernel gives clients their ports.
PORTS = range(20000, 30000)


def reserve(claim: socket.socket) -> int:
    """While CLAIM is open, no other test takes the same port."""
    first = os.getpid() % len(PORTS)
    for port in [*PORTS[first:], *PORTS[:first]]:
        try:
            with socket.socket() as trial:
                trial.bind(("127.0.0.1", port))
            claim.bind(f"\0shutdown-tidy-test-{port}")
        except OSError:
            continue
        return port
    sys.exit("no port is free")


def main() -> None:
    with socket.socket(socket.AF_UNIX) as claim:
        port = os.environ["PORT"] = str(reserve(claim))
        command = [word.replace("@PORT@", port) for word in sys.argv[1:]]
        status = subprocess.call(command, stderr=subprocess.STDOUT)
    print("status", status)


if __name__ == "__main__":
    main()
