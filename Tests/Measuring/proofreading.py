#!/usr/bin/env python3
"""Count the alarms of the proofreading checks on real terms, and how many planted faults they catch.

usage: proofreading.py SMALLPRINT FOLDER [--half 0|1] [--list]

FOLDER holds Markdown notices. They are sorted by name, and --half takes every second one. Each gets one planted blank,
one changed figure if it gives a number in words and figures, and one renamed use of a term if it defines one of two
words. The last line printed is JSON.
"""
import argparse
import collections
import json
import random
import re
import subprocess
import tempfile
from pathlib import Path

CODES = {"unfinished-text", "drafting-note", "figure-mismatch", "inconsistent-term", "duplicate-term", "unused-term", "undefined-term"}
BLANKS = ["[COMPANY NAME]", "[insert date]", "[●]", "TBD", "XX days", "<Company Name>", "[monthly/annually]", "[Address]", "$[____]"]
# Each replaces the last word of a term, whether or not it means nearly the same.
NOUNS = ["Data", "Content", "Information", "Materials", "Services", "Products", "Period", "Agreement"]
NUMBER = r"\b(?:two|three|five|six|seven|ten|twelve|thirteen|fourteen|fifteen|eighteen|twenty|thirty|sixty|ninety) \((\d+)\)"

Findings = list[dict[str, str]]


def findings(binary: str, notices: dict[str, str]) -> Findings:
    with tempfile.TemporaryDirectory() as folder:
        content = Path(folder, "content")
        content.mkdir()
        for name, text in notices.items():
            (content / name).write_text(text)
        report = subprocess.run([binary, "build", "--format", "json"], cwd=folder, capture_output=True, text=True).stdout
    return [finding for finding in json.loads(report)["findings"] if finding["code"] in CODES]


def plant_blank(text: str, chance: random.Random) -> str | None:
    places = [match.end() for match in re.finditer(r"[a-z]{3} (?:to|within|of|by) (?=[a-z])", text)]
    place = chance.choice(places) if places else None
    return None if place is None else text[:place] + chance.choice(BLANKS) + " " + text[place:]


def plant_figure(text: str, chance: random.Random) -> str | None:
    matches = list(re.finditer(NUMBER, text))
    match = chance.choice(matches) if matches else None
    return match and text[: match.start(1)] + str(int(match[1]) * 2) + text[match.end(1) :]


def plant_term(text: str, chance: random.Random) -> str | None:
    terms = sorted(set(re.findall(r"[“\"]\**([A-Z][a-z]+ [A-Z][a-z]+)\**[”\"]\**(?: means|\))", text)))
    uses = [(term, list(re.finditer(rf"(?<=[a-z] ){term}(?=[,.]| [a-z])", text))) for term in terms]
    uses = [(term, found) for term, found in uses if len(found) >= 3]
    if not uses:
        return None
    term, found = chance.choice(uses)
    others = [name for noun in NOUNS if (name := f"{term.split()[0]} {noun}")[:-1] not in text]
    match = chance.choice(found)
    return text[: match.start()] + chance.choice(others) + text[match.end() :] if others else None


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("binary")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", type=int)
    parser.add_argument("--list", action="store_true")
    options = parser.parse_args()
    binary = str(Path(options.binary).resolve())
    files = sorted(options.folder.glob("*.md"))
    notices = {file.name: file.read_text() for file in (files if options.half is None else files[options.half :: 2])}
    untouched = findings(binary, notices)
    for finding in untouched if options.list else []:
        print(f"{finding['file']}:{finding['line']} {finding['code']} {finding['message']}")
    before = collections.Counter((finding["file"], finding["code"]) for finding in untouched)
    result: dict[str, object] = {"notices": len(notices), "alarms": collections.Counter(finding["code"] for finding in untouched)}
    for code, plant in [("unfinished-text", plant_blank), ("figure-mismatch", plant_figure), ("inconsistent-term", plant_term)]:
        planted = {name: changed for name, text in notices.items() if (changed := plant(text, random.Random(name)))}
        after = collections.Counter((finding["file"], finding["code"]) for finding in findings(binary, planted))
        keys = [("content/" + name, code) for name in planted]
        result[code] = {"planted": len(keys), "caught": sum(after[key] > before[key] for key in keys)}
    print(json.dumps(result))


if __name__ == "__main__":
    main()
