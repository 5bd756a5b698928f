#!/usr/bin/python3
"""Holds a key in BritMap, in real terminals on a virtual display, and reports what reaches the glass.

Needs Debian's python3-numpy and python3-pil, and skips any terminal that is missing. docs/performance.md has the method.
"""

import argparse
import random
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

try:
    import numpy

    from bench.album import COUNT, Album, Slot, find_slots, is_torn
    from bench.photos import find_photos, make_photos
    from bench.terminals import NEEDS, Window, missing_programs, window_for
except ImportError as missing:
    sys.exit(f"bench-terminals: {missing}; install python3-numpy and python3-pil")

HEADINGS: list[str] = ["Keys/s", "kB/step", "CPU ms", "Right", "Wrong", "Likeness", "Done, ms", "Ctrl-L"]


class Run:
    """One browser in one terminal."""

    def __init__(self, window: Window, album: Album, process_file: Path) -> None:
        self.window: Window = window
        self.album: Album = album
        while not process_file.exists():
            time.sleep(0.05)
        self.settle(2)
        self.process: str = process_file.read_text().strip()
        height, width = window.look().shape[:2]
        self.cell: tuple[int, int] = (width // window.columns, height // window.rows)

    def body(self) -> numpy.ndarray:
        """All but the footer, whose figures change."""
        screen: numpy.ndarray = self.window.look()
        return screen[:len(screen) // self.window.rows * (self.window.rows - 1)]

    def settle(self, quiet: float = 0.6) -> float:
        """Waits until the screen has been still for a while, and returns how long it went on changing."""
        start: float = time.monotonic()
        changed: float = start
        last: numpy.ndarray = self.body()[::3, ::3]
        while time.monotonic() < changed + quiet:
            time.sleep(0.01)
            screen: numpy.ndarray = self.body()[::3, ::3]
            if not numpy.array_equal(screen, last):
                last = screen
                changed = time.monotonic()
        return changed - start

    def press(self, *keys: str, count: int = 1, rate: int = 30) -> None:
        for key in keys:
            self.window.hold(key, count, rate).wait()
        self.settle()

    def bytes_written(self) -> int:
        """By the whole process, so text counts twice: ncurses writes it to memory first."""
        return int(Path(f"/proc/{self.process}/io").read_text().split()[3])

    def against_redrawn(self, slots: list[Slot]) -> str:
        """How the screen differs from what it is once uncovered, and then after Ctrl-L."""
        scrolled: numpy.ndarray = self.body()
        if self.window.uncover():
            self.settle()
        differs: numpy.ndarray = (scrolled != self.body()).any(axis=2)
        self.press("ctrl+l")
        differs |= (scrolled != self.body()).any(axis=2)
        if any(differs[slot.top:slot.top + slot.height, slot.left:slot.left + slot.width].any() for slot in slots):
            return "PICTURES"
        # Some terminals leave behind the edge of a letter that overhangs its cell.
        return f"{differs.sum()} px" if differs.any() else "same"

    def measure(self, key: str, steps: int, rate: int, slots: list[Slot]) -> list[str]:
        screens: list[numpy.ndarray] = []
        written: int = self.bytes_written()
        used: float = self.window.processor_seconds()
        start: float = time.monotonic()
        keys = self.window.hold(key, steps, rate)
        while keys.poll() is None:
            # At random, so as not to keep step with the keys.
            time.sleep(random.uniform(0.015, 0.045))
            if slots and keys.poll() is None:
                screens.append(self.window.look())
        figures: list[str] = [
            f"{steps / (time.monotonic() - start):.0f}", f"{(self.bytes_written() - written) / steps / 1000:.0f}",
            f"{(self.window.processor_seconds() - used) / steps * 1000:.1f}"]
        done: float = self.settle()
        verdicts: Counter[tuple[bool, str]] = Counter(
            (slot.is_large, self.album.judge(screen, slot, self.cell)) for screen in screens for slot in slots)

        def share(is_large: bool) -> str:
            total: int = len(screens) * sum(slot.is_large == is_large for slot in slots)
            return f"{verdicts[is_large, 'right'] / total:.1%}" if total else "–"

        whole: list[numpy.ndarray] = [screen for screen in screens if not is_torn(screen, slots, self.cell)]
        wrong: int = sum(self.album.judge(screen, slot, self.cell) == "wrong" for screen in whole for slot in slots)
        return [
            *figures, share(False), str(wrong) if slots else "–", share(True), f"{done * 1000:.0f}",
            self.against_redrawn(slots)]

    def scroll(self, is_gallery: bool) -> None:
        """Finds the slots among the markers, sees every photograph once, and then measures each way."""
        self.press("Escape", "3" if is_gallery else "1", "f", "Return", "g")
        slots: list[Slot] = find_slots(self.window.look(), self.cell, is_gallery)
        small: list[Slot] = [slot for slot in slots if not slot.is_large]
        if not small:
            raise RuntimeError("it showed no pictures")
        rows_shown: int = len({slot.top for slot in small})
        # The last row of tiles may be short, and is not reached.
        steps: int = COUNT // (len(small) // rows_shown) - rows_shown
        rate: int = 10 if is_gallery else 30
        self.press("f", "Down", "Return", "g")
        self.press("Next", count=steps // rows_shown + 2, rate=4)
        self.press("g", "ctrl+l")
        for key, direction in (("j", "down"), ("k", "up")):
            # The selection crosses the screen before anything scrolls.
            self.press(key, count=rows_shown - 1)
            report(f"{'Gallery' if is_gallery else 'List'}, {direction}", self.measure(key, steps, rate, slots))

    def pan(self) -> None:
        self.press("2", "c", "ctrl+l")
        for key in ("j", "k"):
            self.press(key, count=10, rate=15)
        report("Map", self.measure("j", 10, 15, []))


def report(label: str, figures: list[str]) -> None:
    print(f"{label:<18}" + "".join(f"{figure:>10}" for figure in figures), flush=True)


def bench(terminal: str, size: str, album: Album, options: argparse.Namespace) -> None:
    columns, rows = (int(number) for number in size.split("x"))
    print()
    report(f"{terminal} {columns}×{rows}", HEADINGS)
    with tempfile.TemporaryDirectory() as scratch, window_for(terminal, columns, rows, Path(scratch)) as window:
        process_file: Path = Path(scratch) / "process"
        window.start(terminal, [
            "sh", "-c", 'echo $$ >"$0"; exec "$@"', str(process_file), options.britmap, str(album.file), "--offline",
            "--no-cache", "--memory-cache", "300MB", "--tiles", "none", *options.option])
        run = Run(window, album, process_file)
        for view in options.view or ["list", "gallery", "map"]:
            run.pan() if view == "map" else run.scroll(is_gallery=view == "gallery")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--britmap", required=True, metavar="BINARY", help="a release build")
    parser.add_argument("--terminal", action="append", choices=list(NEEDS), help="may repeat (default: all)")
    parser.add_argument("--size", action="append", choices=["120x36", "200x60"], help="may repeat (default: both)")
    parser.add_argument("--view", action="append", choices=["list", "gallery", "map"], help="may repeat (default: all)")
    parser.add_argument("--option", action="append", default=[], help="one for britmap: --option=--scroll=repaint")
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="photos or folders; by default, made up")
    options: argparse.Namespace = parser.parse_args()
    program: str | None = shutil.which(options.britmap)
    if not program:
        sys.exit(f"bench-terminals: cannot find {options.britmap}; run `make build`")
    options.britmap = str(Path(program).absolute())

    terminals: list[str] = []
    for terminal in options.terminal or NEEDS:
        if absent := missing_programs(terminal):
            print(f"Skipped {terminal}: there is no {' or '.join(absent)}.")
        else:
            terminals.append(terminal)
    if not terminals:
        return
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        try:
            album = Album(find_photos(options.paths) if options.paths else make_photos(folder), folder)
            for size in options.size or ["120x36", "200x60"]:
                for terminal in terminals:
                    bench(terminal, size, album, options)
        except RuntimeError as problem:
            sys.exit(f"bench-terminals: {problem}")


if __name__ == "__main__":
    main()
