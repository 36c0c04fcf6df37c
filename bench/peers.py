# /// script
# requires-python = ">=3.11"
# dependencies = ["abbreviation-extractor", "abbreviations", "pyab3p"]
# ///
"""Reads texts as a JSON array on stdin, and prints the pairs that each other tool finds in each."""

import json
import sys
from collections.abc import Callable

import abbreviation_extractor
import pyab3p
from abbreviations import schwartz_hearst

Pairs = list[tuple[str, str]]


def main() -> None:
    ab3p = pyab3p.Ab3p()
    tools: dict[str, Callable[[str], Pairs]] = {
        "Ab3P (pyab3p)": lambda line: [(a.short_form, a.long_form) for a in ab3p.get_abbrs(line)],
        "abbreviation-extractor": lambda line: [
            (a.abbreviation, a.definition)
            for a in abbreviation_extractor.extract_abbreviation_definition_pairs(line)
        ],
        "abbreviations": lambda line: list(
            schwartz_hearst.extract_abbreviation_definition_pairs(doc_text=line).items()
        ),
    }
    texts: list[str] = json.load(sys.stdin)
    found = {
        name: [
            [pair for line in text.splitlines() if line for pair in find(line)] for text in texts
        ]
        for name, find in tools.items()
    }
    json.dump(found, sys.stdout)


if __name__ == "__main__":
    main()
