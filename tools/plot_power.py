#!/usr/bin/env python3
"""Draws docs/images/power.svg: the power of Siege's heroes and enemies by round, from expert bots' runs."""

import argparse
import csv
import math
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
COLOURS = {"enemies": "#b3263e", "marksman": "#2a7f46", "knight": "#2563b0", "wizard": "#8a4bb8"}
WIDTH, HEIGHT = 760, 440
LEFT, RIGHT, TOP, BOTTOM = 60, 660, 60, 385

Curve = dict[int, float]  # by round


def measure(program: Path, name: str, runs: int) -> tuple[Curve, Curve]:
    """The hero's and the enemies' median power, in the rounds that at least half of the runs reached."""
    heroes: dict[int, list[float]] = defaultdict(list)
    enemies: Curve = {}
    for seed in range(1, runs + 1):
        words = [str(program), str(ROOT / "content"), name, "expert", str(seed)]
        output = subprocess.run(words, stdout=subprocess.PIPE, text=True, check=True).stdout
        for row in csv.DictReader(output.splitlines()):
            heroes[int(row["round"])].append(float(row["hero_power"]))
            enemies[int(row["round"])] = float(row["enemy_power"])
    hero = {number: median(powers) for number, powers in heroes.items() if 2 * len(powers) >= runs}
    return hero, {number: enemies[number] for number in hero}


def growth(curve: Curve) -> Curve:
    """Power is attack times toughness, so its square root grows as each of those does."""
    return {number: math.sqrt(power / curve[1]) for number, power in sorted(curve.items())}


def text(x: float, y: float, words: object, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{words}</text>'


@dataclass(frozen=True)
class Axes:
    last_round: int
    top: int

    def x(self, number: int) -> float:
        return LEFT + (RIGHT - LEFT) * (number - 1) / max(1, self.last_round - 1)

    def y(self, value: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * value / self.top

    def draw(self) -> list[str]:
        middle = 'text-anchor="middle"'
        parts = [text((LEFT + RIGHT) / 2, BOTTOM + 42, "Round", middle)]
        parts += [text(self.x(number), BOTTOM + 20, number, middle) for number in range(1, self.last_round + 1)]
        for value in range(0, self.top + 1, 1 + self.top // 12):
            parts.append(f'<path d="M{LEFT} {self.y(value):.0f}H{RIGHT}" stroke="#ddd"/>')
            parts.append(text(LEFT - 10, self.y(value) + 4, f"{value}×", 'text-anchor="end"'))
        return parts

    def plot(self, curve: Curve, colour: str) -> str:
        points = " ".join(f"{self.x(number):.1f},{self.y(value):.1f}" for number, value in curve.items())
        return f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2.5"/>'


def draw(curves: dict[str, Curve], runs: int) -> str:
    axes = Axes(max(curves["enemies"]), math.ceil(max(max(curve.values()) for curve in curves.values())))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" font-family="sans-serif" '
        'font-size="13" fill="#222">',
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        text(LEFT, 24, "Power by round, against the first round's", 'font-size="17" font-weight="bold"'),
        text(LEFT, 44, f"Square root of attack times toughness. Heroes are the median of {runs} expert runs each."),
        *axes.draw(),
    ]
    for place, (name, colour) in enumerate(COLOURS.items()):
        parts.append(axes.plot(curves[name], colour))
        parts.append(text(RIGHT + 14, TOP + 14 + 22 * place, name.capitalize(), f'fill="{colour}" font-weight="bold"'))
    return "\n".join([*parts, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="siege-trace")
    parser.add_argument("--runs", type=int, default=5, help="seeds for each class (default: 5)")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    curves: dict[str, Curve] = {"enemies": {}}
    try:
        for name in list(COLOURS)[1:]:
            curves[name], enemies = measure(options.program.resolve(), name, options.runs)
            curves["enemies"] |= enemies
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot trace a run: {error}")
    picture = draw({name: growth(curve) for name, curve in curves.items()}, options.runs)
    (ROOT / "docs/images/power.svg").write_text(picture, encoding="utf-8")


if __name__ == "__main__":
    main()
