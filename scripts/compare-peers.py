#!/usr/bin/python3
"""Compares `britmap show` with djpeg, timg, chafa and img2sixel: CPU time, peak memory, bytes sent and PSNR.

Needs Debian's python3-numpy, python3-pil and libsixel-bin, and GNU time. docs/performance.md describes the method.
"""

import argparse
import fcntl
import os
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import TypeAlias

try:
    from PIL import Image

    from bench.measuring import Unusable, peak_mebibytes, psnr, references, run
    from bench.photos import Size, by_kind, find_photos, make_photos
except ImportError as missing:
    sys.exit(f"compare-peers: {missing}; install python3-numpy and python3-pil")

CELL: Size = (10, 20)
SIZES: list[Size] = [(120, 80), (800, 600)]
# What a peer's help must mention, and what is wrong with it otherwise.
NEEDS: dict[str, tuple[str, str]] = {"chafa": ("--probe", "is too old"), "timg": ("sixel", "has no sixel")}


@dataclass
class Result:
    """djpeg sends nothing, and timg cannot stretch a picture, so they have no score."""

    milliseconds: float
    mebibytes: float
    kilobytes: float | None = None
    psnr: float | None = None
    blurred_psnr: float | None = None


# For each photo, each program's result.
Results: TypeAlias = dict[Path, dict[str, Result]]


def djpeg_divisor(photo: Path, size: Size) -> int:
    """The greatest of libjpeg's quick reductions that still covers the size."""
    with Image.open(photo) as image:
        room = min(image.width / size[0], image.height / size[1])
    return next((divisor for divisor in (8, 4, 2) if divisor <= room), 1)


def command(name: str, program: str, photo: Path, size: Size) -> list[str]:
    cells = f"{size[0] // CELL[0]}x{size[1] // CELL[1]}"
    options = {
        "britmap": f"show --size {cells} --cell {CELL[0]}x{CELL[1]} --mode stretch --graphics sixel --no-cache",
        "djpeg": f"-scale 1/{djpeg_divisor(photo, size)} -outfile {os.devnull}",
        "timg": f"-p sixel -g {cells} -b black",
        "chafa": f"-f sixels --probe off -s {cells} --stretch",
        "img2sixel": f"-w {size[0]} -h {size[1]}",
    }
    return [program, *options[name].split(), str(photo)]


def open_terminal() -> int:
    """A terminal that only has a size, since timg has no option for the size of a cell."""
    _, terminal = os.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 50, 100, 100 * CELL[0], 50 * CELL[1]))
    return terminal


def decoded(sixel: Path, size: Size) -> Image.Image:
    picture = sixel.with_suffix(".png")
    run(["sixel2png", "-i", str(sixel), "-o", str(picture)], sixel.with_suffix(".log"))
    with Image.open(picture) as image:
        # A program may round the height to whole bands of six pixels.
        if image.width != size[0] or abs(image.height - size[1]) >= 6:
            raise Unusable(f"it drew {image.width}×{image.height}")
        return image.convert("RGB").crop((0, 0, size[0], min(size[1], image.height)))


def is_transparent(photo: Path) -> bool:
    with Image.open(photo) as image:
        return image.convert("RGBA").getextrema()[3][0] < 255


def measure(
    programs: dict[str, str], photo: Path, size: Size, runs: int, folder: Path, terminal: int
) -> dict[str, Result]:
    outputs = {name: folder / f"{photo.stem}-{size[0]}-{name}.six" for name in programs}
    commands = {name: command(name, program, photo, size) for name, program in programs.items()}
    inputs = {name: terminal if name == "timg" else subprocess.DEVNULL for name in programs}
    candidates = references(photo, size)
    results: dict[str, Result] = {}
    for name in programs:
        try:
            result = Result(0, peak_mebibytes(commands[name], outputs[name], inputs[name]))
            result.kilobytes = outputs[name].stat().st_size / 1000 or None
            if name not in ("djpeg", "timg"):
                image = decoded(outputs[name], size)
                result.psnr = psnr(image, candidates, blur=0)
                result.blurred_psnr = psnr(image, candidates, blur=1)
            results[name] = result
        except Unusable as reason:
            print(f"Left out: {photo.name} at {size[0]}×{size[1]} for {name}: {reason}")
    # The programs take turns, so that a busy machine slows them alike.
    rounds = [{name: run(commands[name], outputs[name], inputs[name]) for name in results} for _ in range(runs)]
    for name, result in results.items():
        result.milliseconds = statistics.median(times[name] for times in rounds)
    return results


