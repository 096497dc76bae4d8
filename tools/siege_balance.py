#!/usr/bin/env python3
"""Measures Siege's balance with bots, prints the table of docs/balance.md, and fails if a target is missed."""

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from bot_runs import report_misses, simulate_runs

CLASSES = ("marksman", "knight", "wizard")
# A column's heading, and the arguments that measure it.
COLUMNS = {
    "Novice": ("--bot", "novice"),
    "Regular": ("--bot", "regular"),
    "Expert": ("--bot", "expert"),
    "Neglect": ("--bot", "expert", "--set", "neglect=true"),
}


@dataclass(frozen=True)
class Runs:
    """The rounds that some runs reached, and how many of them never ended."""

    rounds: list[int]
    unended: int = 0

    @property
    def median(self) -> float:
        return median(self.rounds)

    def __str__(self) -> str:
        return f"{self.median:g} ({min(self.rounds)} to {max(self.rounds)})"


Table = dict[str, dict[str, Runs]]  # by class, then by column


def simulate(program: Path, runs: int, *arguments: str) -> Runs:
    results = simulate_runs(program, "siege", runs, *arguments)
    return Runs([result["score"] for result in results], sum(result["outcome"] == "timeout" for result in results))


def class_misses(row: dict[str, Runs]) -> list[str]:
    novice, regular, expert, neglect = (row[column].median for column in COLUMNS)
    targets = {
        "the novice reaches round 4 to 6": 4 <= novice <= 6,
        "the expert gets at least twice as far as the novice": expert >= 2 * novice,
        "the regular is between them": novice < regular < expert,
        "neglect costs the expert at least 30%": 10 * neglect <= 7 * expert,
        "every run ends": not any(runs.unended for runs in row.values()),
    }
    return [target for target, met in targets.items() if not met]


def misses(table: Table, teams: dict[int, Runs]) -> list[str]:
    found = [f"{name}: {miss}" for name, row in table.items() for miss in class_misses(row)]
    for level in ("Novice", "Regular", "Expert"):
        medians = [row[level].median for row in table.values()]
        if 100 * max(medians) > 135 * min(medians):
            found.append(f"{level.lower()}: the best class is within 35% of the worst")
    return found + [f"{players} players: every run ends" for players, runs in teams.items() if runs.unended]


def print_tables(table: Table, teams: dict[int, Runs]) -> None:
    print("| Class |", " | ".join(COLUMNS), "| Cost of neglect |")
    print("|---" * (len(COLUMNS) + 2) + "|")
    for name, row in table.items():
        cost = 1 - row["Neglect"].median / row["Expert"].median
        print(f"| {name.capitalize()} |", " | ".join(map(str, row.values())), f"| {cost:.0%} |")
    print("\n| Players | Regular | Runs |\n|---|---|---|")
    for players, runs in teams.items():
        print(f"| {players} | {runs} | {len(runs.rounds)} |")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="duskwheel or duskwheel-sim")
    parser.add_argument("--runs", type=int, default=30, help="seeds for each class and level (default: 30)")
    parser.add_argument("--team-runs", type=int, default=5, help="seeds for 2 and for 3 players (default: 5)")
    options = parser.parse_args()
    program = options.program
    table = {
        name: {
            column: simulate(program, options.runs, "--set", f"class={name}", *arguments)
            for column, arguments in COLUMNS.items()
        }
        for name in CLASSES
    }
    teams = {players: simulate(program, options.team_runs, "--set", f"players={players}") for players in (2, 3)}
    print_tables(table, teams)
    return report_misses(misses(table, teams))


if __name__ == "__main__":
    sys.exit(main())
