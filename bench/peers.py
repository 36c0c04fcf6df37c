# /// script
# requires-python = ">=3.11"
# dependencies = ["abbreviation-extractor", "abbreviations", "pyab3p"]
# ///
"""Runs another tool over a JSON Lines file, and prints its definitions in the shape of sdu's."""

import json
import sys
from collections.abc import Callable

Finder = Callable[[str], list[tuple[str, str]]]


def load(name: str) -> Finder:
    """Imports only the tool that is asked for, so that its time and memory are its own."""
    if name == "pyab3p":
        import pyab3p

        ab3p = pyab3p.Ab3p()
        return lambda line: [(pair.short_form, pair.long_form) for pair in ab3p.get_abbrs(line)]
    if name == "abbreviation-extractor":
        from abbreviation_extractor import extract_abbreviation_definition_pairs as extract

        return lambda line: [(pair.abbreviation, pair.definition) for pair in extract(line)]
    from abbreviations.schwartz_hearst import extract_abbreviation_definition_pairs as find

    return lambda line: list(find(doc_text=line).items())


def main() -> None:
    name, path = sys.argv[1:]
    find = load(name)
    with open(path, encoding="utf-8") as file:
        for record in map(json.loads, file):
            pairs = [pair for line in record["text"].splitlines() if line for pair in find(line)]
            found = [{"shortForm": {"text": s}, "longForm": {"text": t}} for s, t in pairs]
            print(json.dumps({"id": record["id"], "definitions": found}))


if __name__ == "__main__":
    main()
