#!/usr/bin/env python3
"""Measures Party's balance and length with CPUs, prints the figures, and fails if a target is missed."""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

from bot_runs import report_misses, simulate_runs

SEATS = range(4)
TICKS_PER_MINUTE = 3600


@dataclass(frozen=True)
class Match:
    ended: bool
    ticks: int
    winner: int
    stars: int  # of all four
    events: dict[str, int]


def simulate(program: Path, runs: int, *settings: str) -> list[Match]:
    arguments = (f"--set={setting}" for setting in ("humans=0", *settings))
    matches = []
    for result in simulate_runs(program, "party", runs, *arguments):
        summary = result["summary"]
        ended = result["outcome"] == "finished"
        matches.append(Match(ended, result["ticks"], summary["winner"], sum(summary["stars"]), summary["events"]))
    return matches


def share_won(matches: list[Match], seat: int) -> float:
    return sum(match.winner == seat for match in matches) / len(matches)


def events_per_match(matches: list[Match]) -> dict[str, float]:
    totals: Counter[str] = Counter()
    for match in matches:
        totals.update(match.events)
    return {event: total / len(matches) for event, total in totals.items()}


def misses(uneven: list[Match], even: list[Match], short: list[Match]) -> list[str]:
    targets = {
        "one expert beats three novices at least 60% of the time": share_won(uneven, 0) >= 0.6,
        "equal CPUs each win 18% to 32%": all(0.18 <= share_won(even, seat) <= 0.32 for seat in SEATS),
        "every match ends": all(match.ended for match in uneven + even + short),
        "10 turns take under 25 minutes": median(match.ticks for match in short) < 25 * TICKS_PER_MINUTE,
    }
    targets |= {f"some match has a {event}": count > 0 for event, count in events_per_match(even).items()}
    return [target for target, met in targets.items() if not met]


def print_figures(uneven: list[Match], even: list[Match], short: list[Match]) -> None:
    minutes = median(match.ticks for match in short) / TICKS_PER_MINUTE
    print("| Figure | Measured |\n|---|---|")
    print(f"| One expert beats three novices | {share_won(uneven, 0):.1%} of {len(uneven)} |")
    print("| Equal CPUs win, by seat |", ", ".join(f"{share_won(even, seat):.1%}" for seat in SEATS), "|")
    print(f"| Matches that did not end | {sum(not match.ended for match in uneven + even + short)} |")
    print(f"| Stars held at the end, by all four | {mean(match.stars for match in even):.1f} |")
    for event, count in events_per_match(even).items():
        print(f"| `{event}` in a match | {count:.2f} |")
    print(f"| Median length of {len(short)} matches of 10 turns | {minutes:.1f} minutes |")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="duskwheel or duskwheel-sim")
    parser.add_argument("--runs", type=int, default=1000, help="matches for each line-up (default: 1000)")
    parser.add_argument("--board", default="clockwork_square", help="an id (default: clockwork_square)")
    options = parser.parse_args()
    program = options.program
    board = f"board={options.board}"
    uneven = simulate(program, options.runs, board, "cpus=expert,novice,novice,novice")
    even = simulate(program, options.runs, board, "cpus=regular,regular,regular,regular")
    short = simulate(program, 10, board, "turns=10")
    print_figures(uneven, even, short)
    return report_misses(misses(uneven, even, short))


if __name__ == "__main__":
    sys.exit(main())
