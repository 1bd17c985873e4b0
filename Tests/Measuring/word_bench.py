#!/usr/bin/env python3
"""Time `smallprint build` of a folder of Word documents beside pandoc, and on longer and longer documents.

smallprint builds the folder, with pages, plain text and checked links. pandoc converts each file to HTML. The long
documents repeat the body of the folder's longest. Medians are printed as JSON. Needs `pandoc` and GNU `time`.
"""
import argparse
import json
import os
import resource
import shutil
import statistics
import subprocess
import tempfile
import zipfile
from pathlib import Path

BODY = "word/document.xml"
Sample = dict[str, float]


def processor_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def measure(commands: list[list[str]], root: Path) -> Sample:
    shutil.rmtree(root / "site", ignore_errors=True)
    start, peak = processor_seconds(), 0
    for command in commands:
        subprocess.run(["/usr/bin/time", "-f", "%M", "-o", "used", *command], cwd=root, capture_output=True, check=True)
        peak = max(peak, int((root / "used").read_text()))
    return {"processor_seconds": processor_seconds() - start, "peak_mib": peak / 1024}


def medians(samples: list[Sample]) -> Sample:
    return {key: round(statistics.median(sample[key] for sample in samples), 3) for key in samples[0]}


def empty_content(root: Path) -> Path:
    content = root / "content"
    shutil.rmtree(content, ignore_errors=True)
    content.mkdir()
    (content / "_site.yml").write_text("docx: true\ndiagnostics: {drafting-note: warning, tracked-changes: warning}\n")
    return content


def body_size(file: Path) -> int:
    with zipfile.ZipFile(file) as archive:
        return archive.getinfo(BODY).file_size


def lengthen(source: Path, times: int, target: Path) -> None:
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            part = old.read(name)
            if name == BODY:
                start, end = part.index(b"<w:body>") + len(b"<w:body>"), part.rindex(b"<w:sectPr")
                part = part[:start] + part[start:end] * times + part[end:]
            new.writestr(name, part)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("smallprint", type=os.path.abspath)
    parser.add_argument("folder", type=Path, help="a folder of .docx files")
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    files = sorted(args.folder.glob("*.docx"))
    build = [[args.smallprint, "build"]]
    with tempfile.TemporaryDirectory(dir="/dev/shm" if os.path.isdir("/dev/shm") else None) as folder:
        root = Path(folder)
        content = empty_content(root)
        pandoc = [["pandoc", str(shutil.copy(file, content)), "-o", "out.html"] for file in files]
        rounds = [(measure(build, root), measure(pandoc, root)) for _ in range(args.runs)]
        ours, theirs = medians([one for one, _ in rounds]), medians([other for _, other in rounds])
        ratio = round(theirs["processor_seconds"] / ours["processor_seconds"], 1)
        print(json.dumps({"files": len(files), "smallprint": ours, "pandoc": theirs, "times_ours": ratio}))
        for times in (2, 20):
            long = empty_content(root) / "long.docx"
            lengthen(max(files, key=body_size), times, long)
            used = medians([measure(build, root) for _ in range(args.runs)])
            print(json.dumps({"copies": times, "xml_mib": round(body_size(long) / 2**20, 1), **used}))


if __name__ == "__main__":
    main()
