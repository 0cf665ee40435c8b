#!/usr/bin/env python3
"""Counts the command's results against the labels beside this file.

RESULTS holds OWNER+NAME.json for each project, as written from the top of its
checkout by `shutdown-tidy -p BUILD --format=json --output FILE`.
"""

import argparse
import csv
import json
import statistics
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Entry = dict[str, Any]


@dataclass
class Label:
    check: str
    # "fault" must be found, "allowed" is true too, and "false" is not.
    kind: str
    place: str
    places: set[str]


@dataclass
class Tally:
    by_check: defaultdict[str, Counter[str]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    remarks: list[int] = field(default_factory=list)
    details: list[str] = field(default_factory=list)


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def read_labels(path: Path) -> defaultdict[str, list[Label]]:
    labels: defaultdict[str, list[Label]] = defaultdict(list)
    for row in read_rows(path):
        place = f"{row['file']}:{row['line']}"
        places = {place, *row["also"].split()}
        labels[row["project"]].append(Label(row["check"], row["kind"], place, places))
    return labels


def place_of(entry: Entry) -> str:
    return f"{entry.get('file')}:{entry.get('line')}"


def places_of(entry: Entry) -> set[str]:
    return {place_of(part) for part in (entry, *entry["notes"])}


def is_about(finding: Entry, label: Label) -> bool:
    """A finding of the label's own check may have its place in a note."""
    if label.check == finding["check"] and label.kind != "false":
        return bool(places_of(finding) & label.places)
    return place_of(finding) in label.places


def count_finding(finding: Entry, labels: list[Label]) -> str:
    kinds = {
        label.kind
        for label in labels
        if is_about(finding, label) and label.check == finding["check"]
    }
    return "false" if "false" in kinds else "true" if kinds else "unread"


def count_fault(fault: Label, findings: list[Entry], doubts: list[Entry]) -> str:
    """One cause gives one finding, which may be another check's."""
    if any(is_about(finding, fault) for finding in findings):
        return "found"
    covered = any(places_of(doubt) & fault.places for doubt in doubts)
    return "doubted" if covered else "missed"


def add_project(name: str, result: Entry, labels: list[Label], tally: Tally) -> None:
    true: list[Entry] = []
    for finding in result["findings"]:
        if not finding["blocking"]:
            continue
        outcome = count_finding(finding, labels)
        tally.by_check[finding["check"]][outcome] += 1
        if outcome == "true":
            true.append(finding)
        else:
            tally.details.append(
                f"{outcome} {name} {place_of(finding)} {finding['check']}"
            )
    for fault in (label for label in labels if label.kind == "fault"):
        outcome = count_fault(fault, true, result["doubts"])
        tally.by_check[fault.check][outcome] += 1
        if outcome != "found":
            tally.details.append(f"{outcome} {name} {fault.place} {fault.check}")
    tally.remarks += [
        len(program["doubts"]) for program in result["programs"] if program["servers"]
    ]


def row_of(name: str, counts: Counter[str]) -> str:
    findings = counts["true"] + counts["false"] + counts["unread"]
    faults = counts["found"] + counts["doubted"] + counts["missed"]
    told = counts["found"] + counts["doubted"]
    return (
        f"| {name} | {counts['true']} of {findings} "
        f"| {counts['found']} of {faults} | {told} of {faults} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("results", type=Path)
    parser.add_argument("--labels", type=Path, default=Path(__file__).parent)
    parser.add_argument("--set", help="count only this set")
    parser.add_argument("--details", action="store_true", help="list what is wrong")
    args = parser.parse_args()

    labels = read_labels(args.labels / "labels.csv")
    tally = Tally()
    for row in read_rows(args.labels / "projects.csv"):
        if args.set not in (None, row["set"]):
            continue
        name = row["project"]
        path = args.results / (name.replace("/", "+") + ".json")
        if not path.is_file():
            sys.exit(f"{path} is missing; run the command on {name}")
        add_project(name, json.loads(path.read_bytes()), labels[name], tally)

    print("| Check | Findings that are true | Faults found | Found or doubted |")
    print("|---|---|---|---|")
    for check, counts in sorted(tally.by_check.items()):
        print(row_of(f"`{check.removeprefix('shutdown-')}`", counts))
    print(row_of("All", sum(tally.by_check.values(), Counter())))
    if tally.remarks:
        median = statistics.median(tally.remarks)
        print(f"Remarks for a server: median {median:g}, most {max(tally.remarks)}")
    if args.details:
        print(*sorted(tally.details), sep="\n")


if __name__ == "__main__":
    main()
