#!/usr/bin/env python3
"""Counts a clumsy bot's deaths in each stage of Trails, prints them, and fails unless difficulty rises."""

import argparse
import sys
import tomllib
from pathlib import Path
from statistics import mean

from bot_runs import report_misses, simulate_runs

STAGES = Path(__file__).resolve().parent.parent / "content/trails/rules/stages"
TEN_MINUTES = 36_000
# Numbers within a world. Its bosses are 15 and 30.
PARTS = {"1 to 7": range(1, 8), "8 to 14": range(8, 15), "16 to 22": range(16, 23), "23 to 29": range(23, 30)}
SECRET = 31


def measure(program: Path, stage: str, level: str, runs: int) -> tuple[float, int]:
    """The mean deaths, and how many runs did not clear the stage."""
    arguments = ("--ticks", str(TEN_MINUTES), "--bot", level, "--set", f"stage={stage}")
    results = simulate_runs(program, "trails", runs, *arguments)
    return mean(run["summary"]["deaths"] for run in results), sum(run["outcome"] != "won" for run in results)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--runs", type=int, default=6)
    parser.add_argument("--bot", default="regular")
    options = parser.parse_args()
    misses: list[str] = []
    rows: list[str] = []
    means: list[float] = []
    for world in sorted(STAGES.iterdir()):
        deaths: dict[int, float] = {}
        for file in sorted(world.glob("*.toml")):
            (stage,) = tomllib.loads(file.read_text(encoding="utf-8"))["stage"]
            number = int(file.name[:2])
            deaths[number], failed = measure(options.program, stage, options.bot, options.runs)
            print(f"{world.name}/{file.stem}: {deaths[number]:.1f}", file=sys.stderr, flush=True)
            if failed and number != SECRET:
                misses.append(f"{stage} was not cleared in {failed} of {options.runs} runs")
        parts = [mean(deaths[number] for number in part) for part in PARTS.values()]
        cells = [*parts, mean((deaths[15], deaths[30])), deaths[SECRET]]
        rows.append(f"| {world.name[2:].title()} | " + " | ".join(f"{cell:.1f}" for cell in cells) + " |")
        if not mean(parts[:2]) < mean(parts[2:]) < deaths[SECRET]:
            misses.append(f"{world.name} does not grow harder from its first half to its second and its secret")
        means.append(mean(parts))
    if means != sorted(means):
        misses.append("a world is easier than the one before it")
    print("| | " + " | ".join([*PARTS, "Bosses", "Secret"]) + " |", "|---" * (len(PARTS) + 3) + "|", *rows, sep="\n")
    return report_misses(misses)


if __name__ == "__main__":
    sys.exit(main())
