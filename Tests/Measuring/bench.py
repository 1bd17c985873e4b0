#!/usr/bin/env python3
"""Time `smallprint build` beside other tools on the same notices, in one run.

The work is several copies of the folder, each file made unique. For Markdown, Hugo writes HTML and plain text through
bare templates and neither sanitizes nor lists links, so the comparison favours it. For HTML, nh3 only sanitizes, in
memory. The tools take turns, and medians are printed as JSON. Needs `hugo`, GNU `time` and requirements.txt.
"""
import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nh3

HUGO_FILES = {
    "hugo.toml": """baseURL = "https://example.com/"
disableKinds = ["taxonomy", "term", "rss", "sitemap", "robotsTXT", "404", "section", "home"]
uglyURLs = true
outputFormats.txt = {mediaType = "text/plain", isPlainText = true}
outputs.page = ["html", "txt"]
markup.goldmark.renderer.unsafe = true
markup.highlight.codeFences = false
""",
    "layouts/_default/single.html": "<!doctype html><title>{{ .Title }}</title><main>{{ .Content }}</main>",
    "layouts/_default/single.txt": "{{ .Plain }}",
}
Sample = dict[str, float]


def write(path: Path, data: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def lay_out(notices: Path, suffix: str, copies: int, root: Path) -> list[Path]:
    for name, text in HUGO_FILES.items():
        write(root / name, text.encode())
    # The key of old addresses is renamed, since every copy would claim the same ones.
    return [write(root / "content" / f"copy-{copy}" / source.relative_to(notices),
                  source.read_bytes().replace(b"redirect_from:", b"former_paths:") + b"\n\nEdition %d.\n" % copy)
            for copy in range(copies) for source in sorted(notices.rglob("*" + suffix))]


def run(command: list[str], root: Path, count: int) -> Sample:
    shutil.rmtree(root / "out", ignore_errors=True)
    start = time.perf_counter()
    done = subprocess.run(["/usr/bin/time", "-f", "%U %S %M", "-o", "used", *command], cwd=root, capture_output=True)
    seconds = time.perf_counter() - start
    written = len(list(root.glob("out/copy-*/**/*.txt")))
    if done.returncode or written != count:
        sys.exit(f"{command[0]} wrote {written} of {count} notices: {done.stderr.decode(errors='replace')[-300:]}")
    user, system, peak = map(float, (root / "used").read_text().split())
    return {"seconds": seconds, "processor_seconds": user + system, "peak_mib": peak / 1024}


def sanitize(files: list[Path]) -> Sample:
    pages = [file.read_text(errors="replace") for file in files]
    start = time.process_time()
    for page in pages:
        nh3.clean(page)
    return {"processor_seconds": time.process_time() - start}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("smallprint", type=os.path.abspath)
    parser.add_argument("notices", type=Path, help="a folder of Markdown or HTML notices")
    parser.add_argument("--copies", type=int, default=35)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--beside", type=os.path.abspath, help="another smallprint to time, such as the last release")
    parser.add_argument("--config", type=os.path.abspath, help="a _site.yml for the Markdown build")
    args = parser.parse_args()
    binaries = {"smallprint": args.smallprint} | ({"beside": args.beside} if args.beside else {})

    for suffix, rival, measure in [(".md", "hugo", "seconds"), (".html", "nh3", "processor_seconds")]:
        # Memory-backed where possible: a shared disk's noise is larger than the differences measured.
        with tempfile.TemporaryDirectory(dir="/dev/shm" if os.path.isdir("/dev/shm") else None) as folder:
            root = Path(folder)
            files = lay_out(args.notices, suffix, args.copies, root)
            if not files:
                print(f"{args.notices} has no {suffix} notices.", file=sys.stderr)
                continue
            hugo = ["hugo", "--quiet", "-d", "out"]
            config = ["--config", args.config] if args.config and suffix == ".md" else []
            rounds = [{name: run([binary, "build", "--output", "out", *config], root, len(files))
                       for name, binary in binaries.items()}
                      | {rival: run(hugo, root, len(files)) if rival == "hugo" else sanitize(files)}
                      for _ in range(args.runs)]
            result: dict[str, object] = {"notices": len(files), "mib": sum(f.stat().st_size for f in files) >> 20}
            for name, sample in rounds[0].items():
                medians = {key: statistics.median(one[name][key] for one in rounds) for key in sample}
                medians["times_ours"] = statistics.median(r[name][measure] / r["smallprint"][measure] for r in rounds)
                result[name] = {key: round(value, 3) for key, value in medians.items()}
            print(json.dumps(result))


if __name__ == "__main__":
    main()
