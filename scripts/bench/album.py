"""Places whose names and pictures can be told apart in a screenshot, and the reading of such screenshots."""

import json
import random
from dataclasses import dataclass
from pathlib import Path

import numpy
from PIL import Image, ImageOps

COUNT: int = 100
BITS: int = 7
# The colour of the pictures that show where the slots are.
MARKER: tuple[int, int, int] = (255, 0, 255)
# Pictures are compared as this many patches of colour. Two are alike if those differ by less than this on average.
PATCHES: tuple[int, int] = (8, 6)
ALIKE: float = 10


@dataclass(frozen=True)
class Slot:
    """A picture's pixels, and those of the first cell of its name."""

    left: int
    top: int
    width: int
    height: int
    name_left: int
    name_top: int
    # The large picture may be a likeness, made from the middle of a thumbnail.
    is_large: bool = False


def patches(picture: Image.Image) -> numpy.ndarray:
    return numpy.asarray(picture.resize(PATCHES, Image.BOX), dtype=float)


def name(number: int) -> str:
    """A mark, a gap, the number in binary and a parity bit, all of which can be read from one pixel a cell."""
    digits: str = f"{number:0{BITS}b}"
    return ("10" + digits + str(digits.count("1") % 2)).replace("1", "█").replace("0", "·") + f" Photo {number}"


def read_name(screen: numpy.ndarray, slot: Slot, cell: tuple[int, int]) -> int | None:
    """The number in a slot's name, if a whole one is there."""
    row: numpy.ndarray = screen[slot.name_top + cell[1] // 4, slot.name_left + cell[0] // 2::cell[0]]
    levels: numpy.ndarray = row[:BITS + 3].astype(int).sum(axis=1)
    bits: numpy.ndarray = numpy.abs(levels[2:] - levels[0]) < numpy.abs(levels[2:] - levels[1])
    number: int = int("".join(str(int(bit)) for bit in bits[:BITS]), 2)
    return None if abs(levels[0] - levels[1]) < 150 or bits.sum() % 2 or number >= COUNT else number


def is_torn(screen: numpy.ndarray, slots: list[Slot], cell: tuple[int, int]) -> bool:
    """Whether a screenshot was taken while the display changed, so that its names skip a number or repeat one."""
    numbers: list[int | None] = [read_name(screen, slot, cell) for slot in slots if not slot.is_large]
    return len({number - index for index, number in enumerate(numbers) if number is not None}) > 1


class Album:
    """Different crops of some photographs, as places of one kind, after as many plain pictures of another."""

    def __init__(self, photos: list[Path], folder: Path) -> None:
        self.file: Path = folder / "album.json"
        self.pictures: list[Image.Image] = []
        self.expected: dict[tuple[int, int, bool], list[numpy.ndarray]] = {}
        Image.new("RGB", (300, 200), MARKER).save(folder / "marker.png")
        self.crop(photos, folder)
        places: list[dict[str, object]] = [
            {"name": name(number), "kind": kind, "latitude": 53.955 + number / 1e4, "longitude": -1.083,
             "period": "1900", "address": f"{number} Stonegate", "summary": f"What there is to see at number {number}.",
             "images": [{"url": "marker.png" if kind == "marker" else f"{number}.jpg"}]}
            for kind in ("marker", "sample") for number in range(COUNT)]
        self.file.write_text(json.dumps({"version": 1, "title": "Album", "places": places}))

    def crop(self, photos: list[Path], folder: Path) -> None:
        sources: list[Image.Image] = []
        for photo in photos[:COUNT]:
            with Image.open(photo) as picture:
                picture.draft("RGB", (1500, 1000))
                sources.append(ImageOps.exif_transpose(picture).convert("RGB"))
        chance = random.Random(1)
        taken: list[numpy.ndarray] = [patches(Image.new("RGB", PATCHES))]
        for _ in range(COUNT * 100):
            source: Image.Image = chance.choice(sources)
            width: float = min(source.width, source.height * 1.5) * chance.uniform(0.35, 1)
            left: float = chance.uniform(0, source.width - width)
            top: float = chance.uniform(0, source.height - width / 1.5)
            box: tuple[float, ...] = (left, top, left + width, top + width / 1.5)
            rough: numpy.ndarray = patches(source.resize((48, 32), Image.NEAREST, box))
            if min(numpy.abs(rough - other).mean() for other in taken) < ALIKE * 1.8:
                continue
            taken.append(rough)
            picture: Image.Image = source.resize((900, 600), Image.BICUBIC, box)
            picture.save(folder / f"{len(self.pictures)}.jpg", quality=90)
            self.pictures.append(picture.reduce(6))
            if len(self.pictures) == COUNT:
                return
        raise RuntimeError(f"the photos are too much alike to give {COUNT} different crops")

    def candidates(self, slot: Slot) -> list[numpy.ndarray]:
        """For each way that the slot may be filled, the patches of every picture."""
        key: tuple[int, int, bool] = (slot.width, slot.height, slot.is_large)
        if key not in self.expected:
            shapes: list[tuple[int, int]] = [(slot.width // 2, slot.height // 2)] + [(108, 54)] * slot.is_large
            self.expected[key] = [
                numpy.array([patches(ImageOps.fit(ImageOps.fit(picture, shape), shapes[0])) for picture in self.pictures])
                for shape in shapes]
        return self.expected[key]

    def judge(self, screen: numpy.ndarray, slot: Slot, cell: tuple[int, int]) -> str:
        """Says whether a slot's picture is `right` or `wrong` for its name, or whether either is `absent`."""
        number: int | None = read_name(screen, slot, cell)
        if number is None:
            return "absent"
        area: numpy.ndarray = screen[slot.top:slot.top + slot.height, slot.left:slot.left + slot.width]
        seen: numpy.ndarray = patches(Image.fromarray(numpy.ascontiguousarray(area)))
        errors: numpy.ndarray = numpy.min([numpy.abs(all - seen).mean(axis=(1, 2, 3)) for all in self.candidates(slot)], 0)
        if errors[number] < ALIKE:
            return "right"
        return "wrong" if errors.min() < ALIKE / 2 else "absent"


def find_slots(screen: numpy.ndarray, cell: tuple[int, int], is_gallery: bool) -> list[Slot]:
    """The slots of a screen that shows the marker in every one."""
    is_marker: numpy.ndarray = numpy.pad(numpy.abs(screen.astype(int) - MARKER).max(axis=2) < 12, 1)
    corners: numpy.ndarray = is_marker[1:, 1:] & ~is_marker[:-1, 1:] & ~is_marker[1:, :-1]
    slots: list[Slot] = []
    for top, left in numpy.argwhere(corners):
        width: int = int(numpy.argmin(is_marker[top + 1, left + 1:]))
        height: int = int(numpy.argmin(is_marker[top + 1:, left + 1]))
        below: int = -(-(top + height) // cell[1]) * cell[1]
        if is_gallery:
            slots.append(Slot(left, top, width, height, left, below))
        elif width > 20 * cell[0]:
            slots.append(Slot(left, top, width, height, left, below + 2 * cell[1], is_large=True))
        else:
            slots.append(Slot(left, top, width, height, left + width + cell[0], top))
    return slots
