"""Runs a command whose output nobody reads any more, as after `| head`."""

import os
import subprocess
import sys

reader, writer = os.pipe()
os.close(reader)
print("status", subprocess.run(sys.argv[1:], stdout=writer, stderr=writer).returncode)
