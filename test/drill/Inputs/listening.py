"""Runs a command while $PORT is taken."""

import os
import socket
import subprocess
import sys

with socket.create_server(("127.0.0.1", int(os.environ["PORT"]))):
    sys.exit(subprocess.call(sys.argv[1:]))
