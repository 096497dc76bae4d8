"""tools/party_balance.py names each target that a campaign misses, and no other."""

import sys
import unittest
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))
from party_balance import Match, misses  # noqa: E402


def won_by(*wins: int) -> list[Match]:
    """So many matches for each seat."""
    return [Match(True, 1, seat, 0, {"coach": 1}) for seat, count in enumerate(wins) for _ in range(count)]


UNEVEN = won_by(60, 40)
EVEN = won_by(18, 32, 25, 25)
SHORT = [replace(EVEN[0], ticks=25 * 3600 - 1)]


class PartyBalance(unittest.TestCase):
    def test_figures_on_the_limits_pass(self) -> None:
        self.assertEqual(misses(UNEVEN, EVEN, SHORT), [])

    def test_each_miss_is_named(self) -> None:
        for uneven, even, short, words in (
            (won_by(59, 41), EVEN, SHORT, "one expert beats"),
            (UNEVEN, won_by(17, 31, 26, 26), SHORT, "equal CPUs"),
            (UNEVEN, won_by(22, 22, 23, 33), SHORT, "equal CPUs"),
            (UNEVEN, EVEN, [replace(EVEN[0], ended=False)], "every match ends"),
            (UNEVEN, EVEN, [replace(EVEN[0], ticks=25 * 3600)], "under 25 minutes"),
            (UNEVEN, [replace(match, events={"coach": 0}) for match in EVEN], SHORT, "some match has a coach"),
        ):
            with self.subTest(words):
                (miss,) = misses(uneven, even, short)
                self.assertIn(words, miss)


if __name__ == "__main__":
    unittest.main()
