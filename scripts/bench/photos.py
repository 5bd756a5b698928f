"""The photographs that the benchmarks run on."""

import sys
from pathlib import Path
from typing import TypeAlias

import numpy
from PIL import Image

Size: TypeAlias = tuple[int, int]
SUFFIXES: set[str] = {".jpg", ".jpeg", ".png", ".webp"}
HEIC_SUFFIXES: set[str] = {".heic", ".heif"}


def make_photos(folder: Path) -> list[Path]:
    """Four 12-megapixel landscapes, two of them progressive: a smooth sky above ground with detail at every scale."""
    size: Size = (4000, 3000)
    photos: list[Path] = []
    for seed in range(4):
        generator: numpy.random.Generator = numpy.random.default_rng(seed)
        detail: numpy.ndarray = numpy.zeros((size[1], size[0], 3), dtype=numpy.float32)
        for cells, strength in ((6, 110), (30, 70), (200, 50), (1200, 36)):
            noise: numpy.ndarray = generator.random((cells, cells, 1)) * 180 + generator.random((cells, cells, 3)) * 75
            layer: Image.Image = Image.fromarray(noise.astype(numpy.uint8)).resize(size, Image.BICUBIC)
            detail += (numpy.asarray(layer, dtype=numpy.float32) / 255 - 0.5) * strength
        depth: numpy.ndarray = numpy.linspace(0, 1, size[1], dtype=numpy.float32)[:, None, None]
        zenith: numpy.ndarray = numpy.float32([50 + 30 * seed, 110, 200])
        sky: numpy.ndarray = zenith + depth * numpy.float32([260, 210, 60 - 50 * seed])
        is_ground: numpy.ndarray = depth + detail[..., :1] / 900 > 0.4
        pixels: numpy.ndarray = numpy.where(is_ground, detail + numpy.float32([105, 110, 70]), sky)
        photos.append(folder / f"made-{seed}-{'progressive' if seed % 2 else 'baseline'}.jpg")
        Image.fromarray(pixels.clip(0, 255).astype(numpy.uint8)).save(photos[-1], quality=90, progressive=seed % 2 == 1)
    return photos


def kind(photo: Path) -> str:
    """The photo's format. Cameras write baseline JPEGs, and progressive ones cost far more, so they count apart."""
    if photo.suffix.lower() in HEIC_SUFFIXES:
        return "HEIC"
    with Image.open(photo) as image:
        if image.format in ("JPEG", "MPO"):
            return "Progressive JPEG" if image.info.get("progressive") else "Baseline JPEG"
        return "WebP" if image.format == "WEBP" else str(image.format)


def by_kind(photos: list[Path]) -> dict[str, list[Path]]:
    """Baseline JPEGs come first."""
    groups: dict[str, list[Path]] = {name: [] for name in ("Baseline JPEG", "Progressive JPEG")}
    for photo in photos:
        groups.setdefault(kind(photo), []).append(photo)
    return {name: group for name, group in groups.items() if group}


def find_photos(paths: list[Path], suffixes: set[str] = SUFFIXES) -> list[Path]:
    photos: list[Path] = []
    for path in paths:
        if not path.exists():
            sys.exit(f"There is no {path}")
        inside: list[Path] = sorted(file for file in path.rglob("*") if file.suffix.lower() in suffixes)
        photos += inside if path.is_dir() else [path]
    if not photos:
        sys.exit("Found no JPEG, PNG or WebP file")
    return [photo.absolute() for photo in photos]
