"""Checks the log on standard input against the rules of SARIF 2.1.0 that concern
what we write, and prints its content in short.

With SARIF_SCHEMA set to the standard's schema, validates against that too.
"""

import json
import os
import re
import sys
from pathlib import Path
from urllib.parse import unquote, urljoin, urlparse

LEVELS = {"none", "note", "warning", "error"}

log = json.load(sys.stdin.buffer)
if "SARIF_SCHEMA" in os.environ:
    import jsonschema

    jsonschema.validate(log, json.loads(Path(os.environ["SARIF_SCHEMA"]).read_text()))

assert log.keys() == {"$schema", "version", "runs"} and log["version"] == "2.1.0"
(run,) = log["runs"]
rules = run["tool"]["driver"]["rules"]
assert run["tool"]["driver"]["name"] == "shutdown-tidy"
assert run["columnKind"] == "unicodeCodePoints"
assert len({rule["id"] for rule in rules}) == len(rules)
assert all(rule["defaultConfiguration"]["level"] in LEVELS for rule in rules)
# GitHub asks for these.
assert all(rule["fullDescription"]["text"] and rule["help"]["text"] for rule in rules)


def resolve(artifact):
    assert re.fullmatch(r"(file://)?([\w./~-]|%[0-9A-F]{2})+", artifact["uri"], re.A)
    base = run["originalUriBaseIds"][artifact["uriBaseId"]]["uri"]
    assert base.startswith("file:///") and base.endswith("/")
    return Path(unquote(urlparse(urljoin(base, artifact["uri"])).path))


def describe(location):
    artifact = location["physicalLocation"]["artifactLocation"]
    region = location["physicalLocation"]["region"]
    line, column = region["startLine"], region["startColumn"]
    assert line >= 1 and column >= 1
    text = resolve(artifact).read_text("utf-8").splitlines()[line - 1]
    return f"{artifact['uri']}:{line}:{column} <{text[column - 1:]}>"


def apply(change):
    text = resolve(change["artifactLocation"]).read_bytes()
    for edit in reversed(change["replacements"]):
        start = edit["deletedRegion"]["byteOffset"]
        end = start + edit["deletedRegion"]["byteLength"]
        text = text[:start] + edit["insertedContent"]["text"].encode() + text[end:]
    return text.decode()


(invocation,) = run["invocations"]
print("successful", invocation["executionSuccessful"])
for notification in invocation["toolExecutionNotifications"]:
    assert notification["level"] in LEVELS
    places = map(describe, notification.get("locations", []))
    print("notification", *places, notification["message"]["text"])

print("results", len(run["results"]))
for result in run["results"]:
    assert rules[result["ruleIndex"]]["id"] == result["ruleId"]
    assert result["level"] in LEVELS and result["message"]["text"]
    print(result["level"], result["ruleId"], *map(describe, result["locations"]))
    print("fingerprint", result["partialFingerprints"]["shutdownTidy/v1"])
    for step in result["codeFlows"][0]["threadFlows"][0]["locations"]:
        assert step["location"]["message"]["text"]
        print("step", describe(step["location"]))
    for fix in result.get("fixes", []):
        print("fixed", *map(apply, fix["artifactChanges"]))
