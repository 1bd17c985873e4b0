#!/usr/bin/env python3
"""Count the alarms of the translation check on real notices, and how many planted faults it catches.

usage: translations.py SMALLPRINT FOLDER [--languages de,fr] [--rounds N] [--list]

FOLDER has a folder for each language, with the originals in en/, as Markdown or HTML. In each round, each translation
gets one changed figure, and then one dropped paragraph. A fault counts as caught if it brings a finding that was not
there before. Translations that are reported as a whole are left out of the planting. The last line printed is JSON.
"""
import argparse
import collections
import json
import random
import re
import subprocess
import tempfile
from pathlib import Path

CODES = {"translation-figures", "translation-gap", "untranslated-text", "translation-links"}
# What a reader does not see: tags, destinations, attribute lists, entities and the numbers of lists and headings.
MARKUP = re.compile(r"<head>.*?</head>|<(script|style).*?</\1>|<!--.*?-->|<[^>]*>|\]\([^)]*\)|\{[^}]*\}|&#?\w+;|https?://\S+|(?m:^[ #*\\]*\d+\\?[.)])", re.S)

Findings = list[dict[str, str]]


def findings(binary: str, files: dict[str, str]) -> Findings:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            path = Path(folder, "content", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        languages = sorted({name.split("/")[0] for name in files} - {"en"})
        Path(folder, "content/_site.yml").write_text(f"languages: {json.dumps(['en', *languages])}\n")
        report = subprocess.run([binary, "build", "--format", "json"], cwd=folder, capture_output=True, text=True).stdout
    return [finding for finding in json.loads(report)["findings"] if finding["code"] in CODES]


def change_figure(text: str, chance: random.Random) -> str | None:
    shown = MARKUP.sub(lambda match: " " * len(match[0]), text)
    matches = list(re.finditer(r"\d+", shown))
    if not matches:
        return None
    match = chance.choice(matches)
    return text[: match.start()] + str(int(match[0]) + chance.choice([1, 2, 3, 10, 30])) + text[match.end() :]


def drop_paragraph(text: str, chance: random.Random) -> str | None:
    pattern = r"<(p|li)\b[^>]*>(?:(?!<(?:p|li|ol|ul)\b).)*?</\1>" if "</p>" in text else r"(?<=\n\n)[^\s#|][^\n]*\n(?=\n)"
    matches = [match for match in re.finditer(pattern, text, re.S) if len(MARKUP.sub("", match[0]).encode()) >= 60]
    match = chance.choice(matches) if matches else None
    return match and text[: match.start()] + "\n" * match[0].count("\n") + text[match.end() :]


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("binary")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--languages", type=lambda names: ["en", *names.split(",")])
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--list", action="store_true")
    options = parser.parse_args()
    binary = str(Path(options.binary).resolve())
    paths = [path for path in sorted(options.folder.glob("*/*")) if path.parent.name in (options.languages or [path.parent.name])]
    files = {f"{path.parent.name}/{path.name}": path.read_text() for path in paths}
    translations = [name for name in files if not name.startswith("en/") and "en/" + name.split("/")[1] in files]
    untouched = findings(binary, files)
    for finding in untouched if options.list else []:
        print(f"{finding['file']}:{finding['line']} {finding['code']} {finding['message']}")
    whole = {finding["file"] for finding in untouched if re.match("this seems to translate|most of this", finding["message"])}
    known = {(finding["file"], finding["message"]) for finding in untouched}
    alarms = collections.Counter(finding["code"] for finding in untouched)
    result: dict[str, object] = {"pairs": len(translations), "reported as a whole": len(whole), "alarms": alarms}
    for plant, codes in [(change_figure, {"translation-figures"}), (drop_paragraph, {"translation-gap"})]:
        tally = {"planted": 0, "caught": 0}
        for turn in range(options.rounds):
            changed = {name: plant(files[name], random.Random(f"{name}{turn}")) for name in translations if "content/" + name not in whole}
            planted = {name: text for name, text in changed.items() if text}
            found = findings(binary, files | planted)
            caught = {item["file"] for item in found if item["code"] in codes and (item["file"], item["message"]) not in known}
            tally["planted"] += len(planted)
            for name, text in planted.items():
                tally["caught"] += "content/" + name in caught
                if options.list and "content/" + name not in caught:
                    place = next(index for index, letter in enumerate(text) if letter != files[name][index])
                    line = text.count("\n", 0, place) + 1
                    print(f"missed {plant.__name__} {name}:{line} {files[name][max(0, place - 30) : place + 50]!r} {text[place : place + 4]!r}")
        result[plant.__name__] = tally
    print(json.dumps(result))


if __name__ == "__main__":
    main()
