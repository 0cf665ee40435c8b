"""Prints one closing line for the result files of lit that it is given."""

import json
import sys
from collections import Counter
from pathlib import Path


def main() -> None:
    codes = Counter(
        test["code"]
        for results in sys.argv[1:]
        for test in json.loads(Path(results).read_text())["tests"]
    )
    passed = codes["PASS"]
    skipped = codes["UNSUPPORTED"]
    failed = sum(codes.values()) - passed - skipped - codes["EXCLUDED"]
    print(f"{passed} passed, {failed} failed" + f", {skipped} skipped" * bool(skipped))


if __name__ == "__main__":
    main()