def mean(results: list[Result]) -> Result:
    columns = zip(*map(astuple, results))
    return Result(*(statistics.geometric_mean(column) if all(column) else None for column in columns))


def print_results(title: str, results: Results, names: list[str]) -> None:
    print(f"\n{title:<36}{'CPU ms':>9}{'peak MiB':>9}{'kB':>9}{'PSNR':>9}{'blurred':>9}{'CPU / ours':>12}")
    rows = [(photo.name, row) for photo, row in results.items()]
    # Means can be compared only if they are over the same photos.
    complete = [name for name in names if all(name in row for row in results.values())]
    means = {name: mean([row[name] for row in results.values()]) for name in complete}
    for label, row in [*rows, (f"geometric mean of {len(rows)}", means)]:
        for name, result in row.items():
            figures = "".join(f"{'-':>9}" if value is None else f"{value:9.1f}" for value in astuple(result))
            ratio = result.milliseconds / row["britmap"].milliseconds
            print(f"{label[:25] if name == 'britmap' else '':<26}{name:<10}{figures}{ratio:12.2f}", flush=True)


def find_programs(britmap: str, peers: dict[str, str]) -> dict[str, str]:
    sources = {britmap: "run `make build`", "sixel2png": "install libsixel-bin", "time": "install it"}
    for needed, source in sources.items():
        if not shutil.which(needed):
            sys.exit(f"compare-peers: cannot find {needed}; {source}")
    programs = {"britmap": britmap}
    for name, program in peers.items():
        if not shutil.which(program):
            print(f"Missing peer: {name} is not installed.")
            continue
        about = answer(program, "-version" if name == "djpeg" else "--version").partition("\n")[0]
        if name in NEEDS and NEEDS[name][0] not in answer(program, "--help"):
            print(f"Missing peer: {about} {NEEDS[name][1]}; name another with --{name} or {name.upper()}.")
            continue
        print(f"Peer: {about}")
        programs[name] = program
    return {name: os.path.abspath(shutil.which(program) or program) for name, program in programs.items()}


def answer(program: str, option: str) -> str:
    return subprocess.run([program, option], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--britmap", required=True, metavar="BINARY", help="a release build")
    parser.add_argument("--chafa", default=os.environ.get("CHAFA", "chafa"), metavar="BINARY", help="or set CHAFA")
    parser.add_argument("--timg", default=os.environ.get("TIMG", "timg"), metavar="BINARY", help="or set TIMG")
    parser.add_argument("--runs", type=int, default=5, help="timed runs of each program on each photo (default 5)")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep each program's pictures here, to look at")
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="photos or folders; by default, made up")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    peers = {"djpeg": "djpeg", "timg": options.timg, "chafa": options.chafa, "img2sixel": "img2sixel"}
    programs = find_programs(options.britmap, peers)
    terminal = open_terminal()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        photos = find_photos(options.paths) if options.paths else make_photos(folder)
        for photo in list(filter(is_transparent, photos)):
            print(f"Left out: {photo.name} has transparency, for which there is no one right result")
            photos.remove(photo)
        for kind, group in by_kind(photos).items():
            able = {name: program for name, program in programs.items() if name != "djpeg" or "JPEG" in kind}
            for size in SIZES:
                rows = {photo: measure(able, photo, size, options.runs, folder, terminal) for photo in group}
                results = {photo: row for photo, row in rows.items() if "britmap" in row}
                if not results:
                    sys.exit(f"compare-peers: no {kind} could be compared")
                print_results(f"{kind}, {size[0]}×{size[1]}", results, list(able))


if __name__ == "__main__":
    main()
