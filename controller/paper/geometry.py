"""Paper sizes and boxes. Every length is in millimetres, with y downwards."""

from typing import Literal, NamedTuple

MM_PER_POINT = 25.4 / 72


class PageBox(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return (self.x + self.width / 2, self.y + self.height / 2)

    def inset(self, across: float, down: float | None = None) -> "PageBox":
        down = across if down is None else down
        return PageBox(
            self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down
        )

    def meets(self, other: "PageBox") -> bool:
        across = self.x <= other.right and other.x <= self.right
        return across and self.y <= other.bottom and other.y <= self.bottom

    def centred(self, width: float, height: float) -> "PageBox":
        """A box of that size with the same centre."""
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def cells(self, columns: int, rows: int) -> list["PageBox"]:
        """Equal parts, in reading order."""
        width, height = self.width / columns, self.height / rows
        return [
            PageBox(self.x + column * width, self.y + row * height, width, height)
            for row in range(rows)
            for column in range(columns)
        ]


Paper = Literal["a4", "letter"]
PAPERS: dict[Paper, PageBox] = {
    "a4": PageBox(0, 0, 210, 297),
    "letter": PageBox(0, 0, 215.9, 279.4),
}
