"""The study as a chart. Importing this loads matplotlib."""

from pathlib import Path

from matplotlib.figure import Figure

from controller.games.protection_and_deception.study.sampling import LEVELS, Losses
from controller.theme.palette import HUES


def save_plot(path: Path, title: str, measured: Losses, exact: Losses) -> None:
    """The file's ending picks its format."""
    figure = Figure(figsize=(8, 5), dpi=150, layout="constrained")
    axes = figure.subplots()
    for name, colour, marker, line, means, limits in (
        ("Worm", HUES["coral"].ink, "o", "-", measured.worm, exact.worm),
        ("Virus", HUES["sky"].ink, "s", "--", measured.virus, exact.virus),
    ):
        axes.plot(LEVELS, means, marker, color=colour, label=f"{name}, mean of the runs", zorder=3)
        axes.plot(LEVELS, limits, line, color=colour, alpha=0.6, label=f"{name}, exact")
    axes.set_title(title, loc="left", fontweight="bold")
    axes.set_xlabel("k: each computer is defended with chance k/8")
    axes.set_ylabel("Computers destroyed")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    axes.legend(frameon=False)
    figure.savefig(path)
