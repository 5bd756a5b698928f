"""What a program costs, and how true its picture is."""

import io
import os
import subprocess
import tempfile
from pathlib import Path

import numpy
from PIL import Image, ImageCms, ImageFilter, ImageOps

from bench.photos import Size


class Unusable(Exception):
    """A program could not do what it was asked."""


def run(arguments: list[str], output: Path, terminal: int = subprocess.DEVNULL) -> float:
    """Runs a program in its output's folder, and returns its CPU milliseconds.

    It is kept from the user's terminal, whose cell size it would use. `terminal` is its standard input.
    """
    environment = {"PATH": os.environ["PATH"], "TERM": "xterm-256color", "BRITMAP_OFFLINE": "1"}
    with output.open("wb") as sink, tempfile.TemporaryFile() as errors:
        child = subprocess.Popen(
            arguments, stdin=terminal, stdout=sink, stderr=errors, cwd=output.parent, env=environment,
            start_new_session=True)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != 0:
            errors.seek(0)
            raise Unusable(errors.read().decode(errors="replace").strip().partition("\n")[0] or "it failed")
    return (usage.ru_utime + usage.ru_stime) * 1000


def peak_mebibytes(arguments: list[str], output: Path, terminal: int = subprocess.DEVNULL) -> float:
    """A child inherits its parent's peak, so the program is started by GNU time, which is tiny."""
    report = output.with_suffix(".peak")
    run(["time", "-f", "%M", "-o", str(report), *arguments], output, terminal)
    return int(report.read_text()) / 1024


def references(photo: Path, size: Size) -> list[Image.Image]:
    """The photo resized by Lanczos, both as stored and upright in sRGB, since the programs differ over that."""
    with Image.open(photo) as stored:
        found = [
            image.convert("RGB").resize(size, Image.LANCZOS) for image in (stored, ImageOps.exif_transpose(stored))]
        if stored.mode == "RGB" and stored.info.get("icc_profile"):
            profile = io.BytesIO(stored.info["icc_profile"])
            found.append(ImageCms.profileToProfile(found[1], profile, ImageCms.createProfile("sRGB")))
    return found


def psnr(image: Image.Image, candidates: list[Image.Image], blur: int) -> float:
    def levels(picture: Image.Image) -> numpy.ndarray:
        part = picture.crop((0, 0, *image.size))
        return numpy.asarray(part.filter(ImageFilter.GaussianBlur(blur)) if blur else part, dtype=float)

    error = min(float(numpy.mean((levels(image) - levels(candidate)) ** 2)) for candidate in candidates)
    return float(10 * numpy.log10(255**2 / max(error, 1e-6)))
