"""Puts control characters into every name that a run prints."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

NAME = "n\n::boom\x1b[31m\r\x9b"
sources = [NAME + ".cpp", "::boom.cpp"]
for source in sources:
    shutil.copy(sys.argv[1], source)
container = {"name": NAME, "image": NAME, "ports": [{"containerPort": 80}]}
pod = {"kind": "Pod", "metadata": {"name": NAME}, "spec": {"containers": [container]}}
Path(NAME + ".json").write_text(json.dumps(pod))
stale = {"check": "shutdown-hard-close", "file": NAME, "subject": NAME}
Path("baseline").write_text(json.dumps({"version": 1, "findings": [stale]}))

for flags, expected in (
    (["--baseline=baseline", "--cache-dir", sources[0]], "stale entry"),
    (["--format=github", "--manifest", NAME + ".json"], "missing-prestop"),
    (["--manifest", NAME + ".json", "--manifest", NAME], "cannot read the manifest"),
    (["--program", NAME, "--output", NAME + "/out"], "cannot write"),
    (["explain", "--manifest", NAME + ".json"], "preStop"),
):
    command = ["shutdown-tidy", *flags, *sources, "--"]
    output = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ).stdout.decode()
    assert expected in output and "boom" in output, output
    assert not re.search(r"^::boom|[\x1b\r\x9b]", output, re.M), output
