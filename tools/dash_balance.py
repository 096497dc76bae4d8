#!/usr/bin/env python3
"""Measures Dash & Duel's balance with bots, prints the figures, and fails if a target is missed."""

import argparse
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

from bot_runs import report_misses, simulate_runs

RULES = Path(__file__).resolve().parent.parent / "content/dash/rules"
LEVELS = ("novice", "regular", "expert")
RUSHES = {"only_duel": "Only Duel", "dash_and_duel": "Dash & Duel"}


@dataclass(frozen=True)
class Run:
    won: bool
    duels_won: int


Runs = dict[str, list[Run]]  # by the bot's level
Entries = dict[str, dict[str, Any]]  # of content, by id


def read_table(table: str) -> Entries:
    entries: Entries = {}
    for file in sorted(RULES.rglob("*.toml")):
        entries |= tomllib.loads(file.read_text(encoding="utf-8")).get(table, {})
    return entries


def simulate(program: Path, runs: int, setting: str) -> Runs:
    by_level = {}
    for level in LEVELS:
        results = simulate_runs(program, "dash", runs, "--bot", level, "--set", setting)
        by_level[level] = [Run(result["outcome"] == "won", result["summary"]["duels_won"]) for result in results]
    return by_level


def share_won(runs: list[Run]) -> float:
    return mean(run.won for run in runs)


def duels_won(runs: list[Run]) -> float:
    return mean(run.duels_won for run in runs)


def group_stages(stages: Entries) -> dict[str, list[str]]:
    enemies = read_table("enemy")
    groups: dict[str, list[str]] = {"Story stages": [], "Story bosses": [], "Events": []}
    for name, stage in stages.items():
        boss = any(enemies[enemy].get("boss") for enemy in stage.get("enemies", []))
        groups["Events" if stage["shelf"] != "story" else "Story bosses" if boss else "Story stages"].append(name)
    return groups


def misses(story: Runs, rushes: dict[str, Runs], stages: dict[str, Runs], groups: dict[str, list[str]]) -> list[str]:
    farthest = {level: duels_won(runs) for level, runs in rushes["only_duel"].items()}
    targets = {
        "the expert always finishes the story": share_won(story["expert"]) == 1,
        "the regular always finishes the story": share_won(story["regular"]) == 1,
        "the expert gets 50% farther in Only Duel": farthest["expert"] >= 1.5 * farthest["novice"],
    }
    for name, runs in stages.items():
        least = 0.25 if name in groups["Events"] else 0.75
        targets[f"the expert wins {name} at least {least:.0%} of the time"] = share_won(runs["expert"]) >= least
    # One order in ten of the novice's is picked at random, and may be a Limit.
    for name in groups["Story bosses"]:
        targets[f"the novice wins {name} at most 25% of the time"] = share_won(stages[name]["novice"]) <= 0.25
    return [target for target, met in targets.items() if not met]


def print_figures(story: Runs, rushes: dict[str, Runs], stages: dict[str, Runs], groups: dict[str, list[str]]) -> None:
    rows = {"Finishes the story": [f"{share_won(story[level]):.0%}" for level in LEVELS]}
    for group, names in groups.items():
        shares = (mean(share_won(stages[name][level]) for name in names) for level in LEVELS)
        rows[f"{group} won at the first try"] = [f"{share:.0%}" for share in shares]
    for mode, runs in rushes.items():
        rows[f"Mean duels won in {RUSHES[mode]}"] = [f"{duels_won(runs[level]):.1f}" for level in LEVELS]
    print("| | Novice | Regular | Expert |\n|---|---|---|---|")
    for figure, cells in rows.items():
        print("|", " | ".join([figure, *cells]), "|")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="duskwheel or duskwheel-sim")
    parser.add_argument("--runs", type=int, default=20, help="seeds for each figure (default: 20)")
    options = parser.parse_args()
    program = options.program
    listed = read_table("stage")
    story = simulate(program, options.runs, "mode=story")
    rushes = {mode: simulate(program, options.runs, f"mode={mode}") for mode in RUSHES}
    stages = {name: simulate(program, options.runs, f"stage={name}") for name in listed}
    groups = group_stages(listed)
    print_figures(story, rushes, stages, groups)
    return report_misses(misses(story, rushes, stages, groups))


if __name__ == "__main__":
    sys.exit(main())
