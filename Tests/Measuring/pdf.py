#!/usr/bin/env python3
"""Check the PDF of each notice with veraPDF, and compare what pdftotext finds in it with the notice's words.

usage: pdf.py SMALLPRINT FOLDER... [--chromium N] [--keep DIR]

It needs typst, verapdf and pdftotext. A PDF may add only its title, its bullets and the repeated headers of its tables.
Words are compared as a set with counts, since pdftotext chooses its own order for cells and for right-to-left text. A word
that a line break parts counts if its pieces are there. `--chromium` also times Chromium's printing of every Nth page.
The last line printed is JSON, and the status is 1 if a PDF fails.
"""
import argparse
import collections
import html
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
import unicodedata
from pathlib import Path

SUFFIXES = {".md", ".html", ".txt", ".docx"}


def words(text: str) -> collections.Counter[str]:
    """In Chinese, Japanese and Korean, and in scripts whose letters join, each letter counts alone."""
    bare = "".join(letter for letter in unicodedata.normalize("NFKD", text).casefold() if unicodedata.category(letter) not in ("Cf", "Mn"))
    return collections.Counter(re.findall(r"[^\W_\u0590-\U0010ffff]+|[^\W_]", bare))


def missing_letters(notice: str, found: str) -> int:
    own, printed = words(notice), words(found)
    lost, spare = (collections.Counter("".join(side.elements())) for side in (own - printed, printed - own))
    return (lost - spare).total()


def timed(*command: str | Path) -> tuple[subprocess.CompletedProcess[bytes], float]:
    start = time.perf_counter()
    return subprocess.run(command, capture_output=True), time.perf_counter() - start


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("binary")
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--chromium", type=int)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    scratch = tempfile.TemporaryDirectory()
    work = options.keep or Path(scratch.name)
    work.mkdir(exist_ok=True)
    # Some notices are drafts, and those are printed too.
    (config := work / "_site.yml").write_text("diagnostics: {drafting-note: warning, tracked-changes: warning}\n")
    tally: collections.Counter[str] = collections.Counter()
    seconds: dict[str, list[float]] = collections.defaultdict(list)
    sources = sorted(path for folder in options.folders for path in folder.rglob("*") if path.suffix in SUFFIXES and not any(part.startswith("_") for part in path.relative_to(folder).parts))
    for number, source in enumerate(sources):
        own = next((path for folder in source.parents if (path := folder / "_site.yml").exists()), config)
        convert = [options.binary, "convert", source, "--config", own, "--to"]
        if (page := timed(*convert, "fragment")[0]).returncode:
            print("not a notice:", source)
            continue
        printed, taken = timed(*convert, "pdf")
        tally["notices"] += 1
        if printed.returncode:
            tally["faults"] += 1
            print(printed.stderr.decode().splitlines()[-1])
            continue
        (pdf := work / f"{number}-{source.stem}.pdf").write_bytes(printed.stdout)
        text = html.unescape(re.sub(r"<[^>]*>", " ", re.sub(r"</?(a|span|strong|em|u|s|ins|del|mark|code|sup|sub|bdi)\b[^>]*>", "", page.stdout.decode())))
        # The crop leaves out the foot of each page.
        found = subprocess.run(["pdftotext", "-raw", "-y", "0", "-x", "0", "-W", "700", "-H", "730" if b"/MediaBox[0 0 612" in printed.stdout.replace(b"MediaBox [", b"MediaBox[") else "780", pdf, "-"], capture_output=True).stdout.decode()
        tally.update({"words": words(text).total(), "words found whole": (words(text) & words(found)).total()})
        if lost := missing_letters(text, found):
            tally["faults"] += 1
            print(f"{pdf.name}: {lost} letters missing, as in", list(words(text) - words(found))[:8])
        if options.chromium and number % options.chromium == 0:
            (work / "page.html").write_bytes(timed(*convert, "html")[0].stdout)
            seconds["ours"].append(taken)
            seconds["chromium"].append(timed("chromium", "--headless", "--no-sandbox", f"--print-to-pdf={work}/chromium.out", work / "page.html")[1])
    for standard in ("2a", "ua1"):
        lines = timed("verapdf", "--format", "text", "--flavour", standard, *sorted(work.glob("*.pdf")))[0].stdout.decode().splitlines()
        tally[standard] = sum(line.startswith("PASS") for line in lines)
        print(*(line + "\n" for line in lines if not line.startswith("PASS")), sep="", end="")
    print(json.dumps({**tally, **{f"median seconds, {name}": round(statistics.median(times), 2) for name, times in seconds.items()}}))
    return int(tally["faults"] > 0 or not 0 < tally["notices"] == tally["2a"] == tally["ua1"])


if __name__ == "__main__":
    sys.exit(main())
