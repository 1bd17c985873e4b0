#!/usr/bin/env python3
"""Count how many of counsel's edits `smallprint apply` brings back into real notices.

usage: counsel.py SMALLPRINT FOLDER... [--edits N] [--seed N] [--keep DIR]

Each Markdown notice goes to Word, gets random edits, half of them tracked, and is saved by LibreOffice, which must be
installed. After `apply`, `diff --fail-on any` must find nothing that `apply` did not list, no line of an untouched
paragraph may differ but for its number, and a second run must change nothing. An unedited copy must show no difference.
The last line printed is JSON. It needs lxml.
"""
import argparse
import collections
import copy
import difflib
import json
import random
import re
import subprocess
import tempfile
import zipfile
from pathlib import Path

from lxml import etree

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
PHRASES = ["reasonable", "thirty (30) days", "in writing, and promptly", "5% of the fees*", "the [Customer]", "“Affiliates”", "A & B", "(if any)"]
Element = etree._Element


def text_of(element: Element) -> str:
    return "".join(node.text or "" for node in element.iter(W + "t"))


class Counsel:
    """Makes one edit at a time in a document's XML."""

    def __init__(self, root: Element, chance: random.Random) -> None:
        self.chance, self.is_tracked, self.count = chance, False, 9000
        self.free = [paragraph for paragraph in root.iter(W + "p") if len(text_of(paragraph).split()) >= 3]
        self.touched: list[str] = []

    def mark(self, kind: str) -> Element:
        self.count += 1
        return etree.Element(W + kind, {W + "id": str(self.count), W + "author": "Counsel", W + "date": "2026-01-01T00:00:00Z"})

    def run(self, text: str, like: Element | None = None) -> Element:
        run = etree.Element(W + "r")
        if like is not None and like.find(W + "rPr") is not None:
            run.append(copy.deepcopy(like.find(W + "rPr")))
        etree.SubElement(run, W + "t", {"{http://www.w3.org/XML/1998/namespace}space": "preserve"}).text = text
        return run

    def track(self, run: Element, kind: str) -> None:
        if self.is_tracked:
            run.addprevious(holder := self.mark(kind))
            holder.append(run)
            for text in run.findall(W + "t") if kind == "del" else []:
                text.tag = W + "delText"
        elif kind == "del":
            run.getparent().remove(run)

    def track_whole(self, element: Element, kind: str) -> None:
        if not self.is_tracked:
            return element.getparent().remove(element) if kind == "del" else None
        for properties in element.findall(W + "trPr"):
            properties.append(self.mark(kind))
        for paragraph in element.iter(W + "p"):
            etree.SubElement(paragraph.find(W + "pPr"), W + "rPr").append(self.mark(kind))
        for run in list(element.iter(W + "r")):
            self.track(run, kind)

    def isolate_words(self, paragraph: Element) -> Element | None:
        """Gives a few words a run of their own."""
        runs = [run for run in paragraph.iter(W + "r") if len(run.findall("*")) <= 2 and len(text_of(run).split()) >= 2]
        if not runs:
            return None
        run = self.chance.choice(runs)
        words = list(re.finditer(r"\S+", text := text_of(run)))
        first = self.chance.randrange(len(words))
        start, end = words[first].start(), words[min(first + self.chance.randrange(3), len(words) - 1)].end()
        parts = [self.run(part, run) for part in (text[:start], text[start:end], text[end:])]
        for part in filter(text_of, parts):
            run.addprevious(part)
        run.getparent().remove(run)
        return parts[1]

    def edit_words(self, kind: str, paragraph: Element) -> bool:
        if (run := self.isolate_words(paragraph)) is None:
            return False
        if kind in ("replace", "insert"):
            run.addnext(new := self.run((" " if kind == "insert" else "") + self.chance.choice(PHRASES), run))
            self.track(new, "ins")
        if kind in ("replace", "delete"):
            self.track(run, "del")
        if kind in ("b", "i"):
            if (properties := run.find(W + "rPr")) is None:
                run.insert(0, properties := etree.Element(W + "rPr"))
            former = copy.deepcopy(properties)
            properties.remove(own) if (own := properties.find(W + kind)) is not None else properties.append(etree.Element(W + kind))
            if self.is_tracked:
                properties.append(change := self.mark("rPrChange"))
                change.append(former)
        if kind == "link" and run.getparent() is paragraph:
            run.addprevious(field := etree.Element(W + "fldSimple", {W + "instr": f'HYPERLINK "https://example.com/{self.count}"'}))
            field.append(run)
        return True

    def edit_blocks(self, kind: str, paragraph: Element) -> bool:
        row = next(paragraph.iterancestors(W + "tr"), None)
        if row is not None and (kind == "move" or row.find(f"{W}trPr/{W}tblHeader") is not None):
            return False
        block = paragraph if row is None else row
        self.free = [other for other in self.free if other not in list(block.iter(W + "p"))]
        self.touched += map(text_of, block.iter(W + "p"))
        if kind != "remove":
            new = copy.deepcopy(block)
            for inner in new.iter(W + "p") if kind == "add" else []:
                inner[1:] = [self.run(f"New wording {self.count} {self.chance.choice(PHRASES)} applies.")]
            etree.strip_elements(new, W + "bookmarkStart", W + "bookmarkEnd")
            alike = [other for other in self.free if etree.tostring(other[0]) == etree.tostring(paragraph[0]) and other.getparent() is block.getparent()]
            if kind == "move" and not alike:
                return False
            (self.chance.choice(alike) if kind == "move" else block).addnext(new)
            self.count += 1
            self.track_whole(new, "ins")
        if kind != "add":
            # LibreOffice gives the next paragraph the style of one whose deletion is tracked.
            self.touched += map(text_of, list(block.itersiblings())[:1])
            self.track_whole(block, "del")
        return True

    def edit(self) -> str | None:
        paragraph = self.free.pop(self.chance.randrange(len(self.free)))
        self.touched.append(text_of(paragraph))
        self.is_tracked = self.chance.random() < 0.5
        kind = self.chance.choice(["replace", "replace", "insert", "delete", "b", "i", "link", "add", "remove", "move"])
        is_made = self.edit_blocks(kind, paragraph) if kind in ("add", "remove", "move") else self.edit_words(kind, paragraph)
        return kind if is_made else None


