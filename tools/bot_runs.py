"""What the balance tools share: playing runs with `duskwheel sim`, and ending with the targets that were missed."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any


def simulate_runs(program: Path, game: str, runs: int, *arguments: str) -> list[dict[str, Any]]:
    """Each run's JSON line. Ends the tool if the program fails."""
    words = [str(program.resolve()), "sim", game, "--json", "--runs", str(runs), *arguments]
    print(*words[1:], file=sys.stderr, flush=True)
    try:
        output = subprocess.run(words, stdout=subprocess.PIPE, text=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot simulate: {error}")
    return [json.loads(line) for line in output.splitlines()]


def report_misses(misses: list[str]) -> int:
    """Returns the exit status."""
    for miss in misses:
        print(f"MISSED {miss}", file=sys.stderr)
    return 1 if misses else 0
