#!/usr/bin/python3
"""Compares the CPU time and peak memory of a HEIC's thumbnail with those of its full decode, and with vipsthumbnail's.

Needs Debian's libvips-tools, and GNU time. docs/performance.md describes the method.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

RUNS: int = 5


def measure(command: list[str], folder: Path) -> tuple[float, float]:
    """Returns the median CPU milliseconds and peak MiB of a command."""
    times: list[float] = []
    peaks: list[float] = []
    report = folder / "peak"
    for _ in range(RUNS):
        # A child of this process would start with Python's own peak, so GNU time takes that reading.
        timed = ["time", "--format", "%M", "--output", str(report), *command]
        child = subprocess.Popen(timed, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, start_new_session=True)
        _, status, usage = os.wait4(child.pid, 0)
        if status != 0:
            sys.exit(f"bench-heic: {' '.join(command)} failed")
        times.append((usage.ru_utime + usage.ru_stime) * 1000)
        peaks.append(int(report.read_text()) / 1024)
    return statistics.median(times), statistics.median(peaks)


def commands(britmap: str, photo: Path, folder: Path) -> dict[str, list[str]]:
    def show(cells: str) -> list[str]:
        return [britmap, "show", "--size", cells, "--cell", "10x20", "--graphics", "sixel", "--no-cache", str(photo)]

    # No phone's own thumbnail is as large as 600 pixels, so that size has every tile decoded.
    return {
        "britmap, 200 px": show("20x10"),
        "britmap, 600 px": show("60x30"),
        "vipsthumbnail, 200 px": ["vipsthumbnail", str(photo), "--size", "200x200", "-o", str(folder / "out.ppm")],
        "vipsthumbnail, 600 px": ["vipsthumbnail", str(photo), "--size", "600x600", "-o", str(folder / "out.ppm")],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--britmap", default="britmap", help="the program to measure")
    parser.add_argument("photos", nargs="+", type=Path, help="HEIC files, or folders of them")
    options = parser.parse_args()
    found = [file for path in options.photos for file in (sorted(path.rglob("*")) if path.is_dir() else [path])]
    photos = [file for file in found if file.suffix.lower() in (".heic", ".heif")]
    if not photos:
        print("bench-heic: no HEIC file was given, so there is nothing to measure")
        return
    for program in ("vipsthumbnail", "time"):
        if not shutil.which(program):
            sys.exit(f"bench-heic: {program} is missing; install libvips-tools and time")
    with tempfile.TemporaryDirectory() as name:
        for photo in photos:
            results = {
                label: measure(command, Path(name))
                for label, command in commands(options.britmap, photo.resolve(), Path(name)).items()
            }
            print(photo.name)
            for label, (milliseconds, mebibytes) in results.items():
                share = milliseconds / results["britmap, 600 px"][0]
                print(f"  {label:22} {milliseconds:6.0f} ms {share:7.1%} of a full decode {mebibytes:6.1f} MiB")


if __name__ == "__main__":
    main()