def edit_file(sent: Path, edited: Path, count: int, chance: random.Random) -> tuple[int, list[str]]:
    with zipfile.ZipFile(sent) as source, zipfile.ZipFile(edited, "w") as target:
        counsel = Counsel(root := etree.fromstring(source.read("word/document.xml")), chance)
        made = sum(bool(counsel.free and counsel.edit()) for _ in range(count))
        for name in source.namelist():
            target.writestr(name, etree.tostring(root) if name == "word/document.xml" else source.read(name))
    return made, counsel.touched


def stray_lines(old: str, new: str, touched: list[str]) -> list[str]:
    """The lines that changed, but for their numbers, although no edited paragraph has their words."""
    def bare(text: str) -> list[str]:
        return [re.sub(r"^[\s#>*]*(\(?\w{1,4}\\?[.)][\d.]*)?", "", line) for line in text.splitlines() if line.strip()]

    gone = collections.Counter(bare(old)) - collections.Counter(bare(new))
    known = "".join(re.findall(r"\w", "".join(touched)))

    def is_edited(cell: str) -> bool:
        words = re.findall(r"[^\W_]+", cell)
        return bool(words) and all(word in known for word in words)

    # A line of markup alone goes with its passage.
    return [line for line in gone if not re.fullmatch(r"(<[^>]*>|\{:.*\}|[-=|\s])*", line) and not any(map(is_edited, re.sub(r"^title:|\]\([^)]*\)|<[^>]*>|\{[^}]*\}|&\w+;", " ", line).split("|")))]


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("binary")
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--edits", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    scratch = tempfile.TemporaryDirectory()
    work = options.keep or Path(scratch.name)
    (work / "sent").mkdir(parents=True)

    def run(*words: str) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run([Path(options.binary).resolve(), *words], cwd=work, capture_output=True)

    notices: dict[str, tuple[str, int, list[str]]] = {}
    for number, path in enumerate(sorted(path for folder in options.folders for path in folder.rglob("*.md"))):
        name = f"{number}-{path.stem.replace('.', '-')}"
        (work / f"{name}.md").write_bytes(path.read_bytes())
        if (sent := run("convert", f"{name}.md", "--to", "docx")).returncode == 0:
            (work / f"sent/{name}-same.docx").write_bytes(sent.stdout)
            made, touched = edit_file(work / f"sent/{name}-same.docx", work / f"sent/{name}.docx", options.edits, random.Random(f"{name}{options.seed}"))
            notices[name] = (path.read_bytes().decode(), made, touched)
    files = sorted(map(str, (work / "sent").iterdir()))
    for start in range(0, len(files), 100):
        subprocess.run(["soffice", "--headless", "--convert-to", "docx:MS Word 2007 XML", "--outdir", work, *files[start : start + 100]], capture_output=True)
    tally = collections.Counter(notices=len(notices))
    for name, (old, made, touched) in notices.items():
        source, returned = f"{name}.md", f"{name}.docx"
        faults = {"unedited copy differs": run("diff", source, f"{name}-same.docx", "--fail-on", "any").returncode != 0}
        faults["unedited copy gives edits"] = b"has all the edits" not in run("apply", f"{name}-same.docx", source, "--dry-run").stderr
        report = run("apply", returned, source)
        new = (work / source).read_bytes().decode()
        left = int(found[1]) if (found := re.search(rb"and (\d+) (is|are) left", report.stdout)) else 0
        changes = json.loads(run("diff", source, returned, "--fail-on", "any", "--format", "json").stdout or '{"notices": []}')["notices"]
        remaining = [change for notice in changes for change in notice["changes"] + notice["otherChanges"] if change["kind"] != "renumbered" or not left]
        faults["unlisted difference"] = len(remaining) > 2 * left or report.returncode != (1 if left else 0)
        faults["crash"] = report.returncode < 0
        faults["other line touched"] = bool(stray_lines(old, new, touched))
        run("apply", returned, source)
        faults["second run changes it"] = (work / source).read_bytes().decode() != new
        tally.update({"edits": made, "left": left, **{fault: int(is_found) for fault, is_found in faults.items()}})
        if left or any(faults.values()):
            print(name, f"{left} left", [fault for fault in faults if faults[fault]], stray_lines(old, new, touched)[:1])
        if options.keep:
            (work / f"{name}.txt").write_bytes(report.stdout + report.stderr + "".join(difflib.unified_diff(old.splitlines(True), new.splitlines(True), n=1)).encode())
            (work / f"{name}.old").write_bytes(old.encode())
    print(json.dumps(tally))


if __name__ == "__main__":
    main()
