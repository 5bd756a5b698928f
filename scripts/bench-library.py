#!/usr/bin/python3
"""Compares the library, as Examples/Thumbnails uses it, with vipsthumbnail on JPEG, PNG, WebP and HEIC.

Needs Debian's libvips-tools, libheif-examples, python3-numpy and python3-pil, and GNU time. docs/performance.md
describes the method.
"""

import argparse
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

try:
    from PIL import Image

    from bench.measuring import Unusable, peak_mebibytes, psnr, references, run
    from bench.photos import HEIC_SUFFIXES, SUFFIXES, by_kind, find_photos, kind, make_photos
except ImportError as missing:
    sys.exit(f"bench-library: {missing}; install python3-numpy and python3-pil")

WIDTHS: list[int] = [256, 1600]
# The least number of files that one process is given. The slower formats need fewer to dwarf its start-up.
BATCHES: dict[str, int] = {"Baseline JPEG": 24, "Progressive JPEG": 12, "PNG": 9, "WebP": 9, "HEIC": 3}


def convert(photo: Path, to: str, folder: Path) -> Path:
    result = folder / f"{photo.stem}.{to.lower()}"
    if to == "HEIC":
        run(["heif-enc", "-q", "50", "-p", "preset=ultrafast", "-o", str(result), str(photo)], folder / "log")
    else:
        with Image.open(photo) as image:
            image.convert("RGB").save(result)
    return result


def commands(ours: Path, files: list[Path], width: int, folder: Path) -> dict[str, list[str]]:
    """Each writes NAME.thumb.jpg in `folder`. libvips takes the least CPU with one thread."""
    names = [str(file) for file in files]
    vips = ["vipsthumbnail", "--vips-concurrency=1", "--size", f"{width}x", "-o", f"{folder}/%s.thumb.jpg[Q=85,strip]"]
    return {"ours": [str(ours), str(width), *names], "vips": [*vips, *names]}


def median_times(programs: dict[str, list[str]], runs: int, folder: Path) -> dict[str, float]:
    """The programs take turns, so that a busy machine slows them alike."""
    rounds = [{name: run(command, folder / "log") for name, command in programs.items()} for _ in range(runs)]
    return {name: statistics.median(times[name] for times in rounds) for name in programs}


def score(photo: Path, thumbnail: Path, folder: Path) -> float:
    if kind(photo) == "HEIC":
        whole = folder / "whole.png"
        run(["vips", "autorot", str(photo), f"{whole}[compression=0]"], folder / "log")
        photo = whole
    with Image.open(thumbnail) as image:
        return psnr(image.convert("RGB"), references(photo, image.size), blur=0)


def compare(ours: Path, name: str, photos: list[Path], start_up: dict[str, float], runs: int, folder: Path) -> None:
    # Every photo comes equally often, and under another name each time so that no cache can answer.
    repeats = -(-BATCHES.get(name, 1) // len(photos))
    files: list[Path] = []
    for number, photo in enumerate(photos * repeats):
        files.append(folder / f"{name.replace(' ', '-')}-{number}{photo.suffix}")
        shutil.copyfile(photo, files[-1])
    for width in WIDTHS:
        programs = commands(ours, files, width, folder)
        peaks: dict[str, float] = {}
        scores: dict[str, float] = {}
        for program, command in programs.items():
            peaks[program] = peak_mebibytes(command, folder / "log")
            scores[program] = statistics.mean(
                score(file, file.with_suffix(".thumb.jpg"), folder) for file in files[: len(photos)])
        times = median_times(programs, runs, folder)
        each = {program: (times[program] - start_up[program]) / len(files) for program in programs}
        pairs = "".join(f"{figures['ours']:9.1f} /{figures['vips']:6.1f}" for figures in (each, peaks, scores))
        print(f"{name:<18}{len(files):6}{width:6}{each['vips'] / each['ours']:10.2f}{pairs}", flush=True)
    for file in files:
        file.unlink()


def benchmark(ours: Path, paths: list[Path], runs: int, folder: Path) -> None:
    photos = find_photos(paths, SUFFIXES | HEIC_SUFFIXES) if paths else make_photos(folder)
    groups = by_kind(photos)
    originals = groups.get("Baseline JPEG", groups.get("Progressive JPEG", []))[:3]
    for name in ("PNG", "WebP", "HEIC"):
        if name not in groups and originals:
            groups[name] = [convert(photo, name, folder) for photo in originals]
    dot = folder / "dot.jpg"
    Image.new("RGB", (8, 8)).save(dot)
    start_up = median_times(commands(ours, [dot], 8, folder), runs, folder)
    print(f"Start-up, taken off below: {start_up['ours']:.0f} ms, and vipsthumbnail's {start_up['vips']:.0f} ms")
    pairs = "".join(f"{title:>17}" for title in ("CPU ms a file", "peak MiB", "PSNR"))
    print(f"{'Ours / vips':<18}{'files':>6}{'width':>6}{'less CPU':>10}{pairs}")
    for name, group in groups.items():
        try:
            compare(ours, name, group, start_up, runs, folder)
        except Unusable as reason:
            print(f"Left out: {name}: {reason}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--thumbnails", required=True, type=Path, metavar="BINARY", help="a release build")
    parser.add_argument("--runs", type=int, default=3, help="timed runs of each program on each batch (default 3)")
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="photos or folders; by default, made up")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    for program in (options.thumbnails.absolute(), "vipsthumbnail", "heif-enc", "time"):
        if not shutil.which(program):
            sys.exit(f"bench-library: cannot find {program}; `make bench` builds or installs it")
    with tempfile.TemporaryDirectory() as folder:
        try:
            benchmark(options.thumbnails.absolute(), options.paths, options.runs, Path(folder))
        except Unusable as reason:
            sys.exit(f"bench-library: {reason}")


if __name__ == "__main__":
    main()
